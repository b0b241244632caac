package flow

import (
	"fmt"
	"slices"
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
	search(m *meter, limit int64) progress // works until the meter reaches about limit
	paths(m *meter) []Path                 // after found
}

// A stage is a searcher with its place in the plan.
type stage struct {
	searcher
	name     string
	complete bool  // if it is exhausted, there is no solution at all
	share    int64 // of the work
}

// solve gives the stages ever longer turns, so that a grid costs at most a few times what its best stage needs.
func (s *Solver) solve(g Grid, options Options) Result {
	m := &s.meter
	m.poll()
	var sweeping []stage
	turn := firstTurn(g)
	if canSweep(g) {
		s.sweep.start(g, &s.census)
		if sweeping = []stage{{&s.sweep, "sweep", false, 2}}; s.sweep.search(m, turn) == found {
			return s.solved(g, sweeping[0], options)
		}
	}
	gr := newGraph(g, &s.census, m)
	if reason := disprove(g, &s.census, gr, options, m); reason != "" {
		return Result{Status: Unsolvable, Reason: reason, Stats: Stats{Stage: "proof"}}
	}
	for stages := append(s.laterStages(g, gr, options), sweeping...); ; turn += turn / 4 {
		for i := 0; i < len(stages); i++ {
			switch st := stages[i]; st.search(m, m.steps+turn*st.share/8) {
			case found:
				return s.solved(g, st, options)
			case exhausted:
				if st.complete {
					return Result{Status: Unsolvable, Stats: Stats{Stage: st.name}}
				}
				fallthrough
			case withdrawn:
				stages = slices.Delete(stages, i, i+1)
				i--
			}
		}
	}
}

// firstTurn is about what it would cost to set up the other stages and get an easy answer from them.
func firstTurn(g Grid) int64 { return min(400*int64(len(g.Cells)), 16*MaxCells) }

// laterStages returns the stages that follow the first turn of the sweep, in order. The first is never exhausted.
func (s *Solver) laterStages(g Grid, gr *graph, options Options) []stage {
	loose := stage{newStretcher(gr), "stretch", false, 4}
	if options.NoFill {
		loose = stage{newRouter(gr), "route", false, 4}
	}
	if formulaSize(gr) > maxFormulaSize {
		return []stage{loose}
	}
	tautRules := rules{fill: true, taut: true}
	if canSweep(g) {
		tautRules.mayPass = s.sweep.mayPass
	}
	taut := stage{newLearner(gr, tautRules), "taut", false, 16}
	nearlyTaut := stage{newLearner(gr, rules{fill: true, nearlyTaut: true}), "nearly taut", !options.NoFill, 2}
	complete := rules{fill: true, directed: true}
	if options.NoFill { // a path that doubles back can take the short cut instead, so taut paths are all that need be tried
		complete = rules{taut: true}
	}
	stages := []stage{loose, taut, nearlyTaut, {newLearner(gr, complete), "complete", true, 3}}
	if min(g.Width, g.Height) <= maxRefutedSide {
		stages = append(stages, stage{&refuter{tally: newTally(gr, options, maxRefuterBytes)}, "tally", true, 2})
	}
	return stages
}

func (s *Solver) solved(g Grid, st stage, options Options) Result {
	paths := st.paths(&s.meter)
	if err := s.checker.check(g, &s.census, paths, options); err != nil {
		return Result{Err: fmt.Errorf("internal error: the %s stage gave a wrong solution: %w", st.name, err)}
	}
	return Result{Status: Solved, Paths: paths, Stats: Stats{Stage: st.name}}
}
