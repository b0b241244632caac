package flow

import (
	"math/bits"

	"gridlisp/builtins/flow/internal/sat"
)

// rules says which solutions a learner looks for.
type rules struct {
	fill bool // every node is on a path
	taut bool // no square has three edges

	// nearlyTaut excludes nothing, but tries first the solutions in which few squares have three edges.
	nearlyTaut bool

	// mayPass, if set, rules out ways through a node before the search has to discover them. It needs fill.
	mayPass func(from, via, to Point) bool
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

func newLearner(gr *graph, r rules) *learner { return &learner{cover: newCover(gr), rules: r} }

func colorBits(gr *graph) int { return bits.Len(uint(max(len(gr.ends), 1) - 1)) }

// formulaSize is an upper bound on the short clauses of a learner.
func formulaSize(gr *graph) int {
	return 2*colorBits(gr)*len(gr.edges) + 16*gr.nodes() + 4*len(gr.squares)
}

// maxFormulaSize keeps the learners of a grid under a gigabyte together.
const maxFormulaSize = 8 << 20

// solverStepsPerStep converts the solver's measure of work to that of a meter.
const solverStepsPerStep = 4

func (l *learner) encode(m *meter) {
	l.solver = sat.New(len(l.edges)+colorBits(l.graph)*l.nodes()+len(l.squares), formulaSize(l.graph))
	l.chosen = make([]sat.Lit, len(l.edges))
	for e := range l.chosen {
		m.spend(1)
		l.chosen[e] = l.solver.Variable()
		l.solver.Prefer(l.chosen[e].Is(l.fill && !l.taut))
	}
	for node := range int32(l.nodes()) {
		m.spend(8 * stepsPerNode)
		l.encodeDegree(node)
		if l.mayPass != nil && l.colors[node] == Empty {
			l.encodePassages(node)
		}
	}
	for bit := range colorBits(l.graph) {
		l.encodeColorBit(bit, m)
	}
	for _, square := range l.squares {
		m.spend(4 * stepsPerNode)
		if l.taut {
			l.forbidAny(3, true, square[:], sat.False)
		} else if l.nearlyTaut {
			slack := l.solver.Variable()
			l.solver.Suspect(slack.Not())
			l.forbidAny(3, true, square[:], slack)
		}
	}
}

func (l *learner) encodeDegree(node int32) {
	edges := make([]int32, 0, 8)
	for _, a := range l.from(node) {
		edges = append(edges, a.edge)
	}
	degree := l.degree(node)
	l.forbidAny(degree+1, true, edges, sat.False)
	if l.fill || degree == 1 {
		l.forbidAny(max(0, len(edges)-degree+1), false, edges, sat.False)
		return
	}
	for _, only := range edges { // a path that comes in must go out
		l.clause = l.clause[:0]
		for _, e := range edges {
			l.clause = append(l.clause, l.chosen[e].Is(e != only))
		}
		l.solver.Add(l.clause...)
	}
}

// encodePassages says of each way that a path may not pass through a node that its two edges are not both used,
// and so that one of the others is. Either follows from the other, but the search gains much from having both.
func (l *learner) encodePassages(node int32) {
	arcs := l.from(node)
	for i, a := range arcs {
		for _, b := range arcs[:i] {
			if l.mayPass(l.points[a.to], l.points[node], l.points[b.to]) {
				continue
			}
			l.solver.Add(l.chosen[a.edge].Not(), l.chosen[b.edge].Not())
			l.clause = l.clause[:0]
			for _, other := range arcs {
				if other != a && other != b {
					l.clause = append(l.clause, l.chosen[other.edge])
				}
			}
			l.solver.Add(l.clause...)
		}
	}
}

// forbidAny says that no n of a few edges all have the given value, unless excuse holds.
func (l *learner) forbidAny(n int, value bool, edges []int32, excuse sat.Lit) {
	for subset := range uint(1) << len(edges) {
		if bits.OnesCount(subset) == n {
			l.clause = append(l.clause[:0], excuse)
			for rest := subset; rest != 0; rest &= rest - 1 {
				l.clause = append(l.clause, l.chosen[edges[bits.TrailingZeros(rest)]].Is(!value))
			}
			l.solver.Add(l.clause...)
		}
	}
}

func (l *learner) encodeColorBit(bit int, m *meter) {
	set := make([]sat.Lit, l.nodes())
	for node, color := range l.colors {
		m.spend(1)
		if color > Empty {
			set[node] = sat.True.Is((color-1)>>bit&1 == 1)
		} else {
			set[node] = l.solver.Variable()
		}
	}
	for e, edge := range l.edges {
		m.spend(stepsPerNode)
		unused, a, b := l.chosen[e].Not(), set[edge[0]], set[edge[1]]
		l.solver.Add(unused, a.Not(), b)
		l.solver.Add(unused, a, b.Not())
	}
}

// search works until the meter reaches limit. If it returns found, the cover is a solution.
func (l *learner) search(m *meter, limit int64) progress {
	if l.solver == nil {
		l.encode(m)
	}
	for m.steps < limit {
		before := l.solver.Steps()
		answer := l.solver.Search(min(limit-m.steps, stepsPerPoll) * solverStepsPerStep)
		m.spend(1 + (l.solver.Steps()-before)/solverStepsPerStep)
		if answer == sat.Refuted {
			return exhausted
		}
		if answer == sat.Satisfied && l.removeLoops(m) {
			return found
		}
	}
	return paused
}

// removeLoops makes a solution of the current model, or else cuts the model off and returns false.
func (l *learner) removeLoops(m *meter) bool {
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
func (l *learner) cut(p pieces, m *meter) bool {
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
