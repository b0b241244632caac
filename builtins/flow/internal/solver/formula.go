package solver

import (
	"math/bits"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/sat"
)

func colorBits(gr *graph.Graph) int { return bits.Len(uint(max(len(gr.Ends), 1) - 1)) }

// formulaSize is about the most short clauses that a learner can have.
func formulaSize(gr *graph.Graph) int {
	return 2*colorBits(gr)*len(gr.Edges) + 24*gr.Nodes() + 4*len(gr.Squares) + 18*len(gr.Triangles)
}

// maxFormulaSize keeps the learners of a grid under a gigabyte together.
const maxFormulaSize = 5 << 20

func (l *learner) encode(m *graph.Meter) {
	l.solver = sat.New(3*len(l.Edges)+(colorBits(l.Graph)+1)*l.Nodes()+len(l.Squares)+len(l.Triangles), formulaSize(l.Graph))
	l.chosen = make([]sat.Lit, len(l.Edges))
	for e := range l.chosen {
		m.Spend(1)
		l.chosen[e] = l.solver.Variable()
		l.solver.Prefer(l.chosen[e].Is(l.fill && !l.taut))
	}
	for node := range int32(l.Nodes()) {
		m.Spend(8 * graph.StepsPerNode)
		l.encodeDegree(node)
		if l.mayPass != nil && l.Colors[node] == board.Empty {
			l.encodePassages(node)
		}
	}
	if l.turnRule != nil {
		l.encodeTurns(m)
	}
	for bit := range colorBits(l.Graph) {
		l.encodeColorBit(bit, m)
	}
	if l.directed {
		l.encodeDirections(m)
	}
	for _, square := range l.Squares {
		l.encodeShortCut(square[:], m)
	}
	for _, triangle := range l.Triangles {
		l.encodeShortCut(triangle[:], m)
	}
}

// encodeShortCut keeps a path from going round all but one side of a cycle.
func (l *learner) encodeShortCut(cycle []int32, m *graph.Meter) {
	m.Spend(4 * graph.StepsPerNode)
	if l.taut {
		l.forbidAny(len(cycle)-1, true, cycle, sat.False)
	} else if l.nearlyTaut {
		slack := l.solver.Variable()
		l.solver.AddSoft(slack.Not())
		l.forbidAny(len(cycle)-1, true, cycle, slack)
	}
}

func (l *learner) encodeDegree(node int32) {
	edges, degree := l.EdgesOf(node), l.Degree(node)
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
	arcs := l.From(node)
	for i, a := range arcs {
		for _, b := range arcs[:i] {
			if l.mayPass(l.Points[a.To], l.Points[node], l.Points[b.To]) {
				continue
			}
			l.solver.Add(l.chosen[a.Edge].Not(), l.chosen[b.Edge].Not())
			l.clause = l.clause[:0]
			for _, other := range arcs {
				if other != a && other != b {
					l.clause = append(l.clause, l.chosen[other.Edge])
				}
			}
			l.solver.Add(l.clause...)
		}
	}
}

// forbidAny says that no n of a few edges all have the given value, unless escape holds.
func (l *learner) forbidAny(n int, value bool, edges []int32, escape sat.Lit) {
	for subset := range uint(1) << len(edges) {
		if bits.OnesCount(subset) == n {
			l.clause = append(l.clause[:0], escape)
			for rest := subset; rest != 0; rest &= rest - 1 {
				l.clause = append(l.clause, l.chosen[edges[bits.TrailingZeros(rest)]].Is(!value))
			}
			l.solver.Add(l.clause...)
		}
	}
}

func (l *learner) encodeColorBit(bit int, m *graph.Meter) {
	set := make([]sat.Lit, l.Nodes())
	for node, color := range l.Colors {
		m.Spend(1)
		if color > board.Empty {
			set[node] = sat.True.Is((color-1)>>bit&1 == 1)
		} else {
			set[node] = l.solver.Variable()
		}
	}
	for e, edge := range l.Edges {
		m.Spend(graph.StepsPerNode)
		unused, a, b := l.chosen[e].Not(), set[edge[0]], set[edge[1]]
		l.solver.Add(unused, a.Not(), b)
		l.solver.Add(unused, a, b.Not())
	}
}

// encodeDirections has each path run from its first endpoint to its second, so that a node has at most one way in
// and one way out. That excludes no cover, but shows early that two fragments can never meet.
func (l *learner) encodeDirections(m *graph.Meter) {
	leaves := make([][2]sat.Lit, len(l.Edges)) // leaves[e][i]: a path leaves edges[e][i] along e
	for e, chosen := range l.chosen {
		m.Spend(2 * graph.StepsPerNode)
		forward, backward := l.solver.Variable(), l.solver.Variable()
		leaves[e] = [2]sat.Lit{forward, backward}
		l.solver.Add(chosen.Not(), forward, backward)
		l.solver.Add(forward.Not(), backward.Not())
		l.solver.Add(forward.Not(), chosen)
		l.solver.Add(backward.Not(), chosen)
	}
	var outs, ins []sat.Lit
	for node := range int32(l.Nodes()) {
		m.Spend(8 * graph.StepsPerNode)
		outs, ins = outs[:0], ins[:0]
		for _, a := range l.From(node) {
			out, in := leaves[a.Edge][0], leaves[a.Edge][1]
			if l.Edges[a.Edge][0] != node {
				out, in = in, out
			}
			outs, ins = append(outs, out), append(ins, in)
		}
		var closed []sat.Lit
		switch color := l.Colors[node]; {
		case color <= board.Empty:
		case node == l.Ends[color-1][0]:
			closed = ins
		default:
			closed = outs
		}
		for _, way := range closed {
			l.solver.Add(way.Not())
		}
		l.chooseOne(outs, l.fill && l.Colors[node] <= board.Empty)
		l.chooseOne(ins, l.fill && l.Colors[node] <= board.Empty)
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
