package games

import (
	"context"
	"errors"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/search"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An answer is a grid.Answer as a Lisp object, which a SOLUTION holds.
type answer struct {
	value.Header
	*game
	grid.Answer
	from  *state
	given []grid.Move // if it was given as actions, whose order a grid's paths do not keep
}

func (*answer) TypeName() string { return "ANSWER" }

func mustAnswer(v Value) *answer { return value.Must[*answer](v, "t") }

// remaining returns the moves from the state that the answer sets out from. Those of a grid.Answer start with any that are drawn.
func (a *answer) remaining() (moves []grid.Move) {
	drawn := map[int]int{}
	if a.from != a.start {
		for _, move := range a.from.now().Follow(nil).Moves() {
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

// read takes Lisp's forms of an answer. With the error come as much of it as can be drawn.
func (s *state) read(data Value) (a *answer, err error) {
	a = &answer{game: s.game, from: s}
	if s.isActions(data) {
		if a.given, err = s.moves(data); err == nil {
			a.Answer = s.now().Follow(a.given)
			err = a.Check()
		}
	} else if s.list != nil {
		a.Answer, err = s.readDrawing(data)
	} else {
		err = errors.New(s.in.Brief(data) + " is not a list of actions")
	}
	if a.Answer == nil {
		a.Answer = s.now().Follow(nil)
	}
	if fault, ok := errors.AsType[*flow.PathError](err); ok && fault.Color != flow.Empty {
		err = errors.New(fault.Describe(s.in.Brief(s.list.Element(fault.Color))))
	}
	return a, err
}

func (s *state) isActions(data Value) bool {
	if s.list == nil || !data.IsList() {
		return s.list == nil && (data.IsList() || data.IsString())
	}
	_, verb := s.splitAction(value.Car(data))
	return verb >= 0 && !s.isFilledGrid(data) || data.IsNil() && s != s.start
}

// solve runs the game's own solver from the state.
func (s *state) solve(timeout, limit Value) grid.Verdict {
	ctx, cancel := context.WithTimeout(s.in.Context(), search.Duration(timeout))
	defer cancel()
	solver := solverFor(s.in, s.rules)
	if maxNodes, limited := limit.AsFixnum(); limited && maxNodes == 0 {
		return grid.Verdict{Reason: grid.OverLimit(0)}
	} else if limited {
		solver.MaxNodes = maxNodes
	}
	defer stopIfCancelled(s.in)
	if s == s.start {
		return solver.Solve(ctx, s.puzzle)
	}
	return solver.Solve(ctx, s.now())
}

func installAnswers(in *machine.Interp) {
	// It returns the answer that DATA are, as far as they can be read; why that is no solution, or NIL; and its cost.
	in.Define("(%game-answer start data)", "", func(start, data Value) Value {
		a, err := mustState(in, start).read(data)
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
			found = value.Of(&answer{game: s.game, Answer: v.Answer, from: s})
		} else if v.Reason != "" {
			reason = value.String(v.Reason)
		}
		return in.Values(in.Keyword(v.Status.String()), found, value.Int(int(v.Cost)), value.Bool(v.Optimal), reason,
			value.Int(v.Expanded), value.Int(v.Generated), value.Int(v.MaxFrontier))
	})
}
