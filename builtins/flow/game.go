package flow

import (
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Game is a puzzle on which a person draws, with keys or a mouse. Each colour has one path, from either
// of its endpoints. The player holds the head of one and moves it: going back over the path
// shortens it, and running into another cuts that one short.
type Game struct {
	puzzle *Puzzle
	rules  Options
	paths  []Path // by colour, from 0; the points are never overwritten, so the history shares them
	held   Cell   // Empty if no path is held

	history [][]Path
	// isDragging says that the next change belongs to the last entry of the history.
	isDragging bool
}

// NewGame returns a valid puzzle with nothing drawn.
func NewGame(p *Puzzle, rules Options) *Game {
	g := &Game{puzzle: p, rules: p.settled(rules), paths: make([]Path, len(p.Names))}
	for i := range g.paths {
		g.paths[i].Color = Cell(i + 1)
	}
	return g
}

// Puzzle returns what is being played.
func (g *Game) Puzzle() *Puzzle { return g.puzzle }

// Scene shows the paths so far.
func (g *Game) Scene() picture.Scene { return scene{Grid: g.puzzle, Paths: g.paths} }

// SceneAt is Scene with a cursor on a cell.
func (g *Game) SceneAt(cursor Point) picture.Scene {
	return scene{Grid: g.puzzle, Paths: g.paths, Cursor: &cursor}
}

// Solved reports whether the paths are a solution.
func (g *Game) Solved() bool { return Check(g.puzzle.Grid, g.paths, g.rules) == nil }

// Progress returns how many colours are joined, and how many cells and lanes of bridges must still be covered.
func (g *Game) Progress() (joined, bare int) {
	for _, cell := range g.puzzle.Cells {
		if cell == Empty || cell == Bridge {
			bare += 1 - int(cell)
		}
	}
	for _, path := range g.paths {
		if bare -= max(len(path.Points)-1, 0); g.isJoined(path) {
			joined++
			bare++
		}
	}
	if g.rules.NoFill {
		return joined, 0
	}
	return joined, bare
}

// IsJoined reports whether the path of a colour is finished.
func (g *Game) IsJoined(color Cell) bool { return g.isJoined(g.paths[color-1]) }

func (g *Game) isJoined(path Path) bool {
	return len(path.Points) > 1 && g.puzzle.At(path.head()) == path.Color
}

func (p Path) head() Point { return p.Points[len(p.Points)-1] }

// Held returns the colour that is held and the head of its path. The colour is Empty if there is none.
func (g *Game) Held() (Cell, Point) {
	if g.held == Empty {
		return Empty, Point{}
	}
	return g.held, g.paths[g.held-1].head()
}

// Grab takes hold of the path on a cell, which then ends there, or begins one afresh at an endpoint.
// It reports whether there is either.
func (g *Game) Grab(p Point) bool {
	g.Release()
	if !g.puzzle.Contains(p) {
		return false
	}
	if g.held = max(g.puzzle.At(p), Empty); g.held != Empty {
		g.set(g.held, []Point{p})
	} else if color, i := g.find(p, bothLanes); color != Empty {
		g.held = color
		g.shorten(color, i+1)
	}
	return g.held != Empty
}

// Release lets go of the path that is held.
func (g *Game) Release() { g.held, g.isDragging = Empty, false }

// Step moves the head of the held path, and reports whether it could. Undo takes back each step alone.
func (g *Game) Step(d grid.Direction) bool {
	g.isDragging = false
	return g.step(d)
}

// DragTo moves the head of the held path towards a place, as far as it can go directly, and reports whether it moved.
// A place just beyond a warp's mouth leads through it. Undo takes back all since Grab.
func (g *Game) DragTo(p Point) (moved bool) {
	shape := g.puzzle.Shape()
	gap := func(from Point) float64 {
		offset := shape.Middle(p).Minus(shape.Middle(from))
		return offset.X*offset.X + offset.Y*offset.Y
	}
	for g.held != Empty {
		_, head := g.Held()
		// The mouse is still beyond the mouth that the path has gone through.
		if points := g.paths[g.held-1].Points; !shape.Spans(p) && len(points) > 1 && isWarp(shape, points[len(points)-2], head) &&
			gap(points[len(points)-2]) < gap(head) {
			break
		}
		best := shape.Directions()[0]
		for _, d := range shape.Directions() {
			if gap(head.Step(d)) < gap(head.Step(best)) {
				best = d
			}
		}
		if head == p || !g.step(best) {
			break
		}
		if moved = true; shape.HasWarp(head, best) {
			break
		}
	}
	return moved
}

func isWarp(shape grid.Shape, from, to Point) bool {
	way, ok := shape.Toward(from, to)
	return ok && shape.HasWarp(from, way)
}

func (g *Game) step(d grid.Direction) bool {
	shape := g.puzzle.Shape()
	if g.held == Empty || !slices.Contains(shape.Directions(), d) {
		return false
	}
	path := g.paths[g.held-1]
	next, ok := shape.Step(path.head(), d)
	count := len(path.Points)
	switch {
	case !ok || g.puzzle.At(next) > Empty && g.puzzle.At(next) != g.held:
		return false
	case count > 1 && next == path.Points[count-2]:
		g.shorten(g.held, count-1)
		return true
	case g.isJoined(path) || count > 1 && !g.puzzle.Allows(path.Points[count-2], path.head(), next):
		return false
	}
	color, i := g.find(next, laneOf(d))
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
func (g *Game) find(p Point, among lanes) (Cell, int) {
	for _, path := range g.paths {
		for i, at := range path.Points {
			if at != p {
				continue
			}
			if g.puzzle.At(p) != Bridge {
				return path.Color, i
			}
			if way, _ := g.puzzle.Shape().Toward(path.Points[i-1], p); laneOf(way)&among != 0 {
				return path.Color, i
			}
		}
	}
	return Empty, 0
}

// Erase undraws the whole path on a cell, and reports whether there was one.
func (g *Game) Erase(p Point) bool {
	g.Release()
	color, _ := g.find(p, bothLanes)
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
