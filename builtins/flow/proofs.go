package flow

import (
	"cmp"
	"fmt"
)

// disprove returns a short proof that the grid has no solution, or "" if it finds none.
func disprove(g Grid, c *census, gr *graph, options Options, m *meter) string {
	reason := ""
	if !options.NoFill {
		reason = bridgeOnEdge(g, c)
	}
	if reason == "" {
		reason = deadEnd(gr, options, m)
	}
	if reason == "" {
		reason = cutOff(gr, options, m)
	}
	if reason == "" {
		reason = crossingOnEdge(g, c)
	}
	if reason == "" && !options.NoFill {
		reason = wrongParity(gr)
	}
	if reason == "" && !options.NoFill && gr.checkered {
		reason = localParity(gr, m)
	}
	return reason
}

func onEdge(g Grid, p Point) bool {
	return p.X == 0 || p.Y == 0 || p.X == g.Width-1 || p.Y == g.Height-1
}

func hasWarps(g Grid) bool { return len(g.Shape().Features().Warps) > 0 }

func bridgeOnEdge(g Grid, c *census) string {
	for _, p := range c.bridges {
		if onEdge(g, p) && !hasWarps(g) {
			return fmt.Sprintf("the bridge at %v is on the edge of the grid, so it cannot be crossed both ways", p)
		}
	}
	return ""
}

// obstacles adds to a kind of obstacle those that the shape has.
func (gr *graph) obstacles(kind string) string {
	features := gr.shape.Features()
	if len(features.Walls) > 0 {
		kind += " or walls"
	}
	if len(features.Holes) > 0 {
		kind += " or holes"
	}
	return kind
}

// deadEnd looks for a node with too few neighbours that it could be joined to.
func deadEnd(gr *graph, options Options, m *meter) string {
	for node := range int32(gr.nodes()) {
		m.spend(stepsPerNode)
		color, ways := gr.colors[node], 0
		for _, a := range gr.from(node) {
			if other := gr.colors[a.to]; color <= Empty || other <= Empty || other == color {
				ways++
			}
		}
		switch {
		case ways >= gr.degree(node):
		case color > Empty:
			return fmt.Sprintf("the endpoint at %v is shut in by %s", gr.points[node], gr.obstacles("other colours"))
		case !options.NoFill:
			return fmt.Sprintf("the cell at %v is a dead end, so no path can pass through it", gr.points[node])
		}
	}
	return ""
}

// cutOff divides the nodes that are not endpoints into connected regions. A path stays within one region,
// which must touch both of its endpoints.
func cutOff(gr *graph, options Options, m *meter) string {
	regions := newPartition(gr)
	for _, edge := range gr.edges {
		m.spend(1)
		if gr.colors[edge[0]] <= Empty && gr.colors[edge[1]] <= Empty {
			regions.merge(edge[0], edge[1])
		}
	}
	served := make([]bool, gr.nodes()) // by root: some path could run through the region
	for _, ends := range gr.ends {
		m.spend(4 * stepsPerNode)
		joined := false
		for _, a := range gr.from(ends[0]) {
			joined = joined || a.to == ends[1]
			for _, b := range gr.from(ends[1]) {
				if region := regions.root(a.to); gr.colors[a.to] <= Empty && region == regions.root(b.to) {
					joined, served[region] = true, true
				}
			}
		}
		if !joined {
			return fmt.Sprintf("%s cut off the endpoint at %v from its partner at %v", gr.obstacles("other endpoints"), gr.points[ends[0]], gr.points[ends[1]])
		}
	}
	for node := range int32(gr.nodes()) {
		if !options.NoFill && gr.colors[node] <= Empty && regions[node] == node && !served[node] {
			return fmt.Sprintf("no path can pass through the cell at %v", gr.points[node])
		}
	}
	return ""
}

// crossingOnEdge looks for two colours whose endpoints alternate around the edge of a grid without bridges or warps.
// The path of one divides the grid, and leaves an endpoint of the other on each side.
func crossingOnEdge(g Grid, c *census) string {
	if len(c.bridges) > 0 || hasWarps(g) || g.Width == 1 || g.Height == 1 {
		return ""
	}
	var waiting []Cell // colours met once; they must be met again in reverse order, like brackets
	met := make([]bool, len(c.pairs)+1)
	p := Point{}
	for _, step := range [...]Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		for ; g.Shape().Spans(Point{X: p.X + step.X, Y: p.Y + step.Y}); p = (Point{X: p.X + step.X, Y: p.Y + step.Y}) {
			color := g.At(p)
			if color <= Empty || !onEdge(g, c.pairs[color-1].ends[0]) || !onEdge(g, c.pairs[color-1].ends[1]) {
				continue
			}
			if !met[color] {
				met[color], waiting = true, append(waiting, color)
				continue
			}
			last := waiting[len(waiting)-1]
			if last != color {
				return fmt.Sprintf("the paths from %v and from %v would have to cross, because their endpoints alternate around the edge of the grid",
					c.pairs[color-1].ends[0], c.pairs[last-1].ends[0])
			}
			waiting = waiting[:len(waiting)-1]
		}
	}
	return ""
}

// wrongParity colours the grid like a checkerboard. Each step of a path joins a dark cell to a light one, so the
// two kinds must have equally many edges: one for an endpoint, four for a bridge, and two for any other cell.
// A warp or a slanting step between cells of one shade, where there are any, can make up two of the difference.
func wrongParity(gr *graph) string {
	surplus := 0
	for node := range int32(gr.nodes()) {
		if gr.isDark(node) {
			surplus += gr.degree(node)
		} else {
			surplus -= gr.degree(node)
		}
	}
	for _, edge := range gr.edges {
		if isDark := gr.isDark(edge[0]); surplus != 0 && isDark == gr.isDark(edge[1]) && isDark == (surplus > 0) {
			surplus -= 2 * cmp.Compare(surplus, 0)
		}
	}
	if surplus == 0 {
		return ""
	}
	exception := ""
	if !gr.checkered {
		exception = " but for a few steps"
	}
	return fmt.Sprintf("parity: on a checkerboard every path alternates between dark and light cells%s, "+
		"and paths between these endpoints would leave at least %d of one shade uncovered", exception, max(surplus, -surplus)/2)
}

// localParity applies the argument of wrongParity to every part of the grid at once, by matching.
func localParity(gr *graph, m *meter) string {
	if node, ok := newMatcher(newCover(gr)).complete(m); !ok {
		return fmt.Sprintf("the cells cannot all be covered, whatever the colours: those around %v have too few neighbours to go round", gr.points[node])
	}
	return ""
}
