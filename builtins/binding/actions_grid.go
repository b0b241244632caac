package binding

import (
	"errors"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A colorNotation is Flow's. A move is (colour direction), and an answer is moves, paths or a filled grid.
type colorNotation struct {
	*verbNotation
	list   lispdata.Grid
	recent flow.Cell // the colour that was last looked up
}

// gridGame returns the game of a grid.
func gridGame(in *machine.Interp, list lispdata.Grid) *game {
	puzzle := list.Named(in)
	return newGame(in, puzzle, &colorNotation{newVerbNotation(in, puzzle), list, 1})
}

// colorsOf returns the notation of a Flow state, or nil for another game's.
func colorsOf(s *state) *colorNotation {
	n, _ := s.notation.(*colorNotation)
	return n
}

func (n *colorNotation) action(move grid.Move) Value {
	return value.List(n.list.Element(flow.Cell(move.Piece)), n.keywords[move.Verb])
}

func (n *colorNotation) move(action Value) (grid.Move, bool) {
	verb := n.verbOf(action)
	if verb < 0 {
		return grid.Move{}, false
	}
	color, ok := n.colorOf(value.Car(action))
	return grid.Move{Piece: int(color), Verb: verb}, ok
}

// verbOf returns -1 for anything but a list of something and a direction.
func (n *colorNotation) verbOf(action Value) int {
	if !lispdata.IsPair(action) {
		return -1
	}
	return lispdata.NameIndex(value.Car(value.Cdr(action)), n.verbs)
}

func (n *colorNotation) expected() (words, typeSpecifier string) {
	_, verb := n.verbNotation.expected()
	return "a list of one of the grid's colours and " + n.listVerbs(":%s", "or"), "(cons t (cons " + verb + " null))"
}

func (n *colorNotation) read(from *state, data Value) (a grid.Plan, moves []grid.Move, err error) {
	startsWithAction := data.IsCons() && n.verbOf(value.Car(data)) >= 0 && !n.isFilledGrid(data)
	if startsWithAction || data.IsNil() && from != from.start {
		a, moves, err = from.follow(data, func(action Value) string {
			return n.in.Brief(action) + ", which is not one of the grid's colours and a direction"
		})
	} else {
		a, err = n.readDrawing(from.current().(*flow.State), data)
	}
	if fault, ok := errors.AsType[*flow.PathError](err); ok && fault.Color != flow.Empty {
		err = errors.New(fault.Describe(n.in.Brief(n.list.Element(fault.Color))))
	}
	return a, moves, err
}

func (n *colorNotation) fromPaths(paths []flow.Path) Value {
	return value.ListOf(paths, func(path flow.Path) Value {
		return value.NewCons(n.list.Element(path.Color), lispdata.FromPoints(n.in, path.Points))
	})
}

// colorOf returns the colour that an element stands for. Answers mostly take the colours
// in order, so looking near the last one keeps a grid with very many of them quick.
func (n *colorNotation) colorOf(element Value) (color flow.Cell, ok bool) {
	for color = n.recent; color <= n.recent+1 && int(color) <= len(n.list.Elements); color++ {
		if ok = value.Equal(n.list.Element(color), element); ok {
			break
		}
	}
	if !ok {
		color, ok = n.list.Color(element)
	}
	n.recent = max(color, 1)
	return color, ok
}
