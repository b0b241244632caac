// Package games is the games as Lisp sees them. Their states, answers and pictures come
// through the interfaces of package grid, so a new game needs nothing here. Flow's grids and
// GameLand's boards are also plain Lisp data, which this package converts and examines.
//
// A text file is parsed by package puzzlefile. A Lisp file is code: it is
// evaluated in a restricted interpreter of its own (sandbox.go), the values that
// look like grids are noted as it loads (registry.go, recognize.go), and only plain data is
// copied out (transfer.go).
package games

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	registryOf(in).install(in)
	installFiles(in)
	installGenerators(in)
	installWalkthrough(in)
	installStates(in)
	installBoardStates(in)
	installGridStates(in)
	installAnswers(in)
	installTable(in)
	installPictures(in)
	installRecordings(in)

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
			toGrid(in, grid)
			return value.T
		})

	in.Define("(%check-grid-outline grid)", "Return GRID, which must be a specifier and a matrix.",
		func(grid Value) Value {
			if problem := outerFlaw(grid); problem != nil {
				panic(problem.fault(in, grid))
			}
			return grid
		})

	in.Define("(%grid-array grid)", "Return the cells of GRID as a two-dimensional array.",
		func(grid Value) Value { return gridArray(in, grid) })
}

func gridArray(in *machine.Interp, grid Value) Value {
	_, rows, problem := outline(grid)
	width := 0
	if problem == nil {
		width, problem = widthOf(in, rows)
	}
	if problem != nil {
		panic(problem.fault(in, grid))
	}
	in.Reserve(8 * float64(width) * float64(len(rows)))
	cells := value.NewArray(value.AnyElement, len(rows), width)
	for y, row := range rows {
		copy(cells.Items[y*width:], value.Slice(row))
	}
	return cells.Value()
}

// signalIf makes a Lisp error of err, unless an interrupt or a limit has caused it.
func signalIf(in *machine.Interp, err error) {
	if err != nil {
		stopIfCancelled(in)
		panic(value.Errorf("simple-error", "%s", err.Error()))
	}
}

func stopIfCancelled(in *machine.Interp) {
	if in.Context().Err() != nil {
		in.StopIfCancelled()
	}
}
