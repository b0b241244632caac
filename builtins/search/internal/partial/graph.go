// Package partial is a Flow grid part of the way to a solution, as a general search sees it.
//
// Each colour's path grows from its first endpoint; its tip is the head, and its other
// endpoint the goal. A state's successors all extend one colour, the one with the fewest
// ways on. Every solution extends that colour somehow, so none is lost, and each is reached
// once. A successor is left out only when it provably leads to no solution (prune.go).
package partial

import "gridlisp/builtins/flow"

// A Direction is up, right, down or left, numbered from 0 in that order.
type Direction int

// Step returns the cell beside p in direction d.
func (d Direction) Step(p flow.Point) flow.Point {
	return flow.Point{X: p.X + [...]int{0, 1, 0, -1}[d], Y: p.Y + [...]int{-1, 0, 1, 0}[d]}
}

func (d Direction) isVertical() bool { return d%2 == 0 }

// A spot is room for one path: a cell, or one of the two lanes of a bridge.
type spot = int32

const nowhere spot = -1

// A graph is what all the states of a grid share. Colours are numbered from 0 here.
type graph struct {
	grid          flow.Grid
	fill          bool
	points        []flow.Point // by spot
	beside        [][4]spot    // by spot and Direction
	starts, goals []spot       // by colour
	survey        survey
}

func newGraph(grid flow.Grid, options flow.Options) *graph {
	g := &graph{grid: grid, fill: !options.NoFill}
	for i := range grid.Cells {
		g.points = append(g.points, flow.Point{X: i % grid.Width, Y: i / grid.Width})
	}
	g.starts, g.goals = make([]spot, grid.Colors()), make([]spot, grid.Colors())
	// A bridge's own spot is its lane across; its lane down comes after all the cells.
	laneDown := map[flow.Point]spot{}
	for i, cell := range grid.Cells {
		if cell == flow.Bridge {
			laneDown[g.points[i]] = spot(len(g.points))
			g.points = append(g.points, g.points[i])
		} else if cell != flow.Empty {
			g.starts[cell-1], g.goals[cell-1] = g.goals[cell-1], spot(i)
		}
	}
	spotAt := func(p flow.Point, d Direction) spot {
		switch {
		case !grid.Contains(p):
			return nowhere
		case grid.At(p) == flow.Bridge && d.isVertical():
			return laneDown[p]
		}
		return spot(p.Y*grid.Width + p.X)
	}
	g.beside = make([][4]spot, len(g.points))
	for s, p := range g.points {
		for d := range Direction(4) {
			g.beside[s][d] = nowhere
			if spotAt(p, d) == spot(s) {
				g.beside[s][d] = spotAt(d.Step(p), d)
			}
		}
	}
	return g
}

// distance returns the fewest steps between two spots on an empty grid.
func (g *graph) distance(from, to spot) int {
	a, b := g.points[from], g.points[to]
	return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y)
}
