package flow

import "gridlisp/builtins/grid"

// A graph is a puzzle as the solver and the search states see it. Paths are sets of its edges that share no node.
// Each cell is the node of the same index; a bridge is that node for its lane across, and an extra one for its lane down.
type graph struct {
	shape   grid.Shape
	points  []Point    // by node
	colors  []Cell     // by node: its colour if it is an endpoint, else Empty or Bridge
	ends    [][2]int32 // by colour, from 0
	edges   [][2]int32
	squares [][4]int32 // the cycles of four edges, each in order around it; opposite edges list their nodes the same way round
	arcs    []arc      // those from node n are arcs[first[n]:first[n+1]]
	first   []int32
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

// degree returns the number of edges that a node has when a path covers it.
func (gr *graph) degree(node int32) int {
	if gr.colors[node] > Empty {
		return 1
	}
	return 2
}

func newGraph(g Grid, c *census, m *meter) *graph {
	nodes := len(g.Cells) + len(c.bridges)
	gr := &graph{
		shape:   g.Shape(),
		points:  make([]Point, 0, nodes),
		colors:  append(make([]Cell, 0, nodes), g.Cells...),
		edges:   make([][2]int32, 0, 2*len(g.Cells)),
		squares: make([][4]int32, 0, len(g.Cells)),
	}
	for _, pair := range c.pairs {
		gr.ends = append(gr.ends, [2]int32{int32(g.Shape().Index(pair.ends[0])), int32(g.Shape().Index(pair.ends[1]))})
	}
	// By column, for the last cell seen there: its node for going down, and its edges to the west and north.
	type seen struct{ lane, west, north int32 }
	columns := make([]seen, g.Width)
	for y := range g.Height {
		for x := range g.Width {
			m.spend(stepsPerNode)
			node := int32(len(gr.points))
			gr.points = append(gr.points, Point{X: x, Y: y})
			above, here := columns[x], seen{lane: node}
			if g.Cells[node] == Bridge {
				here.lane = int32(len(gr.colors))
				gr.colors = append(gr.colors, Bridge)
			}
			if x > 0 {
				here.west = gr.connect(node-1, node)
			}
			if y > 0 {
				here.north = gr.connect(above.lane, here.lane)
			}
			if x > 0 && y > 0 && !blockHasBridge(g, int(node)) {
				gr.squares = append(gr.squares, [4]int32{above.west, here.north, here.west, columns[x-1].north})
			}
			columns[x] = here
		}
	}
	gr.points = append(gr.points, c.bridges...)
	gr.listArcs(m)
	return gr
}

func blockHasBridge(g Grid, bottomRight int) bool {
	top := bottomRight - g.Width
	return min(g.Cells[top-1], g.Cells[top], g.Cells[bottomRight-1], g.Cells[bottomRight]) == Bridge
}

func (gr *graph) connect(a, b int32) int32 {
	gr.edges = append(gr.edges, [2]int32{a, b})
	return int32(len(gr.edges) - 1)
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
