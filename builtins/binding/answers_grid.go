package binding

import (
	"fmt"
	"slices"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/value"
)

// readDrawing takes the forms of an answer that only Flow has: paths, a filled grid, or a state that has them.
func (n *colorNotation) readDrawing(from *flow.State, data Value) (grid.Plan, error) {
	var paths []flow.Path
	var err error
	switch end, isState := value.As[*state](data); {
	case isState && colorsOf(end) != nil:
		paths, err = n.toPaths(colorsOf(end).fromPaths(end.current().(*flow.State).Paths()))
	case !data.IsList():
		err = fmt.Errorf("a grid is solved by a filled grid, or a list of paths or of actions, but this is %s", n.in.Brief(data))
	case n.isFilledGrid(data):
		var cells []flow.Cell
		if cells, err = n.toFilledCells(data); err == nil {
			paths, err = from.Trace(n.in.Context(), cells)
			stopIfCancelled(n.in)
		}
	default:
		paths, err = n.toPaths(data)
	}
	if err != nil {
		return nil, err
	}
	return from.Offer(paths)
}

// isFilledGrid goes by the specifier, since a path or an action starts with a colour.
func (n *colorNotation) isFilledGrid(data Value) bool {
	first := value.Car(data)
	if length, _ := value.Measure(first); length < 1 || length > 2 {
		return false
	}
	_, isColor := n.colorOf(value.Car(first))
	matrix := value.Car(value.Cdr(data))
	return !isColor && matrix.IsCons() && value.Car(matrix).IsCons()
}

// toFilledCells reads a filled grid by the puzzle's own shape and colours.
func (n *colorNotation) toFilledCells(data Value) ([]flow.Cell, error) {
	puzzle, matrix := n.list, value.Car(value.Cdr(data))
	if height, end := value.Measure(matrix); height != puzzle.Height || !end.IsNil() {
		return nil, fmt.Errorf("the filled grid needs a list of %d rows", puzzle.Height)
	}
	colors := value.NewTable(value.TestEqual)
	colors.Put(value.Car(value.Car(data)), value.Fixnum(int(flow.Empty)))
	for i, element := range puzzle.Elements {
		colors.Put(element, value.Fixnum(i+1))
	}
	cells := slices.Clone(puzzle.Cells)
	for y, row := range value.Slice(matrix) {
		if width, end := value.Measure(row); width != puzzle.Width || !end.IsNil() {
			return nil, fmt.Errorf("row %d of the filled grid needs %d cells", y+1, puzzle.Width)
		}
		for x, element := range value.Slice(row) {
			p := flow.Point{X: x, Y: y}
			switch color, known := colors.Get(element); {
			case puzzle.At(p) == flow.Empty && known:
				cells[y*puzzle.Width+x] = flow.Cell(value.MustFixnum(color))
			case puzzle.At(p) == flow.Empty:
				return nil, fmt.Errorf("%v of the filled grid has %s, which is not one of the colours", p, n.in.Brief(element))
			case !value.Equal(element, puzzle.Element(puzzle.At(p))):
				return nil, fmt.Errorf("%v of the filled grid has %s, but must keep its %s", p, n.in.Brief(element), n.in.Brief(puzzle.Element(puzzle.At(p))))
			}
		}
	}
	return cells, nil
}

func (n *colorNotation) toPaths(data Value) (paths []flow.Path, _ error) {
	for v := range value.Elements(data) {
		if !v.IsCons() || !value.IsProperList(v) {
			return nil, fmt.Errorf("%s is not a path, which is a list of a colour and its points", n.in.Brief(v))
		}
		color, ok := n.colorOf(value.Car(v))
		if !ok {
			return nil, fmt.Errorf("the grid has no colour %s", n.in.Brief(value.Car(v)))
		}
		var points []flow.Point
		for item := range value.Elements(value.Cdr(v)) {
			if p, ok := lispdata.ToPoint(item); ok {
				points = append(points, p)
			} else if _, isColor := n.colorOf(item); isColor {
				return nil, fmt.Errorf("%s is a row, not a path; a filled grid is a list of the specifier and the rows, as its puzzle is", n.in.Brief(v))
			} else {
				return nil, fmt.Errorf("the path of colour %s has %s, which is not a point", n.in.Brief(value.Car(v)), n.in.Brief(item))
			}
		}
		paths = append(paths, flow.Path{Color: color, Points: points})
	}
	return paths, nil
}
