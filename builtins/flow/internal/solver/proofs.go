package solver

import (
	"cmp"
	"fmt"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// disprove returns a short proof that the grid has no solution, or "" if it finds none.
func disprove(g board.Grid, c *board.Endpoints, gr *graph.Graph, options board.Options, m *graph.Meter) string {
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
	if reason == "" && !options.NoFill && gr.Checkered {
		reason = localParity(gr, m)
	}
	return reason
}

func hasWarps(g board.Grid) bool { return len(g.Shape().Features().Warps) > 0 }

func bridgeOnEdge(g board.Grid, c *board.Endpoints) string {
	for _, p := range c.Bridges {
		if board.OnEdge(g, p) && !hasWarps(g) {
			return fmt.Sprintf("the bridge at %v is on the edge of the grid, so it cannot be crossed both ways", p)
		}
	}
	return ""
}

// obstacles adds to a kind of obstacle those that the shape has.
func obstacles(gr *graph.Graph, kind string) string {
	features := gr.Shape.Features()
	if len(features.Walls) > 0 {
		kind += " or walls"
	}
	if len(features.Holes) > 0 {
		kind += " or holes"
	}
	return kind
}

// deadEnd looks for a node with too few neighbours that it could be joined to.
func deadEnd(gr *graph.Graph, options board.Options, m *graph.Meter) string {
	for node := range int32(gr.Nodes()) {
		m.Spend(graph.StepsPerNode)
		color, ways := gr.Colors[node], 0
		for _, a := range gr.From(node) {
			if other := gr.Colors[a.To]; color <= board.Empty || other <= board.Empty || other == color {
				ways++
			}
		}
		switch {
		case ways >= gr.Degree(node):
		case color > board.Empty:
			return fmt.Sprintf("the endpoint at %v is shut in by %s", gr.Points[node], obstacles(gr, "other colours"))
		case !options.NoFill:
			return fmt.Sprintf("the cell at %v is a dead end, so no path can pass through it", gr.Points[node])
		}
	}
	return ""
}

// cutOff divides the nodes that are not endpoints into connected regions. A path stays within one region,
// which must touch both of its endpoints.
func cutOff(gr *graph.Graph, options board.Options, m *graph.Meter) string {
	regions := graph.NewPartition(gr)
	for _, edge := range gr.Edges {
		m.Spend(1)
		if gr.Colors[edge[0]] <= board.Empty && gr.Colors[edge[1]] <= board.Empty {
			regions.Merge(edge[0], edge[1])
		}
	}
	served := make([]bool, gr.Nodes()) // by root: some path could run through the region
	for _, ends := range gr.Ends {
		m.Spend(4 * graph.StepsPerNode)
		joined := false
		for _, a := range gr.From(ends[0]) {
			joined = joined || a.To == ends[1]
			for _, b := range gr.From(ends[1]) {
				if region := regions.Root(a.To); gr.Colors[a.To] <= board.Empty && region == regions.Root(b.To) {
					joined, served[region] = true, true
				}
			}
		}
		if !joined {
			return fmt.Sprintf("%s cut off the endpoint at %v from its partner at %v", obstacles(gr, "other endpoints"), gr.Points[ends[0]], gr.Points[ends[1]])
		}
	}
	for node := range int32(gr.Nodes()) {
		if !options.NoFill && gr.Colors[node] <= board.Empty && regions[node] == node && !served[node] {
			return fmt.Sprintf("no path can pass through the cell at %v", gr.Points[node])
		}
	}
	return ""
}

// crossingOnEdge looks for two colours whose endpoints alternate around the edge of a grid without bridges or warps.
// The path of one divides the grid, and leaves an endpoint of the other on each side.
func crossingOnEdge(g board.Grid, c *board.Endpoints) string {
	if len(c.Bridges) > 0 || hasWarps(g) || g.Width == 1 || g.Height == 1 {
		return ""
	}
	var waiting []board.Cell // colours met once; they must be met again in reverse order, like brackets
	met := make([]bool, len(c.Pairs)+1)
	p := grid.Point{}
	for _, step := range [...]grid.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		for ; g.Shape().Spans(grid.Point{X: p.X + step.X, Y: p.Y + step.Y}); p = (grid.Point{X: p.X + step.X, Y: p.Y + step.Y}) {
			color := g.At(p)
			if color <= board.Empty || !board.OnEdge(g, c.Pairs[color-1].Ends[0]) || !board.OnEdge(g, c.Pairs[color-1].Ends[1]) {
				continue
			}
			if !met[color] {
				met[color], waiting = true, append(waiting, color)
				continue
			}
			last := waiting[len(waiting)-1]
			if last != color {
				return fmt.Sprintf("the paths from %v and from %v would have to cross, because their endpoints alternate around the edge of the grid",
					c.Pairs[color-1].Ends[0], c.Pairs[last-1].Ends[0])
			}
			waiting = waiting[:len(waiting)-1]
		}
	}
	return ""
}

// wrongParity colours the grid like a checkerboard. Each step of a path joins a dark cell to a light one, so the
// two kinds must have equally many edges: one for an endpoint, four for a bridge, and two for any other cell.
// A warp or a slanting step between cells of one shade, where there are any, can make up two of the difference.
func wrongParity(gr *graph.Graph) string {
	surplus := 0
	for node := range int32(gr.Nodes()) {
		if gr.IsDark(node) {
			surplus += gr.Degree(node)
		} else {
			surplus -= gr.Degree(node)
		}
	}
	for _, edge := range gr.Edges {
		if isDark := gr.IsDark(edge[0]); surplus != 0 && isDark == gr.IsDark(edge[1]) && isDark == (surplus > 0) {
			surplus -= 2 * cmp.Compare(surplus, 0)
		}
	}
	if surplus == 0 {
		return ""
	}
	exception := ""
	if !gr.Checkered {
		exception = " but for a few steps"
	}
	return fmt.Sprintf("parity: on a checkerboard every path alternates between dark and light cells%s, "+
		"and paths between these endpoints would leave at least %d of one shade uncovered", exception, max(surplus, -surplus)/2)
}

// localParity applies the argument of wrongParity to every part of the grid at once, by matching.
func localParity(gr *graph.Graph, m *graph.Meter) string {
	if node, ok := newMatcher(newCover(gr)).complete(m); !ok {
		return fmt.Sprintf("the cells cannot all be covered, whatever the colours: those around %v have too few neighbours to go round", gr.Points[node])
	}
	return ""
}
