package solver

import (
	"math/rand/v2"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// A cover is a set of edges that joins each pair of endpoints by a path, and may have loops besides.
type cover struct {
	*graph.Graph
	used []bool // by edge
}

func newCover(gr *graph.Graph) cover { return cover{gr, make([]bool, len(gr.Edges))} }

func (c cover) paths(m *graph.Meter) []board.Path {
	paths := make([]board.Path, len(c.Ends))
	points := make([]grid.Point, 0, c.Nodes())
	for i, ends := range c.Ends {
		points = append(points, c.Points[ends[0]])
		c.Walk(c.used, ends[0], func(a graph.Arc) {
			m.Spend(1)
			points = append(points, c.Points[a.To])
		})
		n := len(points)
		paths[i], points = board.Path{Color: board.Cell(i + 1), Points: points[:n:n]}, points[n:]
	}
	return paths
}

// draw makes the cover consist of the given paths, which are in the order and direction of Result.Paths.
func (c cover) draw(paths []board.Path, m *graph.Meter) {
	clear(c.used)
	for i, path := range paths {
		node := c.Ends[i][0]
		for _, p := range path.Points[1:] {
			m.Spend(1)
			for _, a := range c.From(node) {
				if c.Points[a.To] == p {
					c.used[a.Edge], node = true, a.To
				}
			}
		}
	}
}

// pieces is the division of a cover's nodes into paths and loops.
type pieces struct {
	graph.Partition
	isPath []bool // by root
}

func (c cover) pieces(m *graph.Meter) pieces {
	p := pieces{graph.NewPartition(c.Graph), make([]bool, c.Nodes())}
	for e, edge := range c.Edges {
		m.Spend(1)
		if c.used[e] {
			p.Merge(edge[0], edge[1])
		}
	}
	for _, ends := range c.Ends {
		p.isPath[p.Root(ends[0])] = true
	}
	return p
}

// facing returns the used sides of a square, if they are just two that face each other. Then a[i] is beside b[i].
func (c cover) facing(square [4]int32) (a, b [2]int32, ok bool) {
	if c.used[square[0]] == c.used[square[1]] || c.used[square[0]] != c.used[square[2]] || c.used[square[1]] != c.used[square[3]] {
		return a, b, false
	}
	if c.used[square[0]] {
		return c.Edges[square[0]], c.Edges[square[2]], true
	}
	return c.Edges[square[1]], c.Edges[square[3]], true
}

// flip exchanges the used and unused sides of a square. If they face each other, every node keeps its degree.
func (c cover) flip(square [4]int32) {
	for _, e := range square {
		c.used[e] = !c.used[e]
	}
}

// splice merges loops into their neighbours for as long as it can, and returns the pieces that are left.
// Where a loop faces another piece across a square, a flip makes them one, and a path keeps its endpoints.
func (c cover) splice(m *graph.Meter) pieces {
	p := c.pieces(m)
	for changed := true; changed; {
		changed = false
		for _, square := range c.Squares {
			m.Spend(1)
			if first, second, ok := c.facing(square); ok {
				if a, b := p.Root(first[0]), p.Root(second[0]); a != b && !(p.isPath[a] && p.isPath[b]) {
					c.flip(square)
					p.isPath[p.Merge(a, b)] = p.isPath[a] || p.isPath[b]
					changed = true
				}
			}
		}
	}
	return p
}

// perturb changes the cover at random without changing which endpoints are joined. Flipping a square between two
// parts of one piece reverses a stretch of it or splits off a loop, which the next splice may put back elsewhere.
func (c cover) perturb(random *rand.Rand, m *graph.Meter) {
	p := c.pieces(m)
	for range len(c.Squares) {
		m.Spend(graph.StepsPerNode)
		square := c.Squares[random.IntN(len(c.Squares))]
		if a, b, ok := c.facing(square); ok && p.Root(a[0]) == p.Root(b[0]) {
			c.flip(square)
		}
	}
}

// key identifies the set of edges.
func (c cover) key(m *graph.Meter) string {
	m.Spend(int64(len(c.used)))
	bits := make([]byte, len(c.used)/8+1)
	for e, used := range c.used {
		if used {
			bits[e/8] |= 1 << (e % 8)
		}
	}
	return string(bits)
}

// loopExits returns, for each piece that is not a path, the edges that lead out of it.
func (c cover) loopExits(p pieces, m *graph.Meter) [][]int32 {
	var exits [][]int32
	number := make([]int32, c.Nodes()) // by root: its place in exits
	for node := range int32(c.Nodes()) {
		m.Spend(1)
		root := p.Root(node)
		if p.isPath[root] {
			continue
		}
		if root == node { // a root is the lowest node of its set, so it comes first
			number[root] = int32(len(exits))
			exits = append(exits, nil)
		}
		for _, a := range c.From(node) {
			if p.Root(a.To) != root {
				exits[number[root]] = append(exits[number[root]], a.Edge)
			}
		}
	}
	return exits
}

// dropLoops leaves only the paths.
func (c cover) dropLoops(m *graph.Meter) {
	p := c.pieces(m)
	for e, edge := range c.Edges {
		c.used[e] = c.used[e] && p.isPath[p.Root(edge[0])]
	}
}
