package solver

import "gridlisp/builtins/flow/internal/graph"

// A matcher changes a set of edges until every node has its full degree, without regard to colours or loops.
//
// Where every edge joins a dark node to a light one, this is bipartite matching. Take a walk from a dark node that
// lacks an edge to a light one that lacks an edge, along unused and used edges in turn. Exchanging the two kinds
// gives each end one edge more, and changes no other degree. If some dark node lacks an edge and has no such walk,
// no set of edges gives every node its degree. On any other graph the same walks are tried from every node,
// but some are missed, so a failure proves nothing.
type matcher struct {
	cover
	lacking []int8      // by node
	frozen  []bool      // by node: walks keep off it
	came    []graph.Arc // by stop, if reached: the edge and the stop before it
	reached []int32     // by stop: the last search that reached it
	number  int32       // of the current search
	queue   []stop
}

// A stop is a node on a walk, times 2, plus 1 if the walk has come to it by an unused edge.
// On a checkered graph only one of a node's two stops can be reached.
type stop = int32

func newMatcher(c cover) *matcher {
	n := c.Nodes()
	return &matcher{cover: c, lacking: make([]int8, n), frozen: make([]bool, n), came: make([]graph.Arc, 2*n), reached: make([]int32, 2*n)}
}

// complete gives every node its degree, disturbing the nodes that have it already only where it must.
// If that is impossible it returns a node that is left short, and false. A checkered grid must have the right parity.
func (mt *matcher) complete(m *graph.Meter) (int32, bool) {
	for node := range int32(mt.Nodes()) {
		m.Spend(graph.StepsPerNode)
		mt.lacking[node] = int8(mt.Degree(node))
		for _, a := range mt.From(node) {
			if mt.used[a.Edge] {
				mt.lacking[node]--
			}
		}
		mt.frozen[node] = mt.lacking[node] == 0
	}
	for e, edge := range mt.Edges {
		m.Spend(1)
		if !mt.used[e] && mt.lacking[edge[0]] > 0 && mt.lacking[edge[1]] > 0 {
			mt.used[e] = true
			mt.lacking[edge[0]]--
			mt.lacking[edge[1]]--
		}
	}
	mt.augmentAll(m)
	clear(mt.frozen)
	return mt.augmentAll(m)
}

func (mt *matcher) augmentAll(m *graph.Meter) (short int32, ok bool) {
	ok = true
	for node := range int32(mt.Nodes()) {
		for mt.lacking[node] > 0 && (mt.IsDark(node) || !mt.Checkered) {
			if !mt.augment(node, m) {
				short, ok = node, false
				break
			}
		}
	}
	return short, ok
}

// augment finds the shortest walk from a node, and exchanges its edges.
// If there is none it freezes the nodes that it reached, as no later walk can get anywhere through them either.
func (mt *matcher) augment(start int32, m *graph.Meter) bool {
	mt.number++
	mt.reached[2*start], mt.queue = mt.number, append(mt.queue[:0], 2*start)
	for i := 0; i < len(mt.queue); i++ {
		m.Spend(graph.StepsPerNode)
		at := mt.queue[i]
		node, hasGained := at/2, at&1 == 1
		if hasGained && mt.lacking[node] > 0 && (node != start || mt.lacking[node] > 1) && mt.exchange(2*start, at, m) {
			return true
		}
		for _, a := range mt.From(node) {
			if next := 2*a.To + 1 - at&1; mt.used[a.Edge] == hasGained && mt.reached[next] != mt.number && !mt.frozen[a.To] {
				mt.reached[next], mt.came[next] = mt.number, graph.Arc{Edge: a.Edge, To: at}
				mt.queue = append(mt.queue, next)
			}
		}
	}
	for _, at := range mt.queue {
		mt.frozen[at/2] = true
	}
	return false
}

// exchange turns the used edges of a walk into unused ones, and the other way round.
// It changes nothing and reports false if the walk has gone round an odd cycle, and back along an edge that it came by.
func (mt *matcher) exchange(first, last stop, m *graph.Meter) bool {
	at := last
	for ; at != first && mt.used[mt.came[at].Edge] == (at&1 == 0); at = mt.came[at].To {
		m.Spend(1)
		mt.used[mt.came[at].Edge] = at&1 == 1
	}
	if at == first {
		mt.lacking[first/2]--
		mt.lacking[last/2]--
		return true
	}
	for ; last != at; last = mt.came[last].To {
		mt.used[mt.came[last].Edge] = last&1 == 0
	}
	return false
}
