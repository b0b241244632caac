package flow

import (
	"math/bits"

	"gridlisp/builtins/flow/internal/sat"
)

func colorBits(gr *graph) int { return bits.Len(uint(max(len(gr.ends), 1) - 1)) }

// formulaSize is about the most short clauses that a learner can have.
func formulaSize(gr *graph) int {
	return 2*colorBits(gr)*len(gr.edges) + 24*gr.nodes() + 4*len(gr.squares) + 18*len(gr.triangles)
}

// maxFormulaSize keeps the learners of a grid under a gigabyte together.
const maxFormulaSize = 5 << 20

func (l *learner) encode(m *meter) {
	l.solver = sat.New(3*len(l.edges)+(colorBits(l.graph)+1)*l.nodes()+len(l.squares)+len(l.triangles), formulaSize(l.graph))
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
	if l.leeway != nil {
		l.encodeTurns(m)
	}
	for bit := range colorBits(l.graph) {
		l.encodeColorBit(bit, m)
	}
	if l.directed {
		l.encodeDirections(m)
	}
	for _, square := range l.squares {
		l.encodeShortCut(square[:], m)
	}
	for _, triangle := range l.triangles {
		l.encodeShortCut(triangle[:], m)
	}
}

// encodeShortCut keeps a path from going round all but one side of a cycle.
func (l *learner) encodeShortCut(cycle []int32, m *meter) {
	m.spend(4 * stepsPerNode)
	if l.taut {
		l.forbidAny(len(cycle)-1, true, cycle, sat.False)
	} else if l.nearlyTaut {
		slack := l.solver.Variable()
		l.solver.Suspect(slack.Not())
		l.forbidAny(len(cycle)-1, true, cycle, slack)
	}
}

func (l *learner) encodeDegree(node int32) {
	edges, degree := l.edgesOf(node), l.degree(node)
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

// encodeDirections has each path run from its first endpoint to its second, so that a node has at most one way in
// and one way out. That excludes no cover, but shows early that two fragments can never meet.
func (l *learner) encodeDirections(m *meter) {
	leaves := make([][2]sat.Lit, len(l.edges)) // leaves[e][i]: a path leaves edges[e][i] along e
	for e, chosen := range l.chosen {
		m.spend(2 * stepsPerNode)
		forward, backward := l.solver.Variable(), l.solver.Variable()
		leaves[e] = [2]sat.Lit{forward, backward}
		l.solver.Add(chosen.Not(), forward, backward)
		l.solver.Add(forward.Not(), backward.Not())
		l.solver.Add(forward.Not(), chosen)
		l.solver.Add(backward.Not(), chosen)
	}
	var outs, ins []sat.Lit
	for node := range int32(l.nodes()) {
		m.spend(8 * stepsPerNode)
		outs, ins = outs[:0], ins[:0]
		for _, a := range l.from(node) {
			out, in := leaves[a.edge][0], leaves[a.edge][1]
			if l.edges[a.edge][0] != node {
				out, in = in, out
			}
			outs, ins = append(outs, out), append(ins, in)
		}
		var closed []sat.Lit
		switch color := l.colors[node]; {
		case color <= Empty:
		case node == l.ends[color-1][0]:
			closed = ins
		default:
			closed = outs
		}
		for _, way := range closed {
			l.solver.Add(way.Not())
		}
		l.chooseOne(outs, l.fill && l.colors[node] <= Empty)
		l.chooseOne(ins, l.fill && l.colors[node] <= Empty)
	}
}

// chooseOne says that at most one of the literals holds, or exactly one if required.
func (l *learner) chooseOne(literals []sat.Lit, required bool) {
	if required {
		l.solver.Add(literals...)
	}
	for i, a := range literals {
		for _, b := range literals[:i] {
			l.solver.Add(a.Not(), b.Not())
		}
	}
}
