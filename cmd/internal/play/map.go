package play

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"unicode"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid/picture"
)

// MapKeys describes the keys for a GameLand map.
const MapKeys = `arrows turn or step   f forward   l left   r right   c chop   o open   b blast
` + commonKeys

// arrows gives each arrow key as the character that draws its heading.
var arrows = map[rune]rune{Up: '^', Down: 'v', Left: '<', Right: '>'}

// A mapGame is the positions so far, and what the player was last told.
type mapGame struct {
	history []gameland.State // the last is the present one
	plan    gameland.Plan    // the actions between them
	drowned bool
	message string

	options gameland.Options
	advice  gameland.Result // the last hint, for as long as the player follows it
}

func newMapGame(m *gameland.Map, options gameland.Options) *mapGame {
	return &mapGame{history: []gameland.State{gameland.NewState(m)}, options: options,
		message: "Fetch the gold, g, and bring it back to where you stand."}
}

func (g *mapGame) now() *gameland.State { return &g.history[len(g.history)-1] }

func (*mapGame) Keys() string { return MapKeys }

func (g *mapGame) Press(ctx context.Context, key rune) {
	key = cmp.Or(arrows[key], key)
	action, isAction := gameland.ActionOf(key)
	if heading, isArrow := gameland.HeadingOf(key); isArrow {
		turn := (heading - g.now().Heading) & 3
		action, isAction = [...]gameland.Action{gameland.Forward, gameland.Right, gameland.Right, gameland.Left}[turn], true
	}
	switch key = unicode.ToLower(key); {
	case key == 'u':
		g.undo()
	case key == 'n':
		*g = *newMapGame(g.now().Start, g.options)
	case g.drowned || g.now().Won():
	case key == 'h' || key == '?':
		g.hint(ctx)
	case isAction:
		g.act(ctx, action)
	}
}

func (g *mapGame) act(ctx context.Context, action gameland.Action) {
	ahead := g.now().PieceAt(g.now().Ahead())
	next, outcome := g.now().After(action)
	switch {
	case outcome == gameland.Failed:
		g.message = whyNot(action, ahead)
		return
	case outcome == gameland.Drowned:
		g.drowned, g.message = true, "You drowned. Press u to undo, or n to start again."
		return
	case outcome == gameland.Cleared && ahead.IsItem():
		g.message = fmt.Sprintf("You pick up the %s.", ahead.Name())
	case outcome == gameland.Cleared:
		g.message = fmt.Sprintf("The %s is gone.", ahead.Name())
	default:
		g.message = ""
	}
	g.history, g.plan = append(g.history, next), append(g.plan, action)
	if advised := g.advice.Plan; len(advised) > 0 && advised[0] == action {
		g.advice.Plan = advised[1:]
	} else {
		g.advice = gameland.Result{}
	}
	if next.Won() {
		g.message = g.winMessage(ctx)
	}
}

// whyNot explains an action that failed.
func whyNot(action gameland.Action, ahead gameland.Piece) string {
	switch {
	case action == gameland.Forward:
		return fmt.Sprintf("A %s is in the way.", ahead.Name())
	case action == gameland.Chop && ahead == gameland.Bush:
		return "You need the axe, a."
	case action == gameland.Open && ahead == gameland.Door:
		return "You need the key, k."
	case action == gameland.Blast && ahead.IsObstacle():
		return "You need dynamite, d."
	}
	return fmt.Sprintf("There is nothing ahead to %s.", action.Name())
}

func (g *mapGame) undo() {
	g.message, g.advice = "", gameland.Result{}
	switch {
	case g.drowned:
		g.drowned = false
	case len(g.plan) == 0:
		g.message = "There is nothing to undo."
	default:
		g.history, g.plan = g.history[:len(g.plan)], g.plan[:len(g.plan)-1]
	}
}

func (g *mapGame) solve(ctx context.Context, m *gameland.Map) gameland.Result {
	ctx, cancel := context.WithTimeout(ctx, hintTimeout)
	defer cancel()
	return gameland.Solve(ctx, m, g.options)
}

func (g *mapGame) hint(ctx context.Context) {
	if g.advice.Status == gameland.Unknown {
		g.advice = g.solve(ctx, g.now().Map())
	}
	switch plan := g.advice.Plan; g.advice.Status {
	case gameland.Solved:
		g.message = fmt.Sprintf("Hint: %s (%c). You can win in %d more.", plan[0].Name(), unicode.ToLower(rune(plan[0])), len(plan))
	case gameland.Unsolvable:
		g.message = "Hint: no win from here, as " + g.advice.Reason + "."
	default:
		g.message = "No hint: the planner found no way in time."
	}
}

func (g *mapGame) winMessage(ctx context.Context) string {
	text := fmt.Sprintf("You won in %d actions!", len(g.plan))
	switch best := g.solve(ctx, g.now().Start); {
	case best.Status == gameland.Solved && len(best.Plan) < len(g.plan):
		return fmt.Sprintf("%s It can be done in %d.", text, len(best.Plan))
	case best.Optimal:
		return text + " No plan is shorter."
	}
	return text
}

func (g *mapGame) Scene(bool) picture.Scene {
	m := g.now().Map()
	m.Player.Inventory = gameland.Inventory{} // the status tells of that
	return m.Scene()
}

func (g *mapGame) Message() string { return g.message }

func (g *mapGame) Record() []string {
	if len(g.plan) == 0 {
		return nil
	}
	return []string{"Plan: " + g.plan.String()}
}

func (g *mapGame) Status() string {
	held := cmp.Or(strings.Join(g.now().Names(), ", "), "nothing")
	return fmt.Sprintf("Actions: %d   Holding: %s", len(g.plan), held)
}
