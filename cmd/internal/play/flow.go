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

// A flowGame is a Flow game with a cursor, which is on the head of the path that is held.
type flowGame struct {
	*flow.Game
	solver  grid.Solver
	cursor  grid.Point
	message string
}

func newFlowGame(p *flow.Puzzle, solver grid.Solver) *flowGame {
	first := slices.IndexFunc(p.Cells, func(c flow.Cell) bool { return c > flow.Empty })
	goal := "Join each pair, and fill the grid."
	if !p.Fills(p.Rules.Options) {
		goal = "Join each pair."
	}
	return &flowGame{flow.NewGame(p), solver, p.Shape().Point(max(first, 0)), goal}
}

func (d *flowGame) Keys() string {
	if d.Puzzle().Shape().IsHex() {
		return HexKeys + "\n" + FlowKeys
	}
	return FlowKeys
}

func (d *flowGame) Press(ctx context.Context, key rune) {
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
	d.refresh()
	if color, _ := d.Held(); color != flow.Empty && d.IsJoined(color) {
		d.Release()
	}
}

// refresh brings the cursor and the message up to date with a move.
func (d *flowGame) refresh() {
	if color, head := d.Held(); color != flow.Empty {
		d.cursor = head
	}
	if d.Solved() {
		d.message = "You solved it!"
	}
}

func (d *flowGame) unless(isDone bool, complaint string) {
	if d.message = complaint; isDone {
		d.message = ""
	}
}

func (d *flowGame) move(way grid.Direction) {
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

func (d *flowGame) hint(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, hintTimeout)
	defer cancel()
	advice := d.Hint(ctx, &d.solver)
	if d.message = advice.Message; advice.IsWrong {
		d.Release()
		d.cursor = advice.At
	}
}

func (d *flowGame) Scene(withCursor bool) picture.Scene {
	if !withCursor {
		return d.Game.Scene()
	}
	return d.SceneAt(d.cursor)
}

func (d *flowGame) Status() string {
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

func (d *flowGame) Message() string { return d.message }

func (*flowGame) Record() []string { return nil }
