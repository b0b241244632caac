package flow

import "gridlisp/builtins/grid"

// A graph is a puzzle as the solver and the search states see it. Paths are sets of its edges that share no node.
// The cells are its first nodes, in reading order; a bridge is that node for its lane across, and an extra one for its lane down.
type graph struct {
	shape     grid.Shape
	points    []Point    // by node
	colors    []Cell     // by node: its colour if it is an endpoint, else Empty or Bridge
	ends      [][2]int32 // by colour, from 0
	edges     [][2]int32
	squares   [][4]int32 // the cycles of four edges, each in order around it; opposite edges list their nodes the same way round
	triangles [][3]int32 // the cycles of three edges among hexagons
	checkered bool       // every edge joins a dark node to a light one
	arcs      []arc      // those from node n are arcs[first[n]:first[n+1]]
	first     []int32
}

// An arc is an edge as seen from one of its nodes.
type arc struct{ edge, to int32 }

func (gr *graph) nodes() int { return len(gr.colors) }

func (gr *graph) allNodes() []int32 {
	nodes := make([]int32, gr.nodes())
	for n := range nodes {
		nodes[n] = int32(n)
	}
	return nodes
}

func (gr *graph) from(node int32) []arc { return gr.arcs[gr.first[node]:gr.first[node+1]] }

func (gr *graph) edgesOf(node int32) []int32 {
	edges := make([]int32, 0, 8)
	for _, a := range gr.from(node) {
		edges = append(edges, a.edge)
	}
	return edges
}

// degree returns the number of edges that a node has when a path covers it.
func (gr *graph) degree(node int32) int {
	if gr.colors[node] > Empty {
		return 1
	}
	return 2
}

func (gr *graph) isDark(node int32) bool { return (gr.points[node].X+gr.points[node].Y)&1 == 0 }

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

func newGraph(g Grid, c *census, m *meter) *graph {
	nodes, axes := len(g.Cells)+len(c.bridges), squareAxes
	gr := &graph{shape: g.Shape(), points: make([]Point, 0, nodes), colors: make([]Cell, 0, nodes), checkered: true}
	if gr.shape.IsHex() {
		axes = hexAxes
	}
	junctions := gr.addNodes(g, c, m)
	for _, pair := range c.pairs {
		gr.ends = append(gr.ends, [2]int32{junctions[g.index(pair.ends[0])].across, junctions[g.index(pair.ends[1])].across})
	}
	cells := gr.points[:gr.nodes()-len(c.bridges)]
	gr.edges = make([][2]int32, 0, len(axes)*len(cells))
	for _, p := range cells {
		m.spend(stepsPerNode)
		here := &junctions[g.index(p)]
		for axis, back := range axes {
			if q, ok := gr.shape.Step(p, back); ok && back == grid.Up {
				here.in[axis] = gr.connect(junctions[g.index(q)].down, here.down)
			} else if ok {
				here.in[axis] = gr.connect(junctions[g.index(q)].across, here.across)
			}
		}
	}
	gr.findCycles(junctions, cells, len(axes), m)
	gr.listArcs(m)
	return gr
}

func (gr *graph) addNodes(g Grid, c *census, m *meter) []junction {
	junctions := make([]junction, len(g.Cells))
	for y := range g.Height {
		m.spend(int64(g.Width))
		for x, cell := range g.Cells[y*g.Width:][:g.Width] {
			if node := int32(gr.nodes()); cell != Hole {
				junctions[y*g.Width+x] = junction{node, node, [3]int32{noEdge, noEdge, noEdge}}
				gr.points, gr.colors = append(gr.points, Point{X: x, Y: y}), append(gr.colors, cell)
			}
		}
	}
	for _, p := range c.bridges {
		junctions[g.index(p)].down = int32(gr.nodes())
		gr.points, gr.colors = append(gr.points, p), append(gr.colors, Bridge)
	}
	return junctions
}

func (gr *graph) connect(a, b int32) int32 {
	gr.edges = append(gr.edges, [2]int32{a, b})
	gr.checkered = gr.checkered && gr.isDark(a) != gr.isDark(b)
	return int32(len(gr.edges) - 1)
}

// findCycles lists the squares and triangles that have no bridge.
func (gr *graph) findCycles(junctions []junction, cells []Point, axes int, m *meter) {
	// before returns the edge along an axis that leads to the start of another.
	before := func(edge int32, axis int) int32 {
		if edge == noEdge || min(gr.colors[gr.edges[edge][0]], gr.colors[gr.edges[edge][1]]) == Bridge {
			return noEdge
		}
		return junctions[gr.shape.Index(gr.points[gr.edges[edge][0]])].in[axis]
	}
	startTogether := func(a, b int32) bool { return a != noEdge && b != noEdge && gr.edges[a][0] == gr.edges[b][0] }
	gr.squares = make([][4]int32, 0, axes*(axes-1)/2*len(cells))
	for _, p := range cells {
		m.spend(1)
		in := junctions[gr.shape.Index(p)].in
		for second := 1; second < axes; second++ {
			for first := range second {
				if top, left := before(in[second], first), before(in[first], second); startTogether(top, left) {
					gr.squares = append(gr.squares, [4]int32{top, in[second], in[first], left})
				}
			}
		}
		for last := 1; axes == 3 && last < axes; last++ { // a step along the first axis is one along each of the others
			if other := before(in[last], 3-last); startTogether(other, in[0]) {
				gr.triangles = append(gr.triangles, [3]int32{other, in[last], in[0]})
			}
		}
	}
}

// listArcs sorts the edges by node.
func (gr *graph) listArcs(m *meter) {
	gr.first, gr.arcs = make([]int32, gr.nodes()+1), make([]arc, 2*len(gr.edges))
	for _, edge := range gr.edges {
		gr.first[edge[0]]++
		gr.first[edge[1]]++
	}
	for n := range gr.nodes() {
		gr.first[n+1] += gr.first[n]
	}
	for e, edge := range gr.edges {
		m.spend(1)
		for side, node := range edge {
			gr.first[node]--
			gr.arcs[gr.first[node]] = arc{int32(e), edge[1-side]}
		}
	}
}

// A partition divides nodes into sets that can be merged. Each set is named by its root.
type partition []int32

func newPartition(gr *graph) partition { return gr.allNodes() }

func (p partition) root(n int32) int32 {
	for p[n] != n {
		p[n] = p[p[n]]
		n = p[n]
	}
	return n
}

// merge unites the sets of two nodes, and returns the new root.
func (p partition) merge(a, b int32) int32 {
	a, b = p.root(a), p.root(b)
	p[max(a, b)] = min(a, b)
	return min(a, b)
}
