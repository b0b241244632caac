package solver

import (
	"fmt"
	"math"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// progress is how a turn of a search ended.
type progress int

const (
	paused    progress = iota // it has used up its steps, and can be resumed
	found                     // it has a solution
	exhausted                 // there is no solution of the kind that it looks for
	withdrawn                 // it can do no more, and has proved nothing
)

// A searcher can work on a grid a little at a time.
type searcher interface {
	search(m *graph.Meter, limit int64) progress // works until the meter reaches about limit
	paths(m *graph.Meter) []board.Path           // after found
}

// A stage is a searcher with its place in the plan.
type stage struct {
	searcher
	name      string
	complete  bool    // if it is exhausted, there is no solution at all
	share     int64   // of the work
	fallbacks []stage // they join in when it has ended without a verdict
}

// solve gives the stages ever longer turns, so that a grid costs at most a few times what its best stage needs.
func (s *Solver) solve(g board.Grid, options board.Options) Result {
	m, memory, turn := &s.meter, s.budget(), firstTurn(g)
	m.Poll()
	memory.need(sweepBytesPerCell * len(g.Cells))
	sweeping := stage{searcher: &s.sweep, name: "sweep", share: 2}
	if canSweep(g) {
		if s.sweep.start(g, &s.endpoints); s.sweep.search(m, turn) == found {
			return s.solved(g, sweeping, options)
		}
	}
	memory.need(graphBytes(g))
	gr := graph.New(g, &s.endpoints, m)
	if reason := disprove(g, &s.endpoints, gr, options, m); reason != "" {
		return Result{Status: grid.Unsolvable, Reason: reason, Stats: Stats{Stage: "proof"}}
	}
	stages := s.laterStages(g, gr, options, memory)
	if canSweep(g) {
		stages = append(stages, sweeping)
	}
	for lastStep := int64(math.MaxInt64); m.Steps < lastStep; turn += turn / 4 {
		for i := 0; i < len(stages); i++ {
			switch st := stages[i]; st.search(m, m.Steps+turn*st.share/8) {
			case found:
				return s.solved(g, st, options)
			case exhausted:
				if st.complete {
					return Result{Status: grid.Unsolvable, Stats: Stats{Stage: st.name}}
				}
				fallthrough
			case withdrawn:
				stages = slices.Replace(stages, i, i+1, st.fallbacks...)
				i--
			}
		}
		if formulaSize(gr) <= maxFormulaSize && !slices.ContainsFunc(stages, func(st stage) bool { return st.complete }) {
			lastStep = min(lastStep, m.Steps+graceSteps)
		}
	}
	return Result{Err: ErrMemoryLimit}
}

// graceSteps is how long the stages that prove nothing go on, once memory has run out for the others.
const graceSteps = 1 << 27

// firstTurn is about what it would cost to set up the other stages and get an easy answer from them.
func firstTurn(g board.Grid) int64 { return min(400*int64(len(g.Cells)), 16*grid.MaxCells) }

// laterStages returns the stages that follow the first turn of the sweep, in order. The first is never exhausted.
func (s *Solver) laterStages(g board.Grid, gr *graph.Graph, options board.Options, memory budget) []stage {
	var counting []stage
	if !options.NoFill && min(g.Width, g.Height) <= maxRefutedSide && formulaSize(gr) <= maxFormulaSize {
		counter := newRowCounter(gr, options, memory.forRowCounter(maxRefuterBytes, 4))
		counting = []stage{{searcher: &refuter{counter: counter}, name: "row count", complete: true, share: 2}}
	}
	learners := min(memory.learners(gr), 3) // at a time
	learn := func(r rules) *learner {
		r.maxBytes = int(memory) / learners
		return newLearner(gr, r)
	}
	taut, unfilled := rules{fill: true, taut: true}, rules{taut: true, turnRule: highest}
	if canSweep(g) {
		taut.mayPass = s.sweep.mayPass
	}
	if options.NoFill {
		stages := []stage{{searcher: newRouter(gr), name: "route", share: 4}}
		if learners > 1 {
			var fallbacks []stage
			for corner := range learners - 1 {
				fallbacks = append(fallbacks, stage{searcher: learn(rules{taut: true, turnRule: onlyAt(corner)}), name: "bundled", share: 6})
			}
			stages = append(stages, stage{searcher: learn(taut), name: "taut", share: 16, fallbacks: fallbacks})
		}
		if learners > 0 {
			stages = append(stages, stage{searcher: learn(unfilled), name: "complete", complete: true, share: 8})
		}
		return stages
	}
	stretching := newStretcher(gr)
	stages := []stage{{searcher: stretching, name: "stretch", share: 4}}
	if learners > 1 {
		fallback := stage{searcher: &relaxation{learn(unfilled), stretching}, name: "unfilled", complete: true, share: 12}
		stages = append(stages, stage{searcher: learn(taut), name: "taut", share: 16, fallbacks: []stage{fallback}})
	}
	if learners > 2 {
		stages = append(stages, stage{searcher: learn(rules{fill: true, nearlyTaut: true}), name: "nearly taut", complete: true, share: 2})
	}
	if learners > 0 {
		stages = append(stages, stage{searcher: learn(rules{fill: true, directed: true}), name: "complete", complete: true, share: 3})
	}
	return append(stages, counting...)
}

func (s *Solver) solved(g board.Grid, st stage, options board.Options) Result {
	paths := st.paths(&s.meter)
	if err := s.checker.Check(g, &s.endpoints, paths, options); err != nil {
		return Result{Err: fmt.Errorf("internal error: the %s stage gave a wrong solution: %w", st.name, err)}
	}
	return Result{Status: grid.Solved, Paths: paths, Stats: Stats{Stage: st.name}}
}
