package play

import (
	"context"
	"fmt"
	"slices"
	"unicode"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// FlowKeys describes the keys for a Flow grid.
const FlowKeys = `arrows move or draw   space take or leave a path   x erase a path
` + commonKeys

// HexKeys describes those that hexagons need besides.
const HexKeys = "w up-left   e up-right   s down-left   d down-right"

// steps gives the direction of each key. The digits are those of a numeric keypad.
var steps = map[rune]grid.Direction{
	Up: grid.Up, Right: grid.Right, Down: grid.Down, Left: grid.Left,
	'8': grid.Up, '6': grid.Right, '2': grid.Down, '4': grid.Left,
	'w': grid.UpLeft, 'e': grid.UpRight, 's': grid.DownLeft, 'd': grid.DownRight,
	'7': grid.UpLeft, '9': grid.UpRight, '1': grid.DownLeft, '3': grid.DownRight,
}

// A drawing is a Flow game with a cursor, which is on the head of the path that is held.
type drawing struct {
	*flow.Game
	solver  grid.Solver
	cursor  grid.Point
	message string
}

func newDrawing(p *flow.Puzzle, solver grid.Solver) *drawing {
	first := slices.IndexFunc(p.Cells, func(c flow.Cell) bool { return c > flow.Empty })
	goal := "Join each pair, and fill the grid."
	if !p.Fills(solver.Rules) {
		goal = "Join each pair."
	}
	return &drawing{flow.NewGame(p, solver.Rules), solver, p.Shape().Point(max(first, 0)), goal}
}

func (d *drawing) Keys() string {
	if d.Puzzle().Shape().IsHex() {
		return HexKeys + "\n" + FlowKeys
	}
	return FlowKeys
}

func (d *drawing) Press(ctx context.Context, key rune) {
	held, _ := d.Held()
	way, isStep := steps[unicode.ToLower(key)]
	switch key = unicode.ToLower(key); {
	case isStep:
		d.move(way)
	case key == ' ' && held != flow.Empty:
		d.Release()
		d.message = ""
	case key == ' ':
		d.unless(d.Grab(d.cursor), "There is no endpoint or path here.")
	case key == 'x' || key == Backspace:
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
	d.settle()
	if color, _ := d.Held(); color != flow.Empty && d.IsJoined(color) {
		d.Release()
	}
}

// settle brings the cursor and the message up to date with a move.
func (d *drawing) settle() {
	if color, head := d.Held(); color != flow.Empty {
		d.cursor = head
	}
	if d.Solved() {
		d.message = "You solved it!"
	}
}

func (d *drawing) unless(isDone bool, complaint string) {
	if d.message = complaint; isDone {
		d.message = ""
	}
}

func (d *drawing) move(way grid.Direction) {
	shape, next := d.Puzzle().Shape(), d.cursor.Step(way)
	way, isBeside := shape.Beside(d.cursor, next) // among hexagons, left and right keep to the row
	switch held, _ := d.Held(); {
	case !isBeside:
	case held != flow.Empty:
		d.unless(d.Step(way), "The path cannot go that way.")
	case shape.Spans(next):
		d.cursor, d.message = next, ""
	}
}

func (d *drawing) hint(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, thinkingTime)
	defer cancel()
	advice := d.Hint(ctx, &d.solver)
	if d.message = advice.Words; advice.IsWrong {
		d.Release()
		d.cursor = advice.At
	}
}

func (d *drawing) Scene(withCursor bool) picture.Scene {
	if !withCursor {
		return d.Game.Scene()
	}
	return d.SceneAt(d.cursor)
}

func (d *drawing) Status() string {
	joined, bare := d.Progress()
	status := fmt.Sprintf("Joined: %d of %d", joined, len(d.Puzzle().Names))
	if bare > 0 {
		status += fmt.Sprintf("   To fill: %d", bare)
	}
	if held, _ := d.Held(); held != flow.Empty {
		status += "   Drawing: " + picture.Readable(d.Puzzle().Names)[held-1]
	}
	return status
}

func (d *drawing) Said() string { return d.message }

func (*drawing) Record() []string { return nil }
