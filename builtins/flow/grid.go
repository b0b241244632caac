package flow

import "gridlisp/builtins/grid"

// MaxCells is the size of the largest grid accepted: 1024x1024, or any other shape of that area.
const MaxCells = grid.MaxCells

// A Cell is Empty, a Bridge, or an endpoint of a colour. Colours are numbered from 1, without gaps.
type Cell int32

// The cells that are not endpoints.
const (
	Empty  Cell = 0
	Bridge Cell = -1
)

// A Point is the place of a cell, counted from 0 at the top left.
type Point = grid.Point

// A Path runs from one endpoint of its colour to the other, and lists the bridges it crosses.
type Path struct {
	Color  Cell
	Points []Point
}

// A Grid is a puzzle. Cells holds its rows one after another, from the top.
type Grid struct {
	Width, Height int
	Cells         []Cell
}

// NewGrid returns a grid of empty cells, or a *GridError if no grid may have that size.
func NewGrid(width, height int) (Grid, error) {
	if err := validateSize(width, height); err != nil {
		return Grid{}, err
	}
	return Grid{width, height, make([]Cell, width*height)}, nil
}

// Shape returns the grid's cells and their neighbours.
func (g Grid) Shape() grid.Shape { return grid.Shape{Width: g.Width, Height: g.Height} }

// Contains reports whether p lies on the grid.
func (g Grid) Contains(p Point) bool { return g.Shape().Contains(p) }

// At returns the cell at p, which must lie on the grid.
func (g Grid) At(p Point) Cell { return g.Cells[g.Shape().Index(p)] }

// Set changes the cell at p, which must lie on the grid.
func (g Grid) Set(p Point, c Cell) { g.Cells[g.Shape().Index(p)] = c }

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
