package play

import (
	"context"
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/tiles"
)

const touches = "Tap a cell to walk there, or to act on it. By keys: the arrows, an action's initial, and Enter to choose a cell."

// Touch takes the cell's own action, or else walks by a shortest way until some action changes the cell.
func (g *tileGame) Touch(ctx context.Context, at grid.Point, phase string) {
	if phase != "press" {
		return
	} else if g.retry(ctx); g.isLost || len(g.open) == 0 || !g.now().Tiles().Shape.Spans(at) {
		return
	} else if g.point(at); g.chosen >= 0 {
		g.take(ctx, g.open[g.chosen])
		return
	}
	if f := g.now().Tiles().At(picture.Whole); f.HasFocus && f.Focus == at {
		return
	}
	g.message = "You cannot go there."
	for _, a := range approach(ctx, g.now(), at) {
		if !g.now().Solved() {
			g.take(ctx, a)
		}
	}
}

// approach returns the fewest actions that change a cell or aim at it, all but the last of which only move or turn the player.
func approach(ctx context.Context, start Position, goal grid.Point) []Action {
	type pose struct {
		at   grid.Point
		text string
	}
	ctx, cancel := context.WithTimeout(ctx, HintTimeout)
	defer cancel()
	seen := map[pose]bool{}
	for ways := [][]Action{{{Next: start}}}; len(ways) > 0 && ctx.Err() == nil; ways = ways[1:] {
		from := ways[0][len(ways[0])-1].Next
		before := from.Tiles().At(picture.Whole)
		actions, _ := from.Actions(ctx) // a faulty rule is reported when the player gets there
		for _, a := range actions {
			way := append(slices.Clip(ways[0]), a)
			if a.Target != nil && *a.Target == goal {
				return way[1:]
			} else if a.Next == nil || a.Cell != nil {
				continue
			}
			after := a.Next.Tiles().At(picture.Whole)
			changed := changes(before, after)
			if slices.Contains(changed, goal) {
				return way[1:]
			}
			isElsewhere := func(p grid.Point) bool { return p != before.Focus && p != after.Focus }
			if p := (pose{after.Focus, after.Cells[after.Index(after.Focus)].Text}); !seen[p] && !slices.ContainsFunc(changed, isElsewhere) {
				seen[p], ways = true, append(ways, way)
			}
		}
	}
	return nil
}

func changes(before, after tiles.Frame) (cells []grid.Point) {
	for i, tile := range before.Cells[:min(len(before.Cells), len(after.Cells))] {
		if tile.Text != after.Cells[i].Text {
			cells = append(cells, before.Point(i))
		}
	}
	return cells
}
