package solver

import (
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
)

// canSweep reports whether every step of a shape is to the next square.
func canSweep(g board.Grid) bool { return !g.Shape().IsHex() && !hasWarps(g) }

// wallSites returns the sites on the two sides of a wall, the second to the east or south of the first.
func (l *layout) wallSites(wall grid.Edge) (first, second int) {
	a, b := l.site(wall[0]), l.site(wall[1])
	return min(a, b), max(a, b)
}

// turnRound lets chains of turns start at each hole and wall. A path may double back round the end of a wall.
func (s *sweep) turnRound(features grid.Features) {
	for _, hole := range features.Holes {
		s.turns[s.site(hole)] = anyTurn
	}
	for _, wall := range features.Walls {
		first, second := s.wallSites(wall)
		along := 1 + s.stride - (second - first)
		for _, topLeft := range [...]int{first, first - along} {
			s.turns[topLeft] |= southEast
			s.turns[topLeft+1] |= southWest
			s.turns[topLeft+s.stride] |= northEast
			s.turns[topLeft+s.stride+1] |= northWest
			s.sites[topLeft+s.stride].flags |= broken
		}
	}
}

// closeOff takes away the shapes that would enter a hole or cross a wall.
func (s *sweep) closeOff(features grid.Features) {
	part := func(first, second int) {
		if second == first+1 {
			s.sites[first].shapes &^= 0x1111 * goingEast
			s.sites[second].shapes &^= fromWest
		} else {
			s.sites[first].shapes &^= goingDown
			s.sites[second].shapes &^= fromNorth
		}
	}
	for _, hole := range features.Holes {
		p := s.site(hole)
		s.sites[p].shapes = wallShapes
		for _, step := range [...]int{1, s.stride} {
			part(p-step, p)
			part(p, p+step)
		}
	}
	for _, wall := range features.Walls {
		part(s.wallSites(wall))
	}
}
