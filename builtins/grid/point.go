package grid

import (
	"fmt"

	"gridlisp/builtins/grid/picture"
)

// A Point is the place of a cell: X counts columns and Y rows, from 0 at the top left.
type Point struct{ X, Y int }

// String names the point as messages do, counting from 1.
func (p Point) String() string { return fmt.Sprintf("row %d, column %d", p.Y+1, p.X+1) }

// Step returns the point next to p in direction d, on an endless plane. A slanting direction
// makes it a plane of hexagons, whose odd columns are half a cell higher.
func (p Point) Step(d Direction) Point {
	if d >= UpRight {
		p.Y -= p.X & 1
	}
	return Point{p.X + int(stepsAcross[d&7]), p.Y + int(stepsDown[d&7])}
}

// By direction, from an even column.
var stepsAcross, stepsDown = [8]int8{0, 1, 0, -1, 1, 1, -1, -1}, [8]int8{-1, 0, 1, 0, 0, 1, 1, 0}

// Middle returns where the middle of a square cell is drawn.
func (p Point) Middle() picture.XY { return picture.Pt(float64(p.X)+0.5, float64(p.Y)+0.5) }

// A Direction is a way to face or to step.
type Direction uint8

// The directions of squares, clockwise; then those that hexagons have in place of Right and Left.
const (
	Up Direction = iota
	Right
	Down
	Left
	UpRight
	DownRight
	DownLeft
	UpLeft
)

// Name returns the direction as a word in lower case.
func (d Direction) Name() string {
	return [...]string{"up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"}[d]
}

// Opposite returns the direction that leads back.
func (d Direction) Opposite() Direction { return d ^ 2 }

// Arrows holds the character that points in each direction of squares.
const Arrows = "^>v<"

// Char returns the character that points in a direction of squares.
func (d Direction) Char() rune { return rune(Arrows[d]) }

// Turned returns a direction of squares after that many quarter turns to the right.
func (d Direction) Turned(quarters int) Direction { return Direction((int(d) + quarters) & 3) }
