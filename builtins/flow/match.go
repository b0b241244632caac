package flow

// A matcher changes a set of edges until every node has its full degree, without regard to colours or loops.
//
// Where every edge joins a dark node to a light one, this is bipartite matching. Take a walk from a dark node that
// lacks an edge to a light one that lacks an edge, along unused and used edges in turn. Exchanging the two kinds
// gives each end one edge more, and changes no other degree. If some dark node lacks an edge and has no such walk,
// no set of edges gives every node its degree. On any other graph the same walks are tried from every node,
// but some are missed, so a failure proves nothing.
type matcher struct {
	cover
	lacking []int8  // by node
	frozen  []bool  // by node: walks keep off it
	came    []arc   // by node, if reached: the way back to the start of the walk
	reached []int32 // by node: the last search that reached it
	number  int32   // of the current search
	queue   []int32
}

func newMatcher(c cover) *matcher {
	n := c.nodes()
	return &matcher{cover: c, lacking: make([]int8, n), frozen: make([]bool, n), came: make([]arc, n), reached: make([]int32, n)}
}

// complete gives every node its degree, disturbing the nodes that have it already only where it must.
// If that is impossible it returns a node that is left short, and false. A checkered grid must have the right parity.
func (mt *matcher) complete(m *meter) (int32, bool) {
	for node := range int32(mt.nodes()) {
		m.spend(stepsPerNode)
		mt.lacking[node] = int8(mt.degree(node))
		for _, a := range mt.from(node) {
			if mt.used[a.edge] {
				mt.lacking[node]--
			}
		}
		mt.frozen[node] = mt.lacking[node] == 0
	}
	for e, edge := range mt.edges {
		m.spend(1)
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

func (mt *matcher) augmentAll(m *meter) (short int32, ok bool) {
	ok = true
	for node := range int32(mt.nodes()) {
		for mt.lacking[node] > 0 && (mt.isDark(node) || !mt.checkered) {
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
func (mt *matcher) augment(start int32, m *meter) bool {
	mt.number++
	mt.reached[start], mt.queue = mt.number, append(mt.queue[:0], start)
	for i := 0; i < len(mt.queue); i++ {
		m.spend(stepsPerNode)
		node := mt.queue[i]
		gains := node == start || mt.used[mt.came[node].edge] // the walk goes on by an unused edge
		if !gains && mt.lacking[node] > 0 {
			mt.lacking[start]--
			mt.lacking[node]--
			for ; node != start; node = mt.came[node].to {
				mt.used[mt.came[node].edge] = !mt.used[mt.came[node].edge]
			}
			return true
		}
		for _, a := range mt.from(node) {
			if mt.used[a.edge] != gains && mt.reached[a.to] != mt.number && !mt.frozen[a.to] {
				mt.reached[a.to], mt.came[a.to] = mt.number, arc{a.edge, node}
				mt.queue = append(mt.queue, a.to)
			}
		}
	}
	for _, node := range mt.queue {
		mt.frozen[node] = true
	}
	return false
}
