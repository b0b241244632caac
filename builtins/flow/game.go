package flow

import (
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/drawing"
	"gridlisp/builtins/grid/picture"
)

// A Game is a puzzle on which a person draws, with keys or a mouse. Each colour has one path, from either
// of its endpoints. The player holds the head of one and moves it: going back over the path
// shortens it, and running into another cuts that one short.
type Game struct {
	puzzle *Puzzle
	paths  []Path // by colour, from 0; the points are never overwritten, so the history shares them
	held   Cell   // Empty if no path is held

	history [][]Path
	// isDragging says that the next change belongs to the last entry of the history.
	isDragging bool
}

// NewGame returns a valid puzzle with nothing drawn.
func NewGame(p *Puzzle) *Game {
	g := &Game{puzzle: p, paths: make([]Path, len(p.Names))}
	for i := range g.paths {
		g.paths[i].Color = Cell(i + 1)
	}
	return g
}

// Puzzle returns what is being played.
func (g *Game) Puzzle() *Puzzle { return g.puzzle }

// Scene shows the paths so far.
func (g *Game) Scene() picture.Scene { return g.puzzle.scene(g.paths) }

// SceneAt is Scene with a cursor on a cell.
func (g *Game) SceneAt(cursor Point) picture.Scene {
	return drawing.Scene{Grid: g.puzzle.Grid, Names: g.puzzle.Names, Paths: g.paths, Cursor: &cursor}
}

// Solved reports whether the paths are a solution.
func (g *Game) Solved() bool { return Check(g.puzzle.Grid, g.paths, g.puzzle.Rules.Options) == nil }

// Progress returns how many colours are joined, and how many cells and lanes of bridges must still be covered.
func (g *Game) Progress() (joined, bare int) {
	for _, cell := range g.puzzle.Cells {
		bare += freeLanes(cell)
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

// freeLanes returns how many paths must pass through a cell for it to be filled.
func freeLanes(cell Cell) int {
	switch cell {
	case Empty:
		return 1
	case Bridge:
		return 2
	}
	return 0
}

// IsJoined reports whether the path of a colour is finished.
func (g *Game) IsJoined(color Cell) bool { return g.isJoined(g.paths[color-1]) }

func (g *Game) isJoined(path Path) bool {
	return len(path.Points) > 1 && g.puzzle.At(path.Head()) == path.Color
}

// Held returns the colour that is held and the head of its path. The colour is Empty if there is none.
func (g *Game) Held() (Cell, Point) {
	if g.held == Empty {
		return Empty, Point{}
	}
	return g.held, g.paths[g.held-1].Head()
}

// Erase undraws the whole path on a cell, and reports whether there was one.
func (g *Game) Erase(p Point) bool {
	g.Release()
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

// Reset undraws every path.
func (g *Game) Reset() {
	g.Release()
	for _, path := range g.paths {
		g.shorten(path.Color, 0)
	}
}

// Undo takes back the last change, and reports whether there was one.
func (g *Game) Undo() bool {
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

func (g *Game) shorten(color Cell, points int) { g.set(color, g.paths[color-1].Points[:points]) }

func (g *Game) set(color Cell, points []Point) {
	before := g.paths[color-1].Points
	if isVisible := max(len(before), len(points)) > 1 && !slices.Equal(before, points); isVisible && !g.isDragging {
		g.history, g.isDragging = append(g.history, slices.Clone(g.paths)), true
	}
	g.paths[color-1].Points = points
}
