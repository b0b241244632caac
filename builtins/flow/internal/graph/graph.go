// Package graph is a Flow grid as nodes and edges, and what the solver, the generator and the search states
// all do with those: counting their work (meter.go), and covering them with random paths (pathcover.go).
package graph

import (
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
)

// A Graph is a puzzle as the solver and the search states see it. Paths are sets of its edges that share no node.
// The cells are its first nodes, in reading order; a bridge is that node for its lane across, and an extra one for its lane down.
type Graph struct {
	Shape     grid.Shape
	Points    []grid.Point // by node
	Colors    []board.Cell // by node: its colour if it is an endpoint, else Empty or Bridge
	Ends      [][2]int32   // by colour, from 0
	Edges     [][2]int32
	Squares   [][4]int32 // the cycles of four edges, each in order around it; opposite edges list their nodes the same way round
	Triangles [][3]int32 // the cycles of three edges among hexagons
	Checkered bool       // every edge joins a dark node to a light one
	arcs      []Arc      // those from node n are arcs[first[n]:first[n+1]]
	first     []int32
}

// An Arc is an edge as seen from one of its nodes.
type Arc struct{ Edge, To int32 }

func (gr *Graph) Nodes() int { return len(gr.Colors) }

func (gr *Graph) AllNodes() []int32 {
	nodes := make([]int32, gr.Nodes())
	for n := range nodes {
		nodes[n] = int32(n)
	}
	return nodes
}

func (gr *Graph) From(node int32) []Arc { return gr.arcs[gr.first[node]:gr.first[node+1]] }

func (gr *Graph) EdgesOf(node int32) []int32 {
	edges := make([]int32, 0, 8)
	for _, a := range gr.From(node) {
		edges = append(edges, a.Edge)
	}
	return edges
}

// Degree returns the number of edges that a node has when a path covers it.
func (gr *Graph) Degree(node int32) int {
	if gr.Colors[node] > board.Empty {
		return 1
	}
	return 2
}

func (gr *Graph) IsDark(node int32) bool { return (gr.Points[node].X+gr.Points[node].Y)&1 == 0 }

// A junction is a place of the grid while its graph is built.
type junction struct {
	across, down int32    // its nodes, which differ only on a bridge
	in           [3]int32 // by axis: the edge from the cell before it, or noEdge
}

const noEdge = -1

// The axes of each tiling, as the directions that lead back along them. The second is the lane down.
var (
	squareAxes = []grid.Direction{grid.Left, grid.Up}
	hexAxes    = []grid.Direction{grid.UpLeft, grid.Up, grid.DownLeft}
)

func New(g board.Grid, c *board.Endpoints, m *Meter) *Graph {
	nodes, axes := len(g.Cells)+len(c.Bridges), squareAxes
	gr := &Graph{Shape: g.Shape(), Points: make([]grid.Point, 0, nodes), Colors: make([]board.Cell, 0, nodes), Checkered: true}
	if gr.Shape.IsHex() {
		axes = hexAxes
	}
	junctions := gr.addNodes(g, c, m)
	for _, pair := range c.Pairs {
		gr.Ends = append(gr.Ends, [2]int32{junctions[g.Index(pair.Ends[0])].across, junctions[g.Index(pair.Ends[1])].across})
	}
	cells := gr.Points[:gr.Nodes()-len(c.Bridges)]
	gr.Edges = make([][2]int32, 0, len(axes)*len(cells))
	for _, p := range cells {
		m.Spend(StepsPerNode)
		here := &junctions[g.Index(p)]
		for axis, back := range axes {
			if q, ok := gr.Shape.Step(p, back); ok && back == grid.Up {
				here.in[axis] = gr.connect(junctions[g.Index(q)].down, here.down)
			} else if ok {
				here.in[axis] = gr.connect(junctions[g.Index(q)].across, here.across)
			}
		}
	}
	gr.findCycles(junctions, cells, len(axes), m)
	gr.listArcs(m)
	return gr
}

