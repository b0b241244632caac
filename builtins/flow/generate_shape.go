package flow

import (
	"cmp"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// blank returns a grid with all that was asked for but its endpoints, and reports whether it all fitted.
func (gen *generator) blank(width, height int) (Grid, bool) {
	g, _ := Grid{Width: width, Height: height, Cells: make([]Cell, width*height)}.Shaped(grid.Features{Hex: gen.Hex})
	ok := gen.placeBridges(g) && gen.placeHoles(g)
	features := grid.Features{Hex: gen.Hex, Warps: gen.chooseWarps(g)}
	g, _ = g.Shaped(features)
	features.Walls = gen.chooseWalls(g)
	g, _ = g.Shaped(features)
	return g, ok && len(features.Warps) == gen.Warps && len(features.Walls) == gen.Walls
}

// placeBridges scatters the bridges over the inner cells of an empty grid, and reports whether they all fit.
// No other cell may have more than two beside it, as each of them takes one of its edges.
func (gen *generator) placeBridges(g Grid) bool {
	left := gen.Bridges
	beside := make([]int, len(g.Cells))
	for most := 1; most <= 3; most++ { // spread them out while there is room; at 3, anything goes
		for _, i := range gen.random.Perm(len(g.Cells)) {
			gen.meter.Spend(graph.StepsPerNode)
			around := [...]int{i - 1, i + 1, i - g.Width, i + g.Width}
			if left == 0 || g.Cells[i] == Bridge || board.OnEdge(g, g.Shape().Point(i)) ||
				slices.ContainsFunc(around[:], func(n int) bool { return g.Cells[n] == Empty && beside[n] >= most }) {
				continue
			}
			g.Cells[i] = Bridge
			left--
			for _, n := range around {
				beside[n]++
			}
		}
	}
	return left == 0
}

// placeHoles scatters holes that leave the board in one piece and the bridges open, and reports whether they all fit.
func (gen *generator) placeHoles(g Grid) bool {
	left, shape := gen.Holes, g.Shape()
	for before := left + 1; 0 < left && left < before; {
		before = left
		for _, i := range gen.random.Perm(len(g.Cells)) {
			gen.meter.Spend(4 * graph.StepsPerNode)
			p := shape.Point(i)
			isBridge := func(q Point) bool { return g.At(q) == Bridge }
			if left > 0 && g.Cells[i] == Empty && !slices.ContainsFunc(shape.Neighbors(p), isBridge) && canGoRound(g, p) {
				g.Cells[i] = Hole
				left--
			}
		}
	}
	return left == 0
}

// canGoRound reports whether the neighbours of a cell are joined by the ring of cells around it.
func canGoRound(g Grid, p Point) bool {
	shape, runs := g.Shape(), 0
	isCell := func(q Point) bool { return shape.Spans(q) && g.At(q) != Hole }
	ways := shape.Directions()
	for i, d := range ways {
		next := ways[(i+1)%len(ways)]
		if goesOn := isCell(p.Step(next)) && (shape.IsHex() || isCell(p.Step(d).Step(next))); isCell(p.Step(d)) && !goesOn {
			runs++
		}
	}
	return runs <= 1
}

// chooseWarps returns as many of the warps that were asked for as fit.
func (gen *generator) chooseWarps(g Grid) []grid.Edge {
	if gen.Warps == 0 {
		return nil
	}
	warps := board.PossibleWarps(g)
	gen.shuffle(warps)
	return inOrder(g, warps[:min(len(warps), gen.Warps)])
}

// chooseWalls returns as many of the walls that were asked for as fit. They leave the board in one piece,
// since each is on an edge that a random spanning tree can do without.
func (gen *generator) chooseWalls(g Grid) (walls []grid.Edge) {
	if gen.Walls == 0 {
		return nil
	}
	gr := graph.Of(g, gen.meter)
	pieces, free := graph.NewPartition(gr), [][2]int32{}
	for _, e := range gr.Edges {
		if gr.Colors[e[0]] == Bridge || gr.Colors[e[1]] == Bridge || board.IsWarp(gr.Shape, gr.Points[e[0]], gr.Points[e[1]]) {
			pieces.Merge(e[0], e[1])
		} else {
			free = append(free, e)
		}
	}
	for _, i := range gen.random.Perm(len(free)) {
		if e := free[i]; pieces.Root(e[0]) == pieces.Root(e[1]) {
			walls = append(walls, grid.Edge{gr.Points[e[0]], gr.Points[e[1]]})
		} else {
			pieces.Merge(e[0], e[1])
		}
	}
	gen.shuffle(walls)
	return inOrder(g, walls[:min(len(walls), gen.Walls)])
}

func (gen *generator) shuffle(edges []grid.Edge) {
	gen.meter.Spend(int64(len(edges)))
	gen.random.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
}

func inOrder(g Grid, edges []grid.Edge) []grid.Edge {
	slices.SortFunc(edges, func(a, b grid.Edge) int { return cmp.Or(g.Index(a[0])-g.Index(b[0]), g.Index(a[1])-g.Index(b[1])) })
	return edges
}
