// Package solver solves Flow grids, and counts their solutions.
//
// No one method is both quick and complete, so Solve uses several:
//
//   - the sweep (sweep.go) finds solutions in which no path doubles back, as in nearly all published puzzles;
//   - cheap proofs (proofs.go) show that there is no solution, and say why;
//   - the stretcher (stretch.go) draws short paths and then widens them, which suits grids with room to spare;
//   - learners (learner.go) search by clause learning: one makes the sweep's assumption, one only leans
//     towards it, and one does neither. Others leave cells bare, and see few drawings of each route (turns.go);
//   - the refuter (count_rows.go) counts the solutions of a narrow grid row by row, in case there are none.
//
// Two rules keep the verdict right. A grid is solved only when the paths have passed Check, which shares no code with
// the searches. It is unsolvable only by a cheap proof, a count of none, or a learner whose rules lose no solvable grid.
//
// The stages take turns that are measured in steps of work, never in time, so a grid gets the same answer on every
// run. They all work on the caller's goroutine. Only the sweep and the proofs know the grid's geometry, and each is
// skipped on a shape that it does not suit; the other stages see a graph.
package solver

import (
	"cmp"
	"context"
	"errors"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// A Result is what Solve found.
type Result struct {
	Status grid.Status
	Paths  []board.Path // if Solved: one for each colour, in order, each from the endpoint that is first in reading order
	Reason string       // if Unsolvable by a cheap proof: the proof, naming cells by row and column, never by colour
	Err    error        // if Unknown: a *GridError, ErrStepLimit, ErrMemoryLimit, or the error of the context
	Stats  Stats
}

// Stats measures a search. The same grid always gives the same figures.
type Stats struct {
	Stage string // the stage that gave the verdict
	Steps int64  // the work of all stages, in steps of roughly equal cost
}

// A Solver keeps its working memory from one grid to the next, which makes a run of small grids much quicker.
// The zero value is ready to use, by one goroutine at a time.
type Solver struct {
	// ReusePaths lets each call of Solve overwrite the paths that the last one returned,
	// so that most grids need no new memory at all.
	ReusePaths bool

	// MaxSteps, if positive, is the most that Stats.Steps may be. Unlike a deadline, it stops every run at the same place.
	MaxSteps int64

	// MaxMemory, if positive, is about the most bytes that a search keeps; otherwise that is 1.5 GB.
	// Stages that do not fit are left out, and if the others cannot decide, the error is ErrMemoryLimit.
	MaxMemory int

	endpoints board.Endpoints
	checker   board.Checker
	meter     graph.Meter
	sweep     sweep
}

// Solve is like the function Solve. Unless ReusePaths is set, the result shares no memory with the Solver.
func (s *Solver) Solve(ctx context.Context, g board.Grid, options board.Options) (result Result) {
	if err := s.endpoints.Scan(g); err != nil {
		return Result{Err: err}
	}
	defer graph.CatchInterruption(&result.Err)
	s.meter = *graph.NewMeter(ctx, s.MaxSteps)
	if !s.ReusePaths {
		s.sweep.solution, s.sweep.points = nil, nil
	}
	defer func() { result.Stats.Steps = s.meter.Steps }()
	return s.solve(g, g.Resolved(options))
}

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
