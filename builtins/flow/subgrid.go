package flow

import (
	"slices"

	"gridlisp/builtins/grid"
)

// bounds returns the top left and bottom right corners of the smallest rectangle that holds some nodes.
func (s *searchSpace) bounds(nodes []node) (low, high Point) {
	low, high = s.Points[nodes[0]], s.Points[nodes[0]]
	for _, at := range nodes {
		p := s.Points[at]
		low, high = Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	if s.Shape.IsHex() {
		low.X &^= 1 // so that the same columns are the higher ones
	}
	return low, high
}

// subgrid returns the rectangle from low to high as a puzzle of its own, which has only the free nodes and the pairs of endpoints.
func (s *searchSpace) subgrid(free []node, pairs [][2]node, low, high Point) Grid {
	g, _ := NewGrid(high.X-low.X+1, high.Y-low.Y+1)
	g.Cells = slices.Repeat([]Cell{Hole}, len(g.Cells))
	pointOf := func(at node) Point { return Point{X: s.Points[at].X - low.X, Y: s.Points[at].Y - low.Y} }
	kept := map[node]bool{}
	for _, at := range free {
		if kept[at] = true; g.At(pointOf(at)) == Empty { // the other lane is kept too
			g.Set(pointOf(at), Bridge)
		} else {
			g.Set(pointOf(at), Empty)
		}
	}
	nodes := slices.Clone(free)
	for i, ends := range pairs {
		for _, at := range ends {
			kept[at], nodes = true, append(nodes, at)
			g.Set(pointOf(at), Cell(i+1))
		}
	}
	features := grid.Features{Hex: s.Shape.IsHex()}
	open := make([]uint8, len(g.Cells)) // by cell, a bit for each direction in which it is joined
	for _, at := range nodes {
		for verb, d := range s.Shape.Directions() {
			if next := s.beside[at][verb]; kept[next] {
				open[g.Index(pointOf(at))] |= 1 << d
				if s.Shape.HasWarp(s.Points[at], d) && d < d.Opposite() {
					features.Warps = append(features.Warps, grid.Edge{pointOf(at), pointOf(next)})
				}
			}
		}
	}
	for _, at := range nodes {
		for _, d := range s.Shape.Directions() {
			if p, q := pointOf(at), pointOf(at).Step(d); g.Contains(q) && g.At(q) != Hole && open[g.Index(p)]>>d&1 == 0 {
				features.Walls = append(features.Walls, grid.Edge{p, q})
			}
		}
	}
	g, _ = g.Shaped(features) // they are all taken from a shape that had them
	return g
}
