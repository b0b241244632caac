package games

import (
	"gridlisp/builtins/flow"
	"gridlisp/interp/machine"
)

// Draft converts a grid that someone is still writing. The fault is "" if it is well formed,
// and the puzzle is nil if it cannot even be drawn. It must be called inside a Run.
func Draft(in *machine.Interp, v Value) (puzzle *flow.Puzzle, fault string) {
	g, problem := examine(in, v)
	if g.Cells != nil {
		puzzle = g.Named(in)
	}
	if problem != nil {
		fault = problem.message(in)
	}
	return puzzle, fault
}
