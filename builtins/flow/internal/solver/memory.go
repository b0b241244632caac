package solver

import (
	"cmp"
	"errors"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
)

// ErrMemoryLimit says that a search needs more than Solver.MaxMemory.
var ErrMemoryLimit = errors.New("the memory limit was reached")

// What the parts of a search keep, in bytes, as measured on large grids.
const (
	defaultMemory = 3 << 29

	sweepBytesPerCell = 64
	graphBytesPerSide = 64 // of a cell: for the graph, the proofs and the stretcher
	bytesPerClause    = 64 // of formulaSize, for one learner
)

// A budget is the bytes that a search may still take.
type budget int

func (s *Solver) budget() budget { return budget(cmp.Or(max(s.MaxMemory, 0), defaultMemory)) }

// need ends the search unless there are that many bytes to take.
func (b *budget) need(bytes int) {
	if *b -= budget(bytes); *b < 0 {
		graph.StopSearch(ErrMemoryLimit)
	}
}

func graphBytes(g board.Grid) int {
	return graphBytesPerSide * len(g.Shape().Directions()) * len(g.Cells)
}

// forRowCounter takes a part of the budget for a row count, and returns how large its frontiers may be. It keeps two sets.
func (b *budget) forRowCounter(most, part int) int {
	bytes := min(most, int(*b)/part/2)
	b.need(2 * bytes)
	return bytes
}

// learners returns how many learners of a graph fit the budget.
func (b budget) learners(gr *graph.Graph) int {
	if formulaSize(gr) > maxFormulaSize {
		return 0
	}
	return int(b) / (bytesPerClause*formulaSize(gr) + 1)
}
