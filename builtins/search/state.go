package search

import (
	"context"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/puzzles"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A state is a position of either game. It never changes.
type state interface {
	value.Object
	isGoal() bool
	// successors returns a list of (action state cost).
	successors() Value
	// estimate never exceeds the cost of the way to a goal.
	estimate() int
	key() Value
	// after returns the state that follows an action, or NIL, and a keyword for what happened.
	after(action Value) (next, outcome Value)
	view() View

	// The rest are asked only of a game's first state.

	// check says why an answer, which is Lisp data, does not solve the game.
	check(answer Value) error
	// solve runs the game's own solver. A maxNodes of 0 means any number.
	solve(ctx context.Context, maxNodes int) verdict
	// costsAlike reports whether all solutions cost the same.
	costsAlike() bool
}

// A verdict is what a native solver found.
type verdict struct {
	status  string
	actions Value
	optimal bool
	reason  string

	expanded, generated, maxFrontier int
}

// startOf returns the first state of a board or a grid.
func startOf(in *machine.Interp, puzzle Value, fill bool) state {
	if puzzles.IsBoard(puzzle) {
		return newBoardState(in, puzzles.ToMap(in, puzzle))
	}
	return newGridState(in, puzzles.ToGrid(in, puzzle), flow.Options{NoFill: !fill})
}

// mustState returns the state that v is, or the first state of the board or grid that it is.
func mustState(in *machine.Interp, v Value) state {
	if s, ok := value.As[state](v); ok {
		return s
	}
	if !v.IsCons() && !puzzles.IsBoard(v) {
		panic(notAState(v, "a state of GameLand or Flow"))
	}
	return startOf(in, v, true)
}

func notAState(v Value, wanted string) *value.Fault {
	return value.TypeError(v, "(satisfies game-state-p)").Needs("%s", wanted).
		Hinting("START-STATE gives the first state of a puzzle, and NODE-STATE the state of a node")
}

func successor(action Value, next state) Value {
	// One allocation serves for all three conses.
	cells := &[3]value.Cons{{Car: action}, {Car: value.Of(next)}, {Car: value.Fixnum(1)}}
	cells[0].Cdr, cells[1].Cdr = cells[1].Value(), cells[2].Value()
	return cells[0].Value()
}

func installStates(in *machine.Interp) {
	in.Define("(game-state-p object)", `Return true if OBJECT is a state of GameLand or Flow.
  (game-state-p (start-state (read1))) => T`, func(object Value) bool { _, ok := value.As[state](object); return ok })
	in.Define("(apply-action state action)", `Return the state that follows ACTION, and what happened: :DONE, :WON, :FAILED (nothing changes)
or :DROWNED (the state is NIL). STATE, which may also be a board or a grid, stays as it is.
  (state-heading (apply-action (read1) :left)) => :RIGHT
  (nth-value 1 (apply-action '((0) ((1 1))) '(1 :right))) => :WON`, func(s, action Value) Value {
		next, outcome := mustState(in, s).after(action)
		return in.Values(next, outcome)
	})
	in.Define("(%game-start puzzle fill)", "", func(puzzle, fill Value) Value { return value.Of(startOf(in, puzzle, fill.IsTrue())) })
	in.Define("(%game-goal-p state)", "", func(s Value) bool { return mustState(in, s).isGoal() })
	in.Define("(%game-successors state)", "", func(s Value) Value { return mustState(in, s).successors() })
	in.Define("(%game-estimate state)", "", func(s Value) Value { return value.Fixnum(mustState(in, s).estimate()) })
	in.Define("(%game-key state)", "", func(s Value) Value { return mustState(in, s).key() })
	in.Define("(%game-costs-alike-p start)", "", func(s Value) bool { return mustState(in, s).costsAlike() })
	in.Define("(%game-fault start answer)", "", func(s, answer Value) Value {
		if err := mustState(in, s).check(answer); err != nil {
			return value.String(err.Error())
		}
		return value.Nil
	})
	in.Define("(%game-solve start timeout limit)", "", func(s, timeout, limit Value) Value {
		ctx, cancel := context.WithTimeout(in.Context(), toDuration(timeout))
		defer cancel()
		v := verdict{status: "unknown"}
		if maxNodes, limited := limit.AsFixnum(); !limited {
			v = mustState(in, s).solve(ctx, 0)
		} else if maxNodes > 0 {
			v = mustState(in, s).solve(ctx, maxNodes)
		}
		if in.Context().Err() != nil {
			in.StopIfCancelled()
		}
		reason := value.Nil
		if v.reason != "" {
			reason = value.String(v.reason)
		}
		return in.Values(in.Keyword(v.status), v.actions, value.Bool(v.optimal), reason,
			value.Int(v.expanded), value.Int(v.generated), value.Int(v.maxFrontier))
	})
}

// done returns what after does for an action that worked.
func done(in *machine.Interp, next state) (Value, Value) {
	if next.isGoal() {
		return value.Of(next), in.Keyword("won")
	}
	return value.Of(next), in.Keyword("done")
}

// brief prints a value for a message.
func brief(in *machine.Interp, v Value) string { return value.MustString(in.CallLibrary("%brief", v)) }
