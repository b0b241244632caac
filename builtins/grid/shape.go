package grid

import (
	"fmt"

	"gridlisp/builtins/grid/picture"
)

// A Point is the place of a cell: X counts columns and Y rows, from 0 at the top left.
type Point struct{ X, Y int }

// String names the point as messages do, counting from 1.
func (p Point) String() string { return fmt.Sprintf("row %d, column %d", p.Y+1, p.X+1) }

// Step returns the point next to p in direction d, on an endless plane of squares.
func (p Point) Step(d Direction) Point {
	return Point{p.X + [...]int{0, 1, 0, -1}[d], p.Y + [...]int{-1, 0, 1, 0}[d]}
}

// Middle returns where the middle of a square cell is drawn.
func (p Point) Middle() picture.XY { return picture.Pt(float64(p.X)+0.5, float64(p.Y)+0.5) }

// A Direction is a way to face or to step.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// Name returns the direction as a word in lower case.
func (d Direction) Name() string { return [...]string{"up", "right", "down", "left"}[d] }

// Arrows holds the character that points in each direction.
const Arrows = "^>v<"

// Char returns the character that points in the direction.
func (d Direction) Char() rune { return rune(Arrows[d]) }

// Turned returns d after that many quarter turns to the right.
func (d Direction) Turned(quarters int) Direction { return Direction((int(d) + quarters) & 3) }

// MaxCells is the size of the largest puzzle accepted: 1024x1024, or any other shape of that area.
const MaxCells = 1 << 20

// A Shape says which cells a puzzle has, and which are neighbours in which direction.
// Cells are numbered row by row, from the top.
type Shape struct{ Width, Height int }

// Contains reports whether p is one of the cells.
func (s Shape) Contains(p Point) bool {
	return uint(p.X) < uint(s.Width) && uint(p.Y) < uint(s.Height)
}

// Index returns the number of the cell at p.
func (s Shape) Index(p Point) int { return p.Y*s.Width + p.X }

// Point returns the place of the cell with that number.
func (s Shape) Point(index int) Point { return Point{index % s.Width, index / s.Width} }

// Step returns where a step from p leads, and whether that is a cell.
func (s Shape) Step(p Point, d Direction) (Point, bool) {
	next := p.Step(d)
	return next, s.Contains(next)
}

// Toward returns the direction of the step between two cells, if there is one.
func (s Shape) Toward(from, to Point) (Direction, bool) {
	dx, dy := to.X-from.X, to.Y-from.Y
	if dx == 0 {
		return Direction(1+dy) & 3, dy == 1 || dy == -1
	}
	return Direction(2-dx) & 3, dy == 0 && (dx == 1 || dx == -1)
}

// Neighbors returns the cells one step from p, clockwise from the top.
func (s Shape) Neighbors(p Point) (cells []Point) {
	for d := range Direction(4) {
		if next, ok := s.Step(p, d); ok {
			cells = append(cells, next)
		}
	}
	return cells
}

// Distance is never more than the fewest steps between two cells.
func (s Shape) Distance(p, q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }
