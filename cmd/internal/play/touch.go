package play

import (
	"context"
	"slices"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
)

// Touch takes hold of a path, or draws with the one that is held.
func (d *flowGame) Touch(_ context.Context, at grid.Point, isDrag bool) {
	if isDrag {
		d.DragTo(at)
	} else {
		d.unless(d.Grab(at), "Begin at an endpoint, or on a path.")
	}
	d.refresh()
}

func (d *flowGame) Lift() { d.Release() }

// Touch walks to a place by a shortest way over open ground, and clears any obstacle there.
func (g *mapGame) Touch(ctx context.Context, at grid.Point, isDrag bool) {
	if isDrag || g.drowned || g.Solved() || at == g.now().At {
		return
	}
	last, isObstacle := clearers[g.now().PieceAt(at)]
	if !isObstacle {
		last = gameland.Forward
	}
	way, ok := approach(*g.now(), at)
	if !ok || g.now().PieceAt(at) == gameland.Water {
		g.message = "You cannot walk there."
		return
	}
	for _, action := range append(way, last) {
		if !g.Solved() {
			g.act(ctx, action)
		}
	}
	if isObstacle && g.now().PieceAt(at) != gameland.Blank && g.now().Dynamite > 0 {
		g.message += " Or blast it."
	}
}

func (*mapGame) Lift() {}

func (g *mapGame) Solved() bool { return g.now().Won() }

// clearers gives each obstacle's own action. A touch never spends dynamite where a tool would do.
var clearers = map[gameland.Piece]gameland.Action{gameland.Bush: gameland.Chop, gameland.Door: gameland.Open, gameland.Wall: gameland.Blast}

// approach returns the fewest steps and turns after which the player faces a place.
func approach(start gameland.State, goal grid.Point) (gameland.Plan, bool) {
	type pose struct {
		at      grid.Point
		heading grid.Direction
	}
	type visit struct {
		state  gameland.State
		from   int
		action gameland.Action
	}
	visits, seen := []visit{{state: start}}, map[pose]bool{}
	for i := 0; i < len(visits); i++ {
		if visits[i].state.Ahead() == goal {
			var way gameland.Plan
			for ; i > 0; i = visits[i].from {
				way = append(way, visits[i].action)
			}
			slices.Reverse(way)
			return way, true
		}
		for _, action := range []gameland.Action{gameland.Forward, gameland.Left, gameland.Right} {
			next, outcome := visits[i].state.After(action)
			if p := (pose{next.At, next.Heading}); outcome != gameland.Drowned && !seen[p] {
				seen[p], visits = true, append(visits, visit{next, i, action})
			}
		}
	}
	return nil, false
}
