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

// squareKeys describes the keys for a Flow grid.
const squareKeys = `arrows move or draw   space take or leave a path   x erase a path
` + play.CommonKeys

// hexKeys describes those that hexagons need besides.
const hexKeys = "w up-left   e up-right   s down-left   d down-right"

// stepKeys gives the direction of each key. The digits are those of a numeric keypad.
var stepKeys = map[rune]grid.Direction{
	play.Up: grid.Up, play.Right: grid.Right, play.Down: grid.Down, play.Left: grid.Left,
	'8': grid.Up, '6': grid.Right, '2': grid.Down, '4': grid.Left,
	'w': grid.UpLeft, 'e': grid.UpRight, 's': grid.DownLeft, 'd': grid.DownRight,
	'7': grid.UpLeft, '9': grid.UpRight, '1': grid.DownLeft, '3': grid.DownRight,
}

// A player is a Flow game with a cursor, which is on the head of the path that is held.
type player struct {
	*Game
	solver  grid.Solver
	cursor  grid.Point
	message string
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
	return &player{NewGame(p), solver, p.Shape().Point(max(first, 0)), goal}, nil
}

func (d *player) Keys() string {
	if d.Puzzle().Shape().IsHex() {
		return hexKeys + "\n" + squareKeys
	}
	return squareKeys
}

func (d *player) Press(ctx context.Context, key rune) {
	held, _ := d.Held()
	way, isStep := stepKeys[unicode.ToLower(key)]
	switch key = unicode.ToLower(key); {
	case isStep:
		d.move(way)
	case key == ' ' && held != Empty:
		d.Release()
		d.message = ""
	case key == ' ':
		d.unless(d.Grab(d.cursor), "There is no endpoint or path here.")
	case key == 'x' || key == play.Backspace:
		d.unless(d.Erase(d.cursor), "There is no path here.")
	case key == 'u':
		d.unless(d.Undo(), "There is nothing to undo.")
	case key == 'n':
		d.Reset()
		d.message = ""
	case key == 'h' || key == '?':
		d.hint(ctx)
	default:
		return
	}
	d.refresh()
	if color, _ := d.Held(); color != Empty && d.IsJoined(color) {
		d.Release()
	}
}

// refresh brings the cursor and the message up to date with a move.
func (d *player) refresh() {
	if color, head := d.Held(); color != Empty {
		d.cursor = head
	}
	if d.Solved() {
		d.message = "You solved it!"
	}
}

func (d *player) unless(isDone bool, complaint string) {
	if d.message = complaint; isDone {
		d.message = ""
	}
}

func (d *player) move(way grid.Direction) {
	shape, next := d.Puzzle().Shape(), d.cursor.Step(way)
	way, isBeside := shape.Beside(d.cursor, next) // among hexagons, left and right keep to the row
	switch held, _ := d.Held(); {
	case !isBeside:
	case held != Empty:
		d.unless(d.Step(way), "The path cannot go that way.")
	case shape.Spans(next):
		d.cursor, d.message = next, ""
	}
}

func (d *player) hint(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, play.HintTimeout)
	defer cancel()
	advice := d.Hint(ctx, &d.solver)
	if d.message = advice.Message; advice.IsWrong {
		d.Release()
		d.cursor = advice.At
	}
}

func (d *player) Scene(withCursor bool) picture.Scene {
	if !withCursor {
		return d.Game.Scene()
	}
	return d.SceneAt(d.cursor)
}

func (d *player) Status() string {
	joined, bare := d.Progress()
	status := fmt.Sprintf("Joined: %d of %d", joined, len(d.Puzzle().Names))
	if bare > 0 {
		status += fmt.Sprintf("   To fill: %d", bare)
	}
	if held, _ := d.Held(); held != Empty {
		status += "   Drawing: " + picture.Readable(d.Puzzle().Names)[held-1]
	}
	return status
}

func (d *player) Message() string { return d.message }

func (*player) Record() []string { return nil }

func (*player) Buttons() []play.Action { return nil }

func (*player) Touches() string {
	return "Drag from an endpoint to its twin. By keys: the arrows, and Enter to take or leave a path."
}

// Touch takes hold of a path, or draws with the one that is held.
func (d *player) Touch(_ context.Context, at grid.Point, isDrag bool) {
	if isDrag {
		d.DragTo(at)
	} else {
		d.unless(d.Grab(at), "Begin at an endpoint, or on a path.")
	}
	d.refresh()
}

func (d *player) Lift() { d.Release() }
