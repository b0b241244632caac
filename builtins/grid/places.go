package grid

import (
	"math"

	"gridlisp/builtins/grid/picture"
)

// A cell is drawn 1 from side to side, so the middles of neighbours are 1 apart in either tiling.
const (
	hexPitch  = 0.8660254037844386 // from one column to the next: half the root of 3
	hexRadius = 0.5 / hexPitch     // from the middle to a corner
)

// Extent returns the size of the shape in a picture.
func (s Shape) Extent() picture.XY {
	if s.IsHex() {
		return picture.Pt(float64(s.Width-1)*hexPitch+2*hexRadius, float64(s.Height)+0.5)
	}
	return picture.Pt(float64(s.Width), float64(s.Height))
}

// Middle returns where the middle of a cell is drawn.
func (s Shape) Middle(p Point) picture.XY {
	if s.IsHex() {
		return picture.Pt(float64(p.X)*hexPitch+hexRadius, float64(p.Y)+1-float64(p.X&1)/2)
	}
	return p.Middle()
}

// Heading returns a step in direction d, as it is drawn.
func (s Shape) Heading(d Direction) picture.XY {
	return s.Middle(Point{}.Step(d)).Minus(s.Middle(Point{}))
}

// Side returns the two corners of one side of a cell, in clockwise order.
func (s Shape) Side(p Point, d Direction) (from, to picture.XY) {
	heading, length := s.Heading(d), 1.0
	if s.IsHex() {
		length = hexRadius
	}
	middle, along := s.Middle(p).Plus(heading.Times(0.5)), heading.Rightward().Times(length/2)
	return middle.Minus(along), middle.Plus(along)
}

// Outline returns the corners of a cell, drawn in towards its middle to a share of its size.
func (s Shape) Outline(p Point, share float64) (corners []picture.XY) {
	for _, d := range s.Directions() {
		corner, _ := s.Side(p, d)
		corners = append(corners, s.Middle(p).Plus(corner.Minus(s.Middle(p)).Times(share)))
	}
	return corners
}

// Locate returns the place that is drawn at a spot of a picture, and the side of it that is nearest.
// The place may be a hole, or lie outside the shape.
func (s Shape) Locate(at picture.XY) (p Point, side Direction) {
	p = Point{int(math.Floor(at.X)), int(math.Floor(at.Y))}
	if s.IsHex() {
		p.X = int(math.Floor(at.X / hexPitch))
	}
	for {
		offset, farthest := at.Minus(s.Middle(p)), math.Inf(-1)
		for _, d := range s.Directions() {
			if heading := s.Heading(d); offset.X*heading.X+offset.Y*heading.Y > farthest {
				side, farthest = d, offset.X*heading.X+offset.Y*heading.Y
			}
		}
		if isJustBeyond := farthest > 0.5001 && farthest < 3; !isJustBeyond {
			return p, side
		}
		p = p.Step(side)
	}
}
