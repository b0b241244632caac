package gameland

import (
	"context"
	"fmt"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/play"
	"gridlisp/builtins/grid/tiles"
)

// Play gives the map to the general player.
func (m *Map) Play(ctx context.Context, with grid.Solver) (play.Game, error) {
	return play.Tiles(ctx, m.Start().(*Position), with, "Fetch the gold, g, and bring it back to where you stand."), nil
}

// QuickNodes is about as many as the planner expands in a fraction of a second.
func (*Map) QuickNodes() int { return 40_000 }

// Brushes lists what an editor can paint a map with.
func (*Map) Brushes() []tiles.Brush {
	brushes := []tiles.Brush{{Name: "ground", Chars: " ."}}
	for _, piece := range Pieces()[1:] {
		brush := tiles.Brush{Name: piece.Name(), Chars: string(piece)}
		if piece == Bush {
			brush.Chars += "T"
		} else if piece == Gold {
			brush.Single = "gold"
		}
		brushes = append(brushes, brush)
	}
	return append(brushes, tiles.Brush{Name: "player", Chars: grid.Arrows, Single: "player"})
}

// Tiles is the Scene.
func (p *Position) Tiles() tiles.Scene { return p.Map().scene(nil) }

// clearers gives each obstacle's own action, so that a touch never spends dynamite where a tool would do.
var clearers = map[Piece]Action{Bush: Chop, Door: Open, Wall: Blast}

// Actions returns all six, with what comes of each. An arrow turns towards its direction, or steps if the player faces that.
func (p *Position) Actions(context.Context) (actions []play.Action, _ error) {
	arrow := func(quarters int) string { return string(play.KeyOf(p.heading.Turned(quarters))) }
	arrows := map[Action]string{Forward: arrow(0), Right: arrow(1) + arrow(2), Left: arrow(3)}
	ahead := p.PieceAt(p.Player().Ahead())
	for verb, action := range Actions() {
		a := play.Action{Name: action.Name(), Short: string(action), Arrows: arrows[action], Cost: 1}
		if clearers[ahead] == action {
			a.Target = new(p.Player().Ahead())
		}
		switch _, outcome := p.Player().act(action, ahead); {
		case outcome == Failed:
			a.Message = whyNot(action, ahead)
		case outcome == Drowned:
			a.Loses, a.Message = true, "You drowned. Press u to undo, or n to start again."
		case outcome == Cleared && ahead.IsItem():
			a.Message = fmt.Sprintf("You pick up the %s.", ahead.Name())
		case outcome == Cleared:
			a.Message = fmt.Sprintf("The %s is gone.", ahead.Name())
		}
		if next, ok := p.After(grid.Move{Verb: verb}).(*Position); ok && next != p {
			a.Next = next
		}
		actions = append(actions, a)
	}
	return actions, nil
}

// whyNot explains an action that failed.
func whyNot(action Action, ahead Piece) string {
	switch {
	case action == Forward:
		return fmt.Sprintf("A %s is in the way.", ahead.Name())
	case action == Chop && ahead == Bush:
		return "You need the axe, a."
	case action == Open && ahead == Door:
		return "You need the key, k."
	case action == Blast && ahead.IsObstacle():
		return "You need dynamite, d."
	}
	return fmt.Sprintf("There is nothing ahead to %s.", action.Name())
}
