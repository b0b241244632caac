package flow

import (
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
)

// grab takes hold of the path on a cell, which then ends there, or begins one afresh at an endpoint.
// It reports whether there is either.
func (g *player) grab(p Point) bool {
	g.release()
	if !g.puzzle.Contains(p) {
		return false
	}
	if g.held = max(g.puzzle.At(p), Empty); g.held != Empty {
		g.set(g.held, []Point{p})
	} else if color, i := g.find(p, board.BothLanes); color != Empty {
		g.held = color
		g.shorten(color, i+1)
	}
	return g.held != Empty
}

// release lets go of the path that is held.
func (g *player) release() { g.held, g.isDragging = Empty, false }

// dragTo moves the head of the held path towards a place, as far as it can go directly.
// A place just beyond a warp's opening leads through it. undo takes back all since Grab.
func (g *player) dragTo(p Point) {
	shape := g.puzzle.Shape()
	gap := func(from Point) float64 {
		offset := shape.Middle(p).Minus(shape.Middle(from))
		return offset.X*offset.X + offset.Y*offset.Y
	}
	for g.held != Empty {
		head := g.heldPath().Head()
		// The mouse is still beyond the opening that the path has gone through.
		if points := g.heldPath().Points; !shape.Spans(p) && len(points) > 1 && board.IsWarp(shape, points[len(points)-2], head) &&
			gap(points[len(points)-2]) < gap(head) {
			break
		}
		best := shape.Directions()[0]
		for _, d := range shape.Directions() {
			if gap(head.Step(d)) < gap(head.Step(best)) {
				best = d
			}
		}
		if head == p || !g.step(best) || shape.HasWarp(head, best) {
			break
		}
	}
}

// step moves the head of the held path, and reports whether it could.
func (g *player) step(d grid.Direction) bool {
	shape := g.puzzle.Shape()
	if !slices.Contains(shape.Directions(), d) {
		return false
	}
	path := g.heldPath()
	next, ok := shape.Step(path.Head(), d)
	count := len(path.Points)
	switch {
	case !ok || g.puzzle.At(next) > Empty && g.puzzle.At(next) != g.held:
		return false
	case count > 1 && next == path.Points[count-2]:
		g.shorten(g.held, count-1)
		return true
	case g.isJoined(path) || count > 1 && !g.puzzle.Allows(path.Points[count-2], path.Head(), next):
		return false
	}
	color, i := g.find(next, board.LaneOf(d))
	if color == g.held {
		g.shorten(color, i+1)
		return true
	} else if color != Empty {
		g.shorten(color, i)
	}
	g.set(g.held, append(slices.Clip(path.Points), next))
	return true
}

// find returns the path on a cell, or on one of the given lanes of a bridge, and the cell's place in it.
func (g *player) find(p Point, among board.Lanes) (Cell, int) {
	for _, path := range g.paths {
		for i, at := range path.Points {
			if at != p {
				continue
			}
			if g.puzzle.At(p) != Bridge {
				return path.Color, i
			}
			if way, _ := g.puzzle.Shape().Toward(path.Points[i-1], p); board.LaneOf(way)&among != 0 {
				return path.Color, i
			}
		}
	}
	return Empty, 0
}
