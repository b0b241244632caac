package solver

import (
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/sat"
	"gridlisp/builtins/grid"
)

// rules says which solutions a learner looks for.
type rules struct {
	fill bool // every node is on a path
	taut bool // no square has three edges, and no triangle two

	// nearlyTaut excludes nothing, but tries first the solutions in which few of them do.
	nearlyTaut bool

	// directed excludes nothing either. It makes easy searches slower, and hard ones quicker.
	directed bool

	// mayPass, if set, rules out ways through a node before the search has to discover them. It needs fill.
	mayPass func(from, via, to grid.Point) bool

	// turnRule, if set, says which loose turns are allowed. It needs taut, and no fill.
	turnRule turnRule

	// maxBytes, if positive, is the size at which the learner withdraws.
	maxBytes int
}

// A learner searches by clause learning. Its formula has a variable for each edge, and the bits of a colour for
// each node. An endpoint has one edge and its own colour; any other node has two edges (or none, without fill);
// and an edge joins nodes of the same colour. So the models are the covers: solutions, perhaps with stray loops.
//
// Loops are dealt with as they turn up. Without fill they are dropped. With fill they are spliced into the paths,
// and one that cannot be gets a cut: a clause saying that some edge leads out of its nodes. That holds in every
// solution but not in this model, so nothing is lost and the search moves on.
type learner struct {
	cover
	rules
	solver *sat.Solver // nil until the first turn
	chosen []sat.Lit   // by edge
	clause []sat.Lit   // scratch
}

func newLearner(gr *graph.Graph, r rules) *learner { return &learner{cover: newCover(gr), rules: r} }

// solverStepsPerStep converts the solver's measure of work to that of a meter.
const solverStepsPerStep = 4

// search works until the meter reaches about limit. If it returns found, the cover is a solution.
func (l *learner) search(m *graph.Meter, limit int64) progress {
	if l.solver == nil {
		l.encode(m)
	}
	for m.Steps < limit {
		if l.isFull() {
			return withdrawn
		}
		before := l.solver.Steps()
		answer := l.solver.Search(min(limit-m.Steps, graph.StepsPerPoll) * solverStepsPerStep)
		m.Spend(1 + (l.solver.Steps()-before)/solverStepsPerStep)
		if answer == sat.Refuted {
			return exhausted
		}
		if answer == sat.Satisfied && l.removeLoops(m) {
			return found
		}
	}
	return paused
}

func (l *learner) isFull() bool { return l.maxBytes > 0 && l.solver.Bytes() > l.maxBytes }

// removeLoops makes a solution of the current model, or else cuts the model off and returns false.
func (l *learner) removeLoops(m *graph.Meter) bool {
	l.readModel()
	if !l.fill {
		l.dropLoops(m)
		return true
	}
	return !l.cut(l.splice(m), m)
}

func (l *learner) readModel() {
	for e, chosen := range l.chosen {
		l.used[e] = l.solver.Holds(chosen)
	}
}

// cut requires an edge out of each loop among the pieces, and reports whether there was any loop.
func (l *learner) cut(p pieces, m *graph.Meter) bool {
	loops := l.loopExits(p, m)
	for _, exits := range loops {
		l.clause = l.clause[:0]
		for _, e := range exits {
			l.clause = append(l.clause, l.chosen[e])
		}
		l.solver.Add(l.clause...)
	}
	return len(loops) > 0
}

// preferCover makes the search start from the edges in the cover.
func (l *learner) preferCover() {
	for e, chosen := range l.chosen {
		l.solver.Prefer(chosen.Is(l.used[e]))
	}
}