func (gr *Graph) addNodes(g board.Grid, c *board.Endpoints, m *Meter) []junction {
	junctions := make([]junction, len(g.Cells))
	for y := range g.Height {
		m.Spend(int64(g.Width))
		for x, cell := range g.Cells[y*g.Width:][:g.Width] {
			if node := int32(gr.Nodes()); cell != board.Hole {
				junctions[y*g.Width+x] = junction{node, node, [3]int32{noEdge, noEdge, noEdge}}
				gr.Points, gr.Colors = append(gr.Points, grid.Point{X: x, Y: y}), append(gr.Colors, cell)
			}
		}
	}
	for _, p := range c.Bridges {
		junctions[g.Index(p)].down = int32(gr.Nodes())
		gr.Points, gr.Colors = append(gr.Points, p), append(gr.Colors, board.Bridge)
	}
	return junctions
}

func (gr *Graph) connect(a, b int32) int32 {
	gr.Edges = append(gr.Edges, [2]int32{a, b})
	gr.Checkered = gr.Checkered && gr.IsDark(a) != gr.IsDark(b)
	return int32(len(gr.Edges) - 1)
}

// findCycles lists the squares and triangles that have no bridge.
func (gr *Graph) findCycles(junctions []junction, cells []grid.Point, axes int, m *Meter) {
	// before returns the edge along an axis that leads to the start of another.
	before := func(edge int32, axis int) int32 {
		if edge == noEdge || min(gr.Colors[gr.Edges[edge][0]], gr.Colors[gr.Edges[edge][1]]) == board.Bridge {
			return noEdge
		}
		return junctions[gr.Shape.Index(gr.Points[gr.Edges[edge][0]])].in[axis]
	}
	startTogether := func(a, b int32) bool { return a != noEdge && b != noEdge && gr.Edges[a][0] == gr.Edges[b][0] }
	gr.Squares = make([][4]int32, 0, axes*(axes-1)/2*len(cells))
	for _, p := range cells {
		m.Spend(1)
		in := junctions[gr.Shape.Index(p)].in
		for second := 1; second < axes; second++ {
			for first := range second {
				if top, left := before(in[second], first), before(in[first], second); startTogether(top, left) {
					gr.Squares = append(gr.Squares, [4]int32{top, in[second], in[first], left})
				}
			}
		}
		for last := 1; axes == 3 && last < axes; last++ { // a step along the first axis is one along each of the others
			if other := before(in[last], 3-last); startTogether(other, in[0]) {
				gr.Triangles = append(gr.Triangles, [3]int32{other, in[last], in[0]})
			}
		}
	}
}

// listArcs sorts the edges by node.
func (gr *Graph) listArcs(m *Meter) {
	gr.first, gr.arcs = make([]int32, gr.Nodes()+1), make([]Arc, 2*len(gr.Edges))
	for _, edge := range gr.Edges {
		gr.first[edge[0]]++
		gr.first[edge[1]]++
	}
	for n := range gr.Nodes() {
		gr.first[n+1] += gr.first[n]
	}
	for e, edge := range gr.Edges {
		m.Spend(1)
		for side, node := range edge {
			gr.first[node]--
			gr.arcs[gr.first[node]] = Arc{int32(e), edge[1-side]}
		}
	}
}

// A Partition divides nodes into sets that can be merged. Each set is named by its root.
type Partition []int32

func NewPartition(gr *Graph) Partition { return gr.AllNodes() }

func (p Partition) Root(n int32) int32 {
	for p[n] != n {
		p[n] = p[p[n]]
		n = p[n]
	}
	return n
}

// Merge unites the sets of two nodes, and returns the new root.
func (p Partition) Merge(a, b int32) int32 {
	a, b = p.Root(a), p.Root(b)
	p[max(a, b)] = min(a, b)
	return min(a, b)
}

// Walk calls visit with each arc of the path of used edges from an endpoint, and returns the node where the path stops.
func (gr *Graph) Walk(used []bool, node int32, visit func(Arc)) int32 {
	for came, moved := int32(-1), true; moved; {
		moved = false
		for _, a := range gr.From(node) {
			if used[a.Edge] && a.Edge != came {
				visit(a)
				node, came, moved = a.To, a.Edge, true
				break
			}
		}
	}
	return node
}

// Of returns the graph of a grid that is known to be valid.
func Of(g board.Grid, m *Meter) *Graph {
	var c board.Endpoints
	_ = c.Scan(g)
	return New(g, &c, m)
}

// Corners returns the nodes of a square, such that side i joins corner i to the next.
func (gr *Graph) Corners(square [4]int32) [4]int32 {
	top, bottom := gr.Edges[square[0]], gr.Edges[square[2]]
	return [4]int32{top[0], top[1], bottom[1], bottom[0]}
}
