package binding

import (
	"context"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/search"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An answer is a grid.Plan as a Lisp object, which a SOLUTION holds.
type answer struct {
	value.Header
	*game
	grid.Plan
	from  *state
	given []grid.Move // if it was given as actions, whose order a grid's paths do not keep
}

func (*answer) TypeName() string { return "ANSWER" }

// PrintedForm is how the printer shows what RUN-AGENT played.
func (a *answer) PrintedForm(bool) string {
	return "#<PLAY of " + text.Counted(len(a.Moves()), "action") + ">"
}

func mustAnswer(v Value) *answer { return value.Must[*answer](v, "t") }

// remaining returns the moves from the state that the answer sets out from. Those of a grid.Answer start with any that are drawn.
func (a *answer) remaining() (moves []grid.Move) {
	drawn := map[int]int{}
	if a.from != a.start {
		for _, move := range a.from.current().Follow(nil).Moves() {
			drawn[move.Piece]++
		}
	}
	for _, move := range a.Moves() {
		if drawn[move.Piece] > 0 {
			drawn[move.Piece]--
		} else {
			moves = append(moves, move)
		}
	}
	if a.given != nil {
		return a.given[:len(moves)]
	}
	return moves
}

// solve runs the game's own solver from the state.
func (s *state) solve(timeout, limit Value) grid.Verdict {
	ctx, cancel := context.WithTimeout(s.in.Context(), search.Duration(timeout))
	defer cancel()
	solver := solverFor(s.in)
	if maxNodes, limited := limit.AsFixnum(); limited && maxNodes == 0 {
		return grid.Verdict{Reason: grid.OverLimit(0)}
	} else if limited {
		solver.MaxNodes = maxNodes
	}
	defer stopIfCancelled(s.in)
	if s == s.start {
		return solver.Solve(ctx, s.puzzle)
	}
	return solver.Solve(ctx, s.current())
}

func installAnswers(in *machine.Interp) {
	// It returns the answer that DATA are, as far as they can be read; why that is no solution, or NIL; and its cost.
	in.Define("(%game-answer start data)", "", func(start, data Value) Value {
		s := mustState(in, start)
		found, given, err := s.read(s, data)
		if found == nil {
			found = s.current().Follow(nil)
		}
		a := &answer{game: s.game, Plan: found, from: s, given: given}
		if err != nil {
			return in.Values(value.Of(a), value.String(err.Error()))
		}
		return in.Values(value.Of(a), value.Nil, value.Fixnum(len(a.remaining())))
	})
	in.Define("(%answer-actions answer)", "", func(v Value) Value {
		a := mustAnswer(v)
		return value.ListOf(a.remaining(), a.action)
	})
	// It returns the fields of a grid.Verdict.
	in.Define("(%game-solve start timeout limit)", "", func(start, timeout, limit Value) Value {
		s := mustState(in, start)
		v := s.solve(timeout, limit)
		found, reason := value.Nil, value.Nil
		if v.Status == grid.Failed {
			panic(value.Errorf("simple-error", "%s", v.Reason))
		} else if v.Status == grid.Solved {
			found = value.Of(&answer{game: s.game, Plan: v.Answer.(grid.Plan), from: s})
		} else if v.Reason != "" {
			reason = value.String(v.Reason)
		}
		return in.Values(in.Keyword(v.Status.String()), found, value.Int(int(v.Cost)), value.Bool(v.Optimal), reason,
			value.Int(v.Expanded), value.Int(v.Generated), value.Int(v.MaxFrontier))
	})
}
