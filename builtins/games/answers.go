package games

import (
	"context"
	"errors"
	"fmt"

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
}

func (*answer) TypeName() string { return "ANSWER" }

func mustAnswer(v Value) *answer { return value.Must[*answer](v, "t") }

// read takes Lisp's forms of an answer: actions, or a grid's paths.
func (s *state) read(data Value) (grid.Answer, error) {
	if s.list != nil && !data.IsList() {
		return nil, fmt.Errorf("a grid is solved by a list of paths or of actions, but this is %s", brief(s.in, data))
	}
	if s.list != nil {
		if _, verb := s.splitAction(value.Car(data)); verb < 0 {
			return s.readPaths(data)
		}
	}
	moves, err := s.moves(data)
	return s.now().Follow(moves), err
}

func (s *state) readPaths(data Value) (grid.Answer, error) {
	a := &flow.Answer{Puzzle: s.puzzle.(*flow.Puzzle), Rules: s.rules}
	for item := range value.Elements(data) {
		path, err := s.toPath(item)
		if err != nil {
			return nil, err
		}
		a.Paths = append(a.Paths, path)
	}
	return a, nil
}

// check names a colour as Lisp writes it.
func (g *game) check(a grid.Answer) error {
	err := a.Check()
	if fault, ok := errors.AsType[*flow.PathError](err); ok && fault.Color != flow.Empty {
		return errors.New(fault.Describe(brief(g.in, g.list.Element(fault.Color))))
	}
	return err
}

func installAnswers(in *machine.Interp) {
	// It returns the answer that DATA are, as far as they can be read, and why that is no solution, or NIL.
	in.Define("(%game-answer start data)", "", func(start, data Value) Value {
		s := mustState(in, start)
		a, err := s.read(data)
		if err != nil {
			a = s.now().Follow(nil)
		} else {
			err = s.check(a)
		}
		fault := value.Nil
		if err != nil {
			fault = value.String(err.Error())
		}
		return in.Values(value.Of(&answer{game: s.game, Answer: a}), fault)
	})
	in.Define("(%answer-actions answer)", "", func(v Value) Value {
		a := mustAnswer(v)
		return value.ListOf(a.Moves(), a.action)
	})
	// It returns the fields of a grid.Verdict.
	in.Define("(%game-solve start timeout limit)", "", func(start, timeout, limit Value) Value {
		ctx, cancel := context.WithTimeout(in.Context(), search.Duration(timeout))
		defer cancel()
		s, v := mustState(in, start), grid.Verdict{}
		if maxNodes, limited := limit.AsFixnum(); !limited || maxNodes > 0 {
			// The collector needs as much again, and Lisp's own data need room too.
			solver := grid.Solver{Rules: s.rules, MaxMemory: int(in.Config.MaxMemory / 4)}
			if limited {
				solver.MaxNodes = maxNodes
			}
			v = s.puzzle.Solve(ctx, &solver)
		}
		if in.Context().Err() != nil {
			in.StopIfCancelled()
		}
		found, reason := value.Nil, value.Nil
		if v.Status == grid.Failed {
			panic(value.Errorf("simple-error", "%s", v.Reason))
		} else if v.Status == grid.Solved {
			found = value.Of(&answer{game: s.game, Answer: v.Answer})
		} else if v.Reason != "" {
			reason = value.String(v.Reason)
		}
		return in.Values(in.Keyword(v.Status.String()), found, value.Int(int(v.Cost)), value.Bool(v.Optimal), reason,
			value.Int(v.Expanded), value.Int(v.Generated), value.Int(v.MaxFrontier))
	})
}
