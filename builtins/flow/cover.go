package flow

import "math/rand/v2"

// A cover is a set of edges that joins each pair of endpoints by a path, and may have loops besides.
type cover struct {
	*graph
	used []bool // by edge
}

func newCover(gr *graph) cover { return cover{gr, make([]bool, len(gr.edges))} }

// walk calls visit with each arc of the path from an endpoint, and returns the node where the path stops.
func (c cover) walk(node int32, visit func(arc)) int32 {
	for came, moved := int32(-1), true; moved; {
		moved = false
		for _, a := range c.from(node) {
			if c.used[a.edge] && a.edge != came {
				visit(a)
				node, came, moved = a.to, a.edge, true
				break
			}
		}
	}
	return node
}

func (c cover) paths(m *meter) []Path {
	paths := make([]Path, len(c.ends))
	points := make([]Point, 0, c.nodes())
	for i, ends := range c.ends {
		points = append(points, c.points[ends[0]])
		c.walk(ends[0], func(a arc) {
			m.spend(1)
			points = append(points, c.points[a.to])
		})
		n := len(points)
		paths[i], points = Path{Cell(i + 1), points[:n:n]}, points[n:]
	}
	return paths
}

// draw makes the cover consist of the given paths, which are in the order and direction of Result.Paths.
func (c cover) draw(paths []Path, m *meter) {
	clear(c.used)
	for i, path := range paths {
		node := c.ends[i][0]
		for _, p := range path.Points[1:] {
			m.spend(1)
			for _, a := range c.from(node) {
				if c.points[a.to] == p {
					c.used[a.edge], node = true, a.to
				}
			}
		}
	}
}

// pieces is the division of a cover's nodes into paths and loops.
type pieces struct {
	partition
	isPath []bool // by root
}

func (c cover) pieces(m *meter) pieces {
	p := pieces{newPartition(c.graph), make([]bool, c.nodes())}
	for e, edge := range c.edges {
		m.spend(1)
		if c.used[e] {
			p.merge(edge[0], edge[1])
		}
	}
	for _, ends := range c.ends {
		p.isPath[p.root(ends[0])] = true
	}
	return p
}

// facing returns the used sides of a square, if they are just two that face each other. Then a[i] is beside b[i].
func (c cover) facing(square [4]int32) (a, b [2]int32, ok bool) {
	if c.used[square[0]] == c.used[square[1]] || c.used[square[0]] != c.used[square[2]] || c.used[square[1]] != c.used[square[3]] {
		return a, b, false
	}
	if c.used[square[0]] {
		return c.edges[square[0]], c.edges[square[2]], true
	}
	return c.edges[square[1]], c.edges[square[3]], true
}

// flip exchanges the used and unused sides of a square. If they face each other, every node keeps its degree.
func (c cover) flip(square [4]int32) {
	for _, e := range square {
		c.used[e] = !c.used[e]
	}
}

// splice merges loops into their neighbours for as long as it can, and returns the pieces that are left.
// Where a loop faces another piece across a square, a flip makes them one, and a path keeps its endpoints.
func (c cover) splice(m *meter) pieces {
	p := c.pieces(m)
	for changed := true; changed; {
		changed = false
		for _, square := range c.squares {
			m.spend(1)
			if first, second, ok := c.facing(square); ok {
				if a, b := p.root(first[0]), p.root(second[0]); a != b && !(p.isPath[a] && p.isPath[b]) {
					c.flip(square)
					p.isPath[p.merge(a, b)] = p.isPath[a] || p.isPath[b]
					changed = true
				}
			}
		}
	}
	return p
}

// shake changes the cover at random without changing which endpoints are joined. Flipping a square between two
// parts of one piece reverses a stretch of it or splits off a loop, which the next splice may put back elsewhere.
func (c cover) shake(random *rand.Rand, m *meter) {
	p := c.pieces(m)
	for range len(c.squares) {
		m.spend(stepsPerNode)
		square := c.squares[random.IntN(len(c.squares))]
		if a, b, ok := c.facing(square); ok && p.root(a[0]) == p.root(b[0]) {
			c.flip(square)
		}
	}
}

// key identifies the set of edges.
func (c cover) key(m *meter) string {
	m.spend(int64(len(c.used)))
	bits := make([]byte, len(c.used)/8+1)
	for e, used := range c.used {
		if used {
			bits[e/8] |= 1 << (e % 8)
		}
	}
	return string(bits)
}

// loopExits returns, for each piece that is not a path, the edges that lead out of it.
func (c cover) loopExits(p pieces, m *meter) [][]int32 {
	var exits [][]int32
	number := make([]int32, c.nodes()) // by root: its place in exits
	for node := range int32(c.nodes()) {
		m.spend(1)
		root := p.root(node)
		if p.isPath[root] {
			continue
		}
		if root == node { // a root is the lowest node of its set, so it comes first
			number[root] = int32(len(exits))
			exits = append(exits, nil)
		}
		for _, a := range c.from(node) {
			if p.root(a.to) != root {
				exits[number[root]] = append(exits[number[root]], a.edge)
			}
		}
	}
	return exits
}

// dropLoops leaves only the paths.
func (c cover) dropLoops(m *meter) {
	p := c.pieces(m)
	for e, edge := range c.edges {
		c.used[e] = c.used[e] && p.isPath[p.root(edge[0])]
	}
}
