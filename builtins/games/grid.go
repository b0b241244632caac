package games

import (
	"slices"
	"strconv"

	"gridlisp/builtins/flow"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A listGrid is a Flow grid together with the Lisp elements that its cells stand for.
type listGrid struct {
	flow.Grid
	Specifier []Value // the empty element, then the bridge if there is one
	Elements  []Value // Elements[i] is colour i+1
	options   gridOptions
}

// toGrid converts a Lisp grid. If it is malformed, the error names the row, cell
// or colour at fault, and the file and line that it came from.
func toGrid(in *machine.Interp, v Value) listGrid {
	g, problem := examine(in, v)
	if problem != nil {
		panic(problem.fault(in, v))
	}
	return g
}

// toLooseGrid is toGrid for a grid that need not be a puzzle, such as one with its paths filled in.
func toLooseGrid(in *machine.Interp, v Value) listGrid {
	g, problem := examine(in, v)
	if g.Cells == nil {
		panic(problem.fault(in, v))
	}
	return g
}

// Element returns the Lisp element that stands for a cell.
func (g listGrid) Element(cell flow.Cell) Value {
	switch cell {
	case flow.Empty:
		return g.Specifier[0]
	case flow.Bridge:
		return g.Specifier[1]
	case flow.Hole:
		return g.options.hole
	}
	return g.Elements[cell-1]
}

// Color returns the colour that an element stands for, if the grid has it.
func (g listGrid) Color(element Value) (flow.Cell, bool) {
	i := slices.IndexFunc(g.Elements, func(e Value) bool { return value.Equal(e, element) })
	return flow.Cell(i + 1), i >= 0
}

// Value returns the grid as a fresh list in the exchange format.
func (g listGrid) Value(in *machine.Interp) Value {
	var matrix value.ListBuilder
	for cells := range slices.Chunk(g.Cells, g.Width) {
		var row value.ListBuilder
		for _, cell := range cells {
			row.Add(g.Element(cell))
		}
		matrix.Add(row.List())
	}
	return value.ListOnto([]Value{value.List(g.Specifier...), matrix.List()}, g.options.list(in))
}

// filled returns a copy with the paths drawn in. Bridges and holes stay as they are.
func (g listGrid) filled(paths []flow.Path) listGrid {
	g.Cells = slices.Clone(g.Cells)
	for _, path := range paths {
		for _, p := range path.Points {
			if g.Contains(p) && g.At(p) == flow.Empty {
				g.Set(p, path.Color)
			}
		}
	}
	return g
}

// named returns the grid with its colours as PRINC prints them.
func (g listGrid) named(in *machine.Interp) *flow.Puzzle {
	names := make([]string, len(g.Elements))
	for i, element := range g.Elements {
		if n, ok := element.AsFixnum(); ok {
			names[i] = strconv.Itoa(n)
		} else {
			names[i] = value.MustString(in.CallLibrary("princ-to-string", element))
		}
	}
	return &flow.Puzzle{Grid: g.Grid, Names: names}
}

// Draft converts a grid that someone is still writing. The fault is "" if it is well formed,
// and the puzzle is nil if it cannot even be drawn. It must be called inside a Run.
func Draft(in *machine.Interp, v Value) (puzzle *flow.Puzzle, fault string) {
	g, problem := examine(in, v)
	if g.Cells != nil {
		puzzle = g.named(in)
	}
	if problem != nil {
		fault = problem.message(in)
	}
	return puzzle, fault
}
