package flow

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"

	"gridlisp/builtins/flow/internal/drawing"
	"gridlisp/builtins/grid/play"
	"gridlisp/builtins/grid/text"
)

// hint draws the next step of a solution that keeps all that is drawn, and holds that path. If there is no such solution,
// it puts the cursor on the first step at which the paths, drawn one after another, can no longer be finished.
func (g *player) hint(ctx context.Context) (message string) {
	const unsure = "The search for a hint ran out of time or memory."
	ctx, cancel := context.WithTimeout(ctx, play.HintTimeout)
	defer cancel()
	switch r := g.puzzle.resume(ctx, solverOf(&g.solver), g.paths); {
	case g.isSolved():
		return ""
	case r.Status == Solved:
		return g.advance(r.Paths)
	case r.Status != Unsolvable:
		return unsure
	}
	whole, isUnsure := drawing.Scene{Paths: g.paths}, false
	steps := sort.Search(whole.Steps(), func(steps int) bool {
		drawn := g.puzzle.noPaths()
		copy(drawn, whole.ShownPaths(steps))
		status := g.puzzle.resume(ctx, solverOf(&g.solver), drawn).Status
		isUnsure = isUnsure || status == Unknown
		return status != Solved
	})
	if isUnsure {
		return unsure
	} else if steps == 0 {
		return "This grid has no solution."
	}
	shown := whole.ShownPaths(steps)
	wrong := shown[len(shown)-1]
	g.release()
	g.cursor = wrong.Head()
	return fmt.Sprintf("The path of %s is wrong: it should not go to %v.", g.nameOf(wrong.Color), g.cursor)
}

// advance takes a step of a solution: on the path that is held if it can, or else on the longest that is begun.
func (g *player) advance(solution []Path) string {
	open := slices.DeleteFunc(slices.Clone(g.paths), g.isJoined)
	path := slices.MaxFunc(open, func(a, b Path) int { return cmp.Compare(len(a.Points), len(b.Points)) })
	if g.held != Empty && !g.isJoined(g.heldPath()) {
		path = g.heldPath()
	}
	points := solution[path.Color-1].Points[:max(len(path.Points), 1)+1]
	g.release()
	g.set(path.Color, slices.Clone(points))
	g.held, g.cursor = path.Color, points[len(points)-1]
	way, _ := g.puzzle.Shape().Toward(points[len(points)-2], g.cursor)
	return fmt.Sprintf("Hint: %s goes %s, to %v.", g.nameOf(path.Color), way.Name(), g.cursor)
}

func (g *player) nameOf(color Cell) string { return "colour " + text.Printable(g.puzzle.Name(color)) }
