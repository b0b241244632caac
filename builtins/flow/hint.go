package flow

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"

	"gridlisp/builtins/flow/internal/drawing"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// Advice is the answer to a player who asks for a hint.
type Advice struct {
	Color   Cell  // the path that has grown or is wrong; else Empty
	At      Point // its new head, or its first cell that is wrong
	IsWrong bool
	Message string // a sentence for the player
}

// Hint draws the next step of a solution that keeps all that is drawn, and holds that path.
// If there is no such solution, it changes nothing and says which path is wrong.
func (g *Game) Hint(ctx context.Context, with *grid.Solver) Advice {
	isUnsure := false
	finish := func(drawn []Path) Result {
		r := g.puzzle.resume(ctx, solverOf(with), drawn)
		isUnsure = isUnsure || r.Status == Unknown
		return r
	}
	var advice Advice
	switch r := finish(g.paths); {
	case g.Solved():
		return Advice{Message: "The grid is solved."}
	case r.Status == Solved:
		return g.advance(r.Paths)
	case r.Status == Unsolvable:
		advice = g.firstMistake(func(drawn []Path) bool { return finish(drawn).Status != Solved })
	}
	if isUnsure {
		return Advice{Message: "The search for a hint ran out of time or memory."}
	}
	return advice
}

// advance takes a step of a solution: on the path that is held if it can, or else on the longest that is begun.
func (g *Game) advance(solution []Path) Advice {
	open := slices.DeleteFunc(slices.Clone(g.paths), g.isJoined)
	path := slices.MaxFunc(open, func(a, b Path) int { return cmp.Compare(len(a.Points), len(b.Points)) })
	if g.held != Empty && !g.IsJoined(g.held) {
		path = g.paths[g.held-1]
	}
	points := solution[path.Color-1].Points[:max(len(path.Points), 1)+1]
	g.Release()
	g.set(path.Color, slices.Clone(points))
	g.held = path.Color
	_, head := g.Held()
	way, _ := g.puzzle.Shape().Toward(points[len(points)-2], head)
	return Advice{path.Color, head, false, fmt.Sprintf("Hint: %s goes %s, to %v.", g.nameOf(path.Color), way.Name(), head)}
}

// firstMistake finds the first step at which the paths, drawn one after another, can no longer be finished.
func (g *Game) firstMistake(isHopeless func([]Path) bool) Advice {
	whole := drawing.Scene{Paths: g.paths}
	upTo := func(steps int) []Path {
		drawn := NewGame(g.puzzle).paths
		copy(drawn, whole.ShownPaths(steps))
		return drawn
	}
	steps := sort.Search(whole.Steps(), func(steps int) bool { return isHopeless(upTo(steps)) })
	if steps == 0 {
		return Advice{Message: "This grid has no solution."}
	}
	shown := whole.ShownPaths(steps)
	wrong := shown[len(shown)-1]
	return Advice{wrong.Color, wrong.Head(), true, fmt.Sprintf("The path of %s is wrong: it should not go to %v.", g.nameOf(wrong.Color), wrong.Head())}
}

func (g *Game) nameOf(color Cell) string { return "colour " + text.Printable(g.puzzle.Name(color)) }
