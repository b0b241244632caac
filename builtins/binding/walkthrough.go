package binding

import (
	"strings"

	"gridlisp/builtins/binding/lispdata"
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
	in.Define("(%map-contents text function)", "Return an array of what FUNCTION makes of each character of TEXT and its point.",
		func(text, function Value) Value {
			rows := strings.Split(strings.Trim(strings.ReplaceAll(value.MustString(text), "\r", ""), "\n"), "\n")
			if rows[0] == "" {
				panic(value.Errorf("simple-error", "the map has no rows"))
			}
			shape, things := gameland.Lay(rows,
				func(at grid.Point, char rune) Value {
					return in.Call(function, value.Char(char), lispdata.FromPoint(in, at))
				},
				func() Value { return in.CallLibrary("make-water") })
			contents := value.NewArray(value.AnyElement, shape.Height, shape.Width)
			copy(contents.Items, things)
			return contents.Value()
		})
	in.Define("(%stepping-on thing)", "Return what a step onto THING does: :MOVES, :TAKES, or NIL if it is not safe or possible.",
		func(thing Value) Value {
			switch closestPiece(thing).SteppedOn() {
			case gameland.Moved:
				return in.Keyword("moves")
			case gameland.Cleared:
				return in.Keyword("takes")
			}
			return value.Nil
		})
	in.Define("(%neighbors thing point)", "Return the points one step from POINT on a grid or an array.", func(thing, point Value) Value {
		return lispdata.FromPoints(in, lispdata.ShapeOf(in, thing).Neighbors(lispdata.MustPoint(point)))
	})
	in.Define("(%path-may-go-p grid before here next)", "Return true if a path on GRID may pass through three points in turn.",
		func(list, before, here, next Value) Value {
			return value.Bool(lispdata.ToLooseGrid(in, list).Allows(lispdata.MustPoint(before), lispdata.MustPoint(here), lispdata.MustPoint(next)))
		})
}

// closestPiece returns the piece that a thing is or, for a program's own kind of thing, is most like.
func closestPiece(thing Value) gameland.Piece {
	switch piece, ok := lispdata.PieceOf(thing); {
	case ok:
		return piece
	case lispdata.IsA(thing, "BLOCKS"):
		return gameland.Wall
	case lispdata.IsA(thing, "TOOL"):
		return gameland.Key
	}
	return gameland.Blank
}
