package solver

import (
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/sat"
)

// Without fill, a path with room around it can be drawn in countless ways, and a search would refute each in turn.
// But where it turns round a corner of a square whose opposite corner is bare, it could as well go by that corner.
// Call such a turn loose. A learner that forbids most loose turns sees few drawings of each route.

// A turnRule says which loose turns are allowed: at node, which is that corner of a square, when inside is the opposite one.
type turnRule func(corner int, node, inside int32) bool

// highest allows the loose turns that could only move to a later node. That loses no solvable grid, on any shape.
// Of the solutions with the fewest nodes, take one whose nodes have the least sum. It is taut, or a short cut would
// save a node. And it has no other loose turn, since moving that would keep the number of nodes and lessen their sum.
func highest(_ int, node, inside int32) bool { return inside > node }

// onlyAt allows loose turns at one corner of the squares. That can lose every solution, but seldom does for both upper
// corners where paths run in bundles and leave few cells bare, and there it is nearly as quick as a taut search with fill.
func onlyAt(allowed int) turnRule {
	return func(corner int, _, _ int32) bool { return corner == allowed }
}

// A turn is two edges of one node, the lesser first.
type turn [2]int32

func turnOf(a, b int32) turn { return turn{min(a, b), max(a, b)} }

// encodeTurns forbids the loose turns that the turnRule does not allow. The rules must be taut, and without fill.
func (l *learner) encodeTurns(m *graph.Meter) {
	covered := make([]sat.Lit, l.Nodes())
	for node := range covered {
		m.Spend(4 * graph.StepsPerNode)
		covered[node] = l.encodeCovered(int32(node))
	}
	barred := map[turn]bool{}
	encode := func(square [4]int32, corner int) {
		m.Spend(4 * graph.StepsPerNode)
		nodes, opposite := l.Corners(square), (corner+2)%4
		if l.turnRule(corner, nodes[corner], nodes[opposite]) {
			return
		}
		t, escape := turnAt(square, corner), covered[nodes[opposite]]
		if !l.canCover(nodes[opposite], turnAt(square, opposite), barred) {
			barred[t], escape = true, sat.False
		}
		l.solver.Add(l.chosen[t[0]].Not(), l.chosen[t[1]].Not(), escape)
	}
	// One barred turn bars the next along a diagonal, so each corner is taken in the order that follows those.
	for _, square := range l.Squares {
		encode(square, 2)
		encode(square, 3)
	}
	for _, square := range slices.Backward(l.Squares) {
		encode(square, 0)
		encode(square, 1)
	}
}

func turnAt(square [4]int32, corner int) turn { return turnOf(square[corner], square[(corner+3)%4]) }

// encodeCovered returns a literal that holds when a path covers the node.
func (l *learner) encodeCovered(node int32) sat.Lit {
	if l.Colors[node] > board.Empty {
		return sat.True
	}
	covered, edges := l.solver.Variable(), l.EdgesOf(node)
	l.forbidAny(1, true, edges, covered)
	l.forbidAny(max(0, len(edges)-1), false, edges, covered.Not())
	return covered
}

// canCover reports whether a path might cover the node inside a turn. On any shape, it cannot use the node's two sides
// of that square, since either would be the third. So unless it ends there, it needs two other edges that are not barred.
func (l *learner) canCover(inside int32, sides turn, barred map[turn]bool) bool {
	edges := slices.DeleteFunc(l.EdgesOf(inside), func(e int32) bool { return e == sides[0] || e == sides[1] })
	for i, a := range edges {
		if slices.ContainsFunc(edges[:i], func(b int32) bool { return !barred[turnOf(a, b)] }) {
			return true
		}
	}
	return l.Colors[inside] > board.Empty
}
