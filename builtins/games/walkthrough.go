package games

import (
	"strings"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// installWalkthrough lends the games' rules to the walkthrough's functions, which work on Lisp's own boards and grids.
func installWalkthrough(in *machine.Interp) {
	in.Define("(%map-type char)", "Return the type of thing that CHAR usually stands for on a map, or NIL.", func(char Value) Value {
		if piece, ok := gameland.PieceOf(value.MustChar(char)); ok {
			return in.Name(piece.Name())
		} else if _, ok := gameland.HeadingOf(value.MustChar(char)); ok {
			return in.Name("player")
		}
		return value.Nil
	})
	in.Define("(%arrow-steps)", "Return each arrow with the change in X and Y that it points to.", func() Value {
		return value.ListOf([]grid.Direction{grid.Up, grid.Right, grid.Down, grid.Left}, func(d grid.Direction) Value {
			step := grid.Point{}.Step(d)
			return value.List(value.Char(d.Char()), value.Fixnum(step.X), value.Fixnum(step.Y))
		})
	})
	in.Define("(%map-contents text function)", "Return an array of what FUNCTION makes of each character of TEXT and its point.",
		func(text, function Value) Value {
			rows := strings.Split(strings.Trim(strings.ReplaceAll(value.MustString(text), "\r", ""), "\n"), "\n")
			if rows[0] == "" {
				panic(value.Errorf("simple-error", "the map has no rows"))
			}
			shape, things := gameland.Lay(rows,
				func(at grid.Point, char rune) Value { return in.Call(function, value.Char(char), fromPoint(in, at)) },
				func() Value { return in.CallLibrary("make-water") })
			contents := value.NewArray(value.AnyElement, shape.Height, shape.Width)
			copy(contents.Items, things)
			return contents.Value()
		})
	in.Define("(%stepping-on thing)", "Return what a step onto THING does: :MOVES, :TAKES, or NIL if it is not safe or possible.",
		func(thing Value) Value {
			switch likeness(thing).SteppedOn() {
			case gameland.Moved:
				return in.Keyword("moves")
			case gameland.Cleared:
				return in.Keyword("takes")
			}
			return value.Nil
		})
	in.Define("(%neighbors thing point)", "Return the points one step from POINT on a grid or an array.", func(thing, point Value) Value {
		return fromPoints(in, shapeOf(in, thing).Neighbors(mustPoint(point)))
	})
	in.Define("(%path-may-go-p grid before here next)", "Return true if a path on GRID may pass through three points in turn.",
		func(list, before, here, next Value) Value {
			return value.Bool(toLooseGrid(in, list).Allows(mustPoint(before), mustPoint(here), mustPoint(next)))
		})
}

// likeness returns the piece that a thing is or, for a program's own kind of thing, is most like.
func likeness(thing Value) gameland.Piece {
	switch piece, ok := pieceOf(thing); {
	case ok:
		return piece
	case isA(thing, "BLOCKS"):
		return gameland.Wall
	case isA(thing, "TOOL"):
		return gameland.Key
	}
	return gameland.Blank
}

// shapeOf takes a grid, of which it looks only at the outline and the options, so that its holes are not known; or a two-dimensional array.
func shapeOf(in *machine.Interp, thing Value) grid.Shape {
	if cells, ok := thing.AsArray(); ok && len(cells.Dimensions()) == 2 {
		return grid.Shape{Width: cells.Dimensions()[1], Height: cells.Dimensions()[0]}
	}
	if problem := outerFlaw(thing); problem != nil {
		panic(problem.fault(in, thing))
	}
	matrix := value.Car(value.Cdr(thing))
	options, problem := readOptions(in, thing)
	if problem != nil {
		panic(problem.fault(in, thing))
	}
	width, height := value.ListLength(value.Car(matrix)), value.ListLength(matrix)
	if options.given != nil {
		in.Reserve(2 * float64(width) * float64(height))
	}
	shape, err := grid.NewShape(width, height, options.features)
	if err != nil {
		panic(newFlaw("%s", err.Error()).fault(in, thing))
	}
	return shape
}
