// Package lispdata converts points, Flow grids and GameLand boards between Lisp data and Go, and says what
// is wrong with malformed ones. It also notes the values that look like grids as a file loads (registry.go, recognize.go).
package lispdata

import (
	"slices"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the builtins that examine grids, and has LOAD note those that it meets.
func Install(in *machine.Interp) {
	registryOf(in).install(in)
	in.Define("(grid-p object)", `Return T if OBJECT is a well-formed Flow grid. CHECK-GRID says why one is not.
  (grid-p '((0) ((1 0 1)))) => T
  (grid-p '((0) ((1 0 2)))) => NIL`,
		func(object Value) bool {
			_, problem := examine(in, object)
			return problem == nil
		})

	in.Define("(check-grid grid)", `Return T if GRID is well formed. If not, signal an error that names the row, cell
or colour at fault, and the file and line that GRID came from.
  (check-grid '((0) ((1 0 1)))) => T`,
		func(grid Value) Value {
			ToGrid(in, grid)
			return value.T
		})

	in.Define("(%check-grid-outline grid)", "Return GRID, which must be a specifier and a matrix.",
		func(grid Value) Value {
			outerFlaw(grid).signal(in, grid)
			return grid
		})

	in.Define("(%grid-array grid)", "Return the cells of GRID as a two-dimensional array.",
		func(grid Value) Value {
			rows, width, problem := outline(in, grid)
			problem.signal(in, grid)
			in.Reserve(8 * float64(width) * float64(len(rows)))
			cells := value.NewArray(value.AnyElement, len(rows), width)
			for y, row := range rows {
				copy(cells.Items[y*width:], value.Slice(row))
			}
			return cells.Value()
		})
}

// ShapeOf takes a grid, of which it looks only at the outline and the options, so that its holes are not known; or a two-dimensional array.
func ShapeOf(in *machine.Interp, thing Value) grid.Shape {
	if cells, ok := thing.AsArray(); ok && len(cells.Dimensions()) == 2 {
		return grid.Shape{Width: cells.Dimensions()[1], Height: cells.Dimensions()[0]}
	}
	outerFlaw(thing).signal(in, thing)
	matrix := value.Car(value.Cdr(thing))
	options, problem := readOptions(in, thing)
	problem.signal(in, thing)
	width, height := value.ListLength(value.Car(matrix)), value.ListLength(matrix)
	if options.given != nil {
		in.Reserve(2 * float64(width) * float64(height))
	}
	shape, err := grid.NewShape(width, height, options.features)
	if err != nil {
		newFlaw("%s", err.Error()).signal(in, thing)
	}
	return shape
}

// NameIndex returns which of the names a symbol has, in any letter case, or -1.
func NameIndex(v Value, names []string) int {
	return slices.IndexFunc(names, func(name string) bool { return v.IsSymbol() && strings.EqualFold(value.SymbolName(v), name) })
}
