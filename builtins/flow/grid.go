package flow

import "fmt"

// MaxCells is the size of the largest grid accepted: 1024x1024, or any other shape of that area.
const MaxCells = 1 << 20

// A Cell is Empty, a Bridge, or an endpoint of a colour. Colours are numbered from 1, without gaps.
type Cell int32

// The cells that are not endpoints.
const (
	Empty  Cell = 0
	Bridge Cell = -1
)

// A Point is the place of a cell, counted from 0 at the top left.
type Point struct{ X, Y int }

// String names the point as messages do, counting from 1.
func (p Point) String() string { return fmt.Sprintf("row %d, column %d", p.Y+1, p.X+1) }

// distance is the fewest steps from p to q.
func (p Point) distance(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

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

// Contains reports whether p lies on the grid.
func (g Grid) Contains(p Point) bool {
	return uint(p.X) < uint(g.Width) && uint(p.Y) < uint(g.Height)
}

// At returns the cell at p, which must lie on the grid.
func (g Grid) At(p Point) Cell { return g.Cells[g.index(p)] }

// Set changes the cell at p, which must lie on the grid.
func (g Grid) Set(p Point, c Cell) { g.Cells[g.index(p)] = c }

// Colors returns the number of colours in a valid grid.
func (g Grid) Colors() int {
	highest := Empty
	for _, c := range g.Cells {
		highest = max(highest, c)
	}
	return int(highest)
}

func (g Grid) index(p Point) int { return p.Y*g.Width + p.X }

func (g Grid) point(index int) Point { return Point{index % g.Width, index / g.Width} }
