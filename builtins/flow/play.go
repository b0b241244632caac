package flow

import (
	"context"
	"fmt"
	"slices"
	"unicode"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/play"
)

// stepKeys gives the direction of each key. The digits are those of a numeric keypad.
var stepKeys = map[rune]grid.Direction{
	play.Up: grid.Up, play.Right: grid.Right, play.Down: grid.Down, play.Left: grid.Left,
	'8': grid.Up, '6': grid.Right, '2': grid.Down, '4': grid.Left,
	'w': grid.UpLeft, 'e': grid.UpRight, 's': grid.DownLeft, 'd': grid.DownRight,
	'7': grid.UpLeft, '9': grid.UpRight, '1': grid.DownLeft, '3': grid.DownRight,
}

// QuickNodes is about as many steps as the solver takes in a fraction of a second.
func (*Puzzle) QuickNodes() int { return 4_000_000 }

// Play begins a game by keyboard, mouse or touch.
func (p *Puzzle) Play(_ context.Context, solver grid.Solver) (play.Game, error) {
	first := slices.IndexFunc(p.Cells, func(c Cell) bool { return c > Empty })
	goal := "Join each pair, and fill the grid."
	if !p.Fills(p.Rules.Options) {
		goal = "Join each pair."
	}
	return &player{puzzle: p, paths: p.noPaths(), solver: solver, cursor: p.Shape().Point(max(first, 0)), message: goal}, nil
}

func (g *player) Press(ctx context.Context, key rune) {
	way, isStep := stepKeys[unicode.ToLower(key)]
	switch key = unicode.ToLower(key); {
	case isStep:
		g.move(way)
	case key == ' ' && g.held != Empty:
		g.release()
		g.message = ""
	case key == ' ':
		g.unless(g.grab(g.cursor), "There is no endpoint or path here.")
	case key == 'x' || key == play.Backspace:
		g.unless(g.erase(g.cursor), "There is no path here.")
	case key == 'u':
		g.unless(g.undo(), "There is nothing to undo.")
	case key == 'n':
		g.release()
		for _, path := range g.paths {
			g.shorten(path.Color, 0)
		}
		g.message = ""
	case key == 'h' || key == '?':
		g.message = g.hint(ctx)
	}
	if g.refresh(); g.held != Empty && g.isJoined(g.heldPath()) {
		g.release()
	}
}

// Touch takes hold of a path, or draws with the one that is held.
func (g *player) Touch(_ context.Context, at grid.Point, phase string) {
	switch phase {
	case "press":
		g.unless(g.grab(at), "Begin at an endpoint, or on a path.")
	case "drag":
		g.dragTo(at)
	default:
		g.release()
	}
	g.refresh()
}

// refresh brings the cursor and the message up to date with a move.
func (g *player) refresh() {
	if g.held != Empty {
		g.cursor = g.heldPath().Head()
	}
	if g.isSolved() {
		g.message = "You solved it!"
	}
}

func (g *player) unless(isDone bool, complaint string) {
	if g.message = complaint; isDone {
		g.message = ""
	}
}

func (g *player) move(way grid.Direction) {
	shape, next := g.puzzle.Shape(), g.cursor.Step(way)
	way, isBeside := shape.Beside(g.cursor, next) // among hexagons, left and right keep to the row
	if isBeside && g.held != Empty {
		g.isDragging = false // so that undo takes back each step alone
		g.unless(g.step(way), "The path cannot go that way.")
	} else if isBeside && shape.Spans(next) {
		g.cursor, g.message = next, ""
	}
}

func (g *player) Report() play.Report {
	joined, bare := g.progress()
	r := play.Report{
		IsSolved: g.isSolved(), Message: g.message, Status: fmt.Sprintf("Joined: %d of %d", joined, len(g.paths)),
		Keys:    "arrows move or draw   space take or leave a path   x erase a path\n" + play.CommonKeys,
		Touches: "Drag from an endpoint to its twin. By keys: the arrows, and Enter to take or leave a path.",
	}
	if bare > 0 {
		r.Status += fmt.Sprintf("   To fill: %d", bare)
	}
	if g.held != Empty {
		r.Status += "   Drawing: " + picture.Readable(g.puzzle.Names)[g.held-1]
	}
	if g.puzzle.Shape().IsHex() {
		r.Keys = "w up-left   e up-right   s down-left   d down-right\n" + r.Keys
	}
	return r
}
