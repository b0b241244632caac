// Package board is a Flow grid and its rules: what makes it well formed, and which paths solve it.
package board

import (
	"fmt"
	"slices"

	"gridlisp/builtins/grid"
)

// A Cell is Empty, a Bridge, a Hole, or an endpoint of a colour. Colours are numbered from 1, without gaps.
type Cell int32

// The cells that are not endpoints.
const (
	Empty  Cell = 0
	Bridge Cell = -1
	Hole   Cell = -2 // only in a grid that Shaped has returned
)

// How text writes a bridge and a hole.
const BridgeMark, HoleMark = "+", "#"

// A Point is the place of a cell, counted from 0 at the top left.
type Point = grid.Point

// A Path runs from one endpoint of its colour to the other, and lists the bridges it crosses.
type Path struct {
	Color  Cell
	Points []Point
}

// A Grid is a puzzle. Cells holds its rows one after another, from the top.
// A literal is a plain rectangle of squares, and Shaped gives it any other shape.
type Grid struct {
	Width, Height int
	Cells         []Cell
	NoFill        bool // cells may stay empty, unless the Options say Fill

	shape *grid.Shape // nil if it is plain
}

// Options chooses the rules. The zero value leaves them to the grid.
type Options struct {
	NoFill bool // cells may stay empty and bridges uncrossed, as in classic Numberlink
	Fill   bool // they may not, even if the puzzle says so; NoFill comes first
}

// NewGrid returns a grid of empty cells, or a *GridError if no grid may have that size.
func NewGrid(width, height int) (Grid, error) {
	if err := ValidateSize(width, height); err != nil {
		return Grid{}, err
	}
	return Grid{Width: width, Height: height, Cells: make([]Cell, width*height)}, nil
}

// Shaped returns a copy of the grid with these features in place of its own, or an error that names one that does not fit.
// Its holes are those of the features, and the cells that are a Hole already.
func (g Grid) Shaped(features grid.Features) (Grid, error) {
	if err := g.validateCells(); err != nil {
		return Grid{}, err
	}
	g.Cells, g.shape = slices.Clone(g.Cells), nil
	for _, p := range features.Holes {
		if !g.Contains(p) {
			return Grid{}, fmt.Errorf("the hole at %v is outside the grid", p)
		}
		g.Set(p, Hole)
	}
	features.Holes = nil
	for i, cell := range g.Cells {
		if cell == Hole {
			features.Holes = append(features.Holes, g.Shape().Point(i))
		}
	}
	shape, err := grid.NewShape(g.Width, g.Height, features)
	if err != nil {
		return Grid{}, err
	}
	if !shape.IsPlain() {
		g.shape = &shape
	}
	return g, nil
}

// Shape returns the grid's cells and their neighbours.
func (g Grid) Shape() grid.Shape {
	if g.shape != nil {
		return *g.shape
	}
	return grid.Shape{Width: g.Width, Height: g.Height}
}

// Fills reports whether the grid's paths must cover every cell, given the caller's options.
func (g Grid) Fills(options Options) bool { return !options.NoFill && (options.Fill || !g.NoFill) }

// Resolved returns options that say outright whether the grid must be filled.
func (g Grid) Resolved(options Options) Options {
	options.Fill = g.Fills(options)
	options.NoFill = !options.Fill
	return options
}

// Contains reports whether p lies on the grid, and is no hole.
func (g Grid) Contains(p Point) bool { return g.Shape().Contains(p) }

// Index returns the place of p in Cells.
func (g Grid) Index(p Point) int { return p.Y*g.Width + p.X }

// At returns the cell at p, which must lie within the grid's rows and columns.
func (g Grid) At(p Point) Cell { return g.Cells[g.Index(p)] }

// Set changes the cell at p, which must lie on the grid.
func (g Grid) Set(p Point, c Cell) { g.Cells[g.Index(p)] = c }

// Colors returns the number of colours in a valid grid.
func (g Grid) Colors() int {
	highest := Empty
	for _, c := range g.Cells {
		highest = max(highest, c)
	}
	return int(highest)
}

// Allows reports whether a path that has stepped from one cell to another may go on to a third,
// which is a neighbour. It cannot turn back, nor turn on a bridge.
func (g Grid) Allows(before, at, after Point) bool {
	if g.At(at) != Bridge {
		return after != before
	}
	in, _ := g.Shape().Toward(before, at)
	out, ok := g.Shape().Toward(at, after)
	return ok && in == out
}

// IsWarp reports whether the step between two cells leaves by one edge, and comes in by the other.
func IsWarp(shape grid.Shape, from, to Point) bool {
	way, ok := shape.Toward(from, to)
	return ok && shape.HasWarp(from, way)
}

// PossibleWarps returns a warp for each row and column of three cells or more that has no hole at an end.
func PossibleWarps(g Grid) (warps []grid.Edge) {
	for y := 0; y < g.Height && g.Width > 2; y++ {
		warps = append(warps, grid.Edge{{Y: y}, {X: g.Width - 1, Y: y}})
	}
	for x := 0; x < g.Width && g.Height > 2; x++ {
		warps = append(warps, grid.Edge{{X: x}, {X: x, Y: g.Height - 1}})
	}
	return slices.DeleteFunc(warps, func(e grid.Edge) bool { return g.At(e[0]) == Hole || g.At(e[1]) == Hole })
}

// Head returns the last point.
func (p Path) Head() Point { return p.Points[len(p.Points)-1] }

// OnEdge reports whether p is in the first or last row or column.
func OnEdge(g Grid, p Point) bool {
	return p.X == 0 || p.Y == 0 || p.X == g.Width-1 || p.Y == g.Height-1
}

// WithEndpoints returns a copy of a grid that has no colours, with the ends of the paths on it.
func WithEndpoints(blank Grid, solution []Path) Grid {
	g := blank
	g.Cells = slices.Clone(blank.Cells)
	for _, path := range solution {
		g.Set(path.Points[0], path.Color)
		g.Set(path.Points[len(path.Points)-1], path.Color)
	}
	return g
}
