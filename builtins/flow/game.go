package flow

import (
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/drawing"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A player is a puzzle on which a person draws, with keys or a mouse. Each colour has one path, from either
// of its endpoints. The player holds the head of one and moves it: going back over the path
// shortens it, and running into another cuts that one short.
type player struct {
	puzzle *Puzzle
	paths  []Path // by colour, from 0; the points are never overwritten, so the history shares them
	held   Cell   // Empty if no path is held

	history [][]Path
	// isDragging says that the next change belongs to the last entry of the history.
	isDragging bool

	solver  grid.Solver
	cursor  Point // on the head of any path that is held
	message string
}

// noPaths returns a path without points for each colour.
func (p *Puzzle) noPaths() (paths []Path) {
	for i := range p.Names {
		paths = append(paths, Path{Color: Cell(i + 1)})
	}
	return paths
}

func (g *player) Scene(withCursor bool) picture.Scene {
	s := drawing.Scene{Grid: g.puzzle.Grid, Names: g.puzzle.Names, Paths: g.paths}
	if withCursor {
		s.Cursor = new(g.cursor)
	}
	return s
}

func (g *player) isSolved() bool { return Check(g.puzzle.Grid, g.paths, g.puzzle.Rules.Options) == nil }

// progress returns how many colours are joined, and how many cells and lanes of bridges must still be covered.
func (g *player) progress() (joined, bare int) {
	lanes := map[Cell]int{Empty: 1, Bridge: 2}
	for _, cell := range g.puzzle.Cells {
		bare += lanes[cell]
	}
	for _, path := range g.paths {
		covered := max(len(path.Points)-1, 0)
		if g.isJoined(path) {
			joined++
			covered-- // the last point is an endpoint
		}
		bare -= covered
	}
	if !g.puzzle.Fills(g.puzzle.Rules.Options) {
		return joined, 0
	}
	return joined, bare
}

func (g *player) isJoined(path Path) bool {
	return len(path.Points) > 1 && g.puzzle.At(path.Head()) == path.Color
}

func (g *player) heldPath() Path { return g.paths[g.held-1] }

// erase undraws the whole path on a cell, and reports whether there was one.
func (g *player) erase(p Point) bool {
	g.release()
	color, _ := g.find(p, board.BothLanes)
	if g.puzzle.Contains(p) && g.puzzle.At(p) > Empty {
		color = g.puzzle.At(p)
	}
	if color == Empty || len(g.paths[color-1].Points) < 2 {
		return false
	}
	g.shorten(color, 0)
	return true
}

// undo takes back the last change, and reports whether there was one.
func (g *player) undo() bool {
	last := len(g.history) - 1
	if last < 0 {
		return false
	}
	if g.held != Empty && len(g.history[last][g.held-1].Points) == 0 {
		g.held = Empty
	}
	g.paths, g.history, g.isDragging = g.history[last], g.history[:last], false
	return true
}

func (g *player) shorten(color Cell, points int) { g.set(color, g.paths[color-1].Points[:points]) }

func (g *player) set(color Cell, points []Point) {
	before := g.paths[color-1].Points
	if isVisible := max(len(before), len(points)) > 1 && !slices.Equal(before, points); isVisible && !g.isDragging {
		g.history, g.isDragging = append(g.history, slices.Clone(g.paths)), true
	}
	g.paths[color-1].Points = points
}
