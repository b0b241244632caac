// Package flow solves, counts and generates Flow puzzles.
package flow

import "context"

// Options chooses the rules. The zero value is the usual game.
type Options struct {
	NoFill bool // cells may stay empty and bridges uncrossed, as in classic Numberlink
}

// A Status is the verdict on a grid.
type Status int

// The verdicts.
const (
	Unknown    Status = iota // the search was stopped, or the grid is malformed
	Solved                   // Paths holds a solution that has passed Check
	Unsolvable               // it is proven that there is no solution
)

func (s Status) String() string { return [...]string{"unknown", "solved", "unsolvable"}[s] }

// A Result is what Solve found.
type Result struct {
	Status Status
	Paths  []Path // if Solved: one for each colour, in order, each from the endpoint that is first in reading order
	Reason string // if Unsolvable by a cheap proof: the proof, naming cells by row and column, never by colour
	Err    error  // if Unknown: a *GridError, ErrTooHard, or the error of the context
	Stats  Stats
}

// Stats measures a search. The same grid always gives the same figures.
type Stats struct {
	Stage string // the stage that gave the verdict
	Steps int64  // the work of all stages, in steps of roughly equal cost
}

// Solve finds a solution or proves that there is none, unless ctx ends first.
// The same grid always gives the same solution.
func Solve(ctx context.Context, g Grid, options Options) Result {
	return new(Solver).Solve(ctx, g, options)
}

// A Solver keeps its working memory from one grid to the next, which makes a run of small grids much quicker.
// The zero value is ready to use, by one goroutine at a time.
type Solver struct {
	census  census
	checker checker
	meter   meter
	sweep   sweep
}

// Solve is like the function Solve. The result shares no memory with the Solver.
func (s *Solver) Solve(ctx context.Context, g Grid, options Options) (result Result) {
	if err := s.census.take(g); err != nil {
		return Result{Err: err}
	}
	defer catchInterruption(&result.Err)
	s.meter = meter{ctx: ctx}
	defer func() { result.Stats.Steps = s.meter.steps }()
	return s.solve(g, options)
}
