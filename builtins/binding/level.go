package binding

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/play"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/builtins/search"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Game is one that DEFGAME has defined, as a front sees it.
type Game struct {
	*tiles.Legend
	// Run runs body in an interpreter that has the game's methods. Only solving and playing need it.
	Run func(ctx context.Context, body func(*machine.Interp)) error
}

// Entries returns the levels of a text.
func (g Game) Entries(source string) []grid.Entry { return g.Read(source, g.Puzzle) }

// Puzzle returns one of the game's levels as a puzzle.
func (g Game) Puzzle(l *tiles.Level) grid.Puzzle { return level{l, g} }

type level struct {
	*tiles.Level
	game Game
}

func (l level) Game() string         { return l.Name }
func (l level) Shape() grid.Shape    { return l.Size }
func (l level) Text() string         { return strings.Join(l.Rows, "\n") + "\n" }
func (l level) Scene() picture.Scene { return tiles.View{Level: l.Level}.Scene() }

func (l level) value(in *machine.Interp) Value {
	return levels.MustGame(in, value.String(l.Name)).Value(l.Level)
}

func (level) QuickNodes() int { return 5000 }

// Solve is SOLVE without a strategy.
func (l level) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	return position{level: l}.Solve(ctx, with)
}

// briefly runs a game's rules for a player, who could not interrupt them.
func (l level) briefly(ctx context.Context, body func(*machine.Interp)) error {
	ctx, cancel := machine.Limited(ctx, 5*time.Second, errors.New("the game's code ran for 5 seconds, and may have an endless loop"))
	defer cancel()
	return l.game.Run(ctx, body)
}

// Play gives the level to the general player.
func (l level) Play(ctx context.Context, with grid.Solver) (play.Game, error) {
	var start position
	err := l.briefly(ctx, func(in *machine.Interp) {
		problem := l.value(in)
		start = position{level: l, problem: problem}.at(in, in.CallLibrary("root-node", problem))
	})
	if err != nil {
		return nil, err
	}
	return play.Tiles(ctx, start, with, ""), nil
}

// A position is a node of a level as the general player sees it. Without a node, it is the level's start.
type position struct {
	level         level
	problem, node Value
	view          tiles.View
	isGoal        bool
}

// at returns the position of another node.
func (p position) at(in *machine.Interp, node Value) position {
	state := search.MustNode(node).State()
	view, ok := levels.Depict(in, p.problem, state)
	if !ok {
		panic(undepicted(state))
	}
	return position{p.level, p.problem, node, view, in.CallLibrary("goal-p", p.problem, state).IsTrue()}
}

func (p position) Solved() bool       { return p.isGoal }
func (p position) Tiles() tiles.Scene { return p.view.Scene() }

func (p position) Actions(ctx context.Context) (actions []play.Action, err error) {
	err = p.level.briefly(ctx, func(in *machine.Interp) {
		// As the children of a root, they have the cost of one step, and keep no history alive.
		root := in.CallLibrary("root-node", p.problem, search.MustNode(p.node).State())
		for child := range value.Elements(in.CallLibrary("expand", p.problem, root)) {
			action := search.MustNode(child).Action()
			a := play.Action{Name: value.MustString(in.CallLibrary("%action-name", action)), Next: p.at(in, child)}
			a.Cost = numbers.ToFloat64(in.CallLibrary("node-cost", child))
			if way := lispdata.NameIndex(action, []string{"up", "right", "down", "left"}); way >= 0 {
				a.Arrows = string(play.KeyOf(grid.Direction(way)))
			} else if lispdata.IsA(action, "POINT") {
				a.Cell = new(lispdata.MustPoint(action))
			}
			actions = append(actions, a)
		}
	})
	return actions, err
}

func (p position) Solve(ctx context.Context, with *grid.Solver) (v grid.Verdict) {
	err := p.level.game.Run(ctx, func(in *machine.Interp) {
		options := value.List(in.Name("%from"), p.node)
		if with.MaxNodes > 0 {
			options = value.ListOnto([]Value{in.Keyword("limit"), value.Fixnum(with.MaxNodes)}, options)
		}
		v = answered(in, in.CallLibrary("%solve-row", cmp.Or(p.problem, p.level.value(in)), value.Nil, options))
	})
	if err != nil && ctx.Err() == nil {
		return grid.Verdict{Status: grid.Failed, Reason: err.Error()}
	}
	return v
}

// levelText returns the rows of a level, which must read back whole.
func levelText(l *tiles.Level) string {
	rows := level{Level: l}.Text()
	found := l.Read(rows, func(again *tiles.Level) grid.Puzzle { return level{Level: again} })
	if len(found) != 1 || found[0].Err != nil || found[0].Puzzle.Text() != rows {
		panic(value.Errorf("simple-error", "in a text file, a row of this level would be taken for a blank line or a comment").
			Hinting("give its bare ground a visible character, or keep the level as Lisp with PRINT"))
	}
	return rows
}
