package solver

import (
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// A layout places a grid among the sites of a sweep: mirrored so that its most crowded corner is at the top left,
// with a row of walls above and below, and one column of walls that serves both sides.
type layout struct {
	width, height, stride int
	origin                int     // the site of the grid's own top left cell
	dx, dy                int     // 1, or -1 where the grid is mirrored
	order                 []int32 // the sites by diagonals, each from its top right
}

// arrange starts the sweep where the endpoints are densest, because there its early mistakes show soonest.
func (l *layout) arrange(width, height int, pairs []board.Pair) {
	if width != l.width || height != l.height {
		l.width, l.height, l.stride = width, height, width+1
		l.order = resized(l.order, width*height)[:0]
		for diagonal := range width + height - 1 {
			for y := max(0, diagonal-width+1); y <= min(diagonal, height-1); y++ {
				l.order = append(l.order, int32((y+1)*l.stride+diagonal-y+1))
			}
		}
	}
	l.origin, l.dx, l.dy = l.stride+1, 1, 1
	var sum grid.Point
	for i := range pairs {
		ends := &pairs[i].Ends
		sum = grid.Point{X: sum.X + ends[0].X + ends[1].X, Y: sum.Y + ends[0].Y + ends[1].Y}
	}
	if sum.X > len(pairs)*(width-1) {
		l.origin, l.dx = l.origin+width-1, -1
	}
	if sum.Y > len(pairs)*(height-1) {
		l.origin, l.dy = l.origin+(height-1)*l.stride, -1
	}
}

func (l *layout) site(p grid.Point) int { return l.origin + p.Y*l.dy*l.stride + p.X*l.dx }

// start prepares a sweep of the grid.
func (s *sweep) start(g board.Grid, c *board.Endpoints) {
	s.endpoints = c
	s.arrange(g.Width, g.Height, c.Pairs)
	s.visited, s.forks = 0, s.forks[:0]
	s.joins = resized(s.joins, len(g.Cells))[:0]
	s.sites = resized(s.sites, (g.Height+2)*s.stride+1)
	s.mate = resized(s.mate, len(s.sites)+len(c.Pairs))
	for p := range s.sites {
		s.sites[p], s.mate[p] = site{shapes: wallShapes}, int32(p)
	}
	s.turns = append(s.turns[:0], make([]shapeSet, len(s.sites))...)
	features := g.Shape().Features()
	s.turnRound(features)
	s.shapeEmptyCells()
	for i := range c.Pairs {
		for _, end := range c.Pairs[i].Ends {
			p := s.site(end)
			s.sites[p].shapes, s.mate[p] = endpointShapes, int32(len(s.sites)+i)
		}
	}
	for _, bridge := range c.Bridges {
		p := s.site(bridge)
		s.sites[p].shapes = bridgeShapes
		s.sites[p].flags |= isBridge
		for _, corner := range [...]int{p, p - 1, p + s.stride, p + s.stride - 1} {
			s.sites[corner].flags |= broken
		}
	}
	s.closeOff(features)
	s.closeBorders()
}

// shapeEmptyCells lets every cell go straight, and turn where a chain of that turn can reach it.
func (s *sweep) shapeEmptyCells() {
	turns, stride, width := s.turns, s.stride, s.width
	for i := range s.endpoints.Pairs {
		ends := &s.endpoints.Pairs[i].Ends
		turns[s.site(ends[0])], turns[s.site(ends[1])] = anyTurn, anyTurn
	}
	for _, bridge := range s.endpoints.Bridges { // a turn with an edge to a bridge needs no chain either
		p := s.site(bridge)
		turns[p] = anyTurn
		turns[p+1] |= northWest | southWest
		turns[p-1] |= northEast | southEast
		turns[p+stride] |= northWest | northEast
		turns[p-stride] |= southWest | southEast
	}
	for first := stride + 1; first <= s.height*stride+1; first += stride {
		row, left, right := turns[first:][:width], turns[first-stride-1:][:width], turns[first-stride+1:][:width]
		for x := range row {
			row[x] |= left[x]&northWest | right[x]&northEast
		}
	}
	for first := s.height*stride + 1; first > stride; first -= stride {
		row, left, right := turns[first:][:width], turns[first+stride-1:][:width], turns[first+stride+1:][:width]
		sites := s.sites[first:][:width]
		for x := range row {
			row[x] |= left[x]&southWest | right[x]&southEast
			sites[x].shapes = straightShapes | row[x]
		}
	}
}

// closeBorders tells the sites along the walls what choicesAt, which only looks east, would find out late or never.
func (s *sweep) closeBorders() {
	lastRow := s.height*s.stride + 1
	for p := lastRow; p < lastRow+s.width; p++ {
		s.sites[p].shapes &^= goingDown
	}
	for first := s.stride + 1; first <= lastRow; first += s.stride {
		if first < lastRow && s.sites[first+s.stride].shapes&anyChoice == 0 {
			s.sites[first].shapes &= goingDown // the site below has no other way in
		}
	}
}

// mayPass reports whether a taut solution could run through three cells in a row.
func (s *sweep) mayPass(from, via, to grid.Point) bool {
	p := s.site(via)
	var edges shape
	for _, neighbour := range [...]grid.Point{from, to} {
		switch s.site(neighbour) - p {
		case 1:
			edges |= east
		case -1:
			edges |= west
		case s.stride:
			edges |= south
		default:
			edges |= north
		}
	}
	return s.sites[p].shapes>>edges&1 != 0
}

// paths reads off the solution that search has found.
func (s *sweep) paths(*graph.Meter) []board.Path {
	c := s.endpoints
	s.solution, s.points = resized(s.solution, len(c.Pairs)), resized(s.points, len(s.order)+len(c.Bridges))
	paths, points := s.solution, s.points
	moves := [north + 1]struct {
		offset, dx, dy int
		back           shape
	}{
		east: {1, s.dx, 0, west}, west: {-1, -s.dx, 0, east},
		south: {s.stride, 0, s.dy, north}, north: {-s.stride, 0, -s.dy, south},
	}
	sites := s.sites
	for i := range paths {
		at, n := c.Pairs[i].Ends[0], 0
		var heading, back shape
		for p := s.site(at); ; {
			points[n] = at
			n++
			if sites[p].flags&isBridge == 0 {
				edges := sites[p].out | (sites[p-1].out&east|sites[p-s.stride].out&south)<<2
				if heading = edges &^ back; heading == 0 {
					break
				}
			}
			move := &moves[heading]
			p, at, back = p+move.offset, grid.Point{X: at.X + move.dx, Y: at.Y + move.dy}, move.back
		}
		paths[i], points = board.Path{Color: board.Cell(i + 1), Points: points[:n:n]}, points[n:]
	}
	return paths
}

// resized returns n elements of any value, in the memory of s if they fit.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
