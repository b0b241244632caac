package search

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"gridlisp/builtins/gameland"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A boardGame is what the states of one GameLand board share.
type boardGame struct {
	in        *machine.Interp
	keywords  [6]Value // of gameland.Actions
	estimator *gameland.Estimator
}

// A boardState is a position in GameLand.
type boardState struct {
	value.Header
	*boardGame
	gameland.State
	cleared Value // State.Cleared as a list, which the keys of many states share
}

func newBoardState(in *machine.Interp, m *gameland.Map) *boardState {
	game := &boardGame{in: in}
	for i, action := range gameland.Actions() {
		game.keywords[i] = in.Keyword(action.Name())
	}
	return &boardState{boardGame: game, State: gameland.NewState(m)}
}

func (*boardState) TypeName() string { return "GAMELAND-STATE" }

// PrintedForm is how the printer shows the state.
func (s *boardState) PrintedForm(bool) string {
	text := fmt.Sprintf("#<GAMELAND-STATE x %d y %d facing %s", s.At.X, s.At.Y, strings.ToLower(directionNames()[s.Heading]))
	if held := s.Items(); len(held) > 0 {
		text += " with"
		for _, item := range held {
			text += " " + item.Name()
		}
	}
	return text + ">"
}

func (s *boardState) isGoal() bool     { return s.Won() }
func (s *boardState) costsAlike() bool { return false }
func (s *boardState) view() View       { return View{Map: s.Map()} }

// play returns the state after an action, or nil if it fails or drowns the player.
func (s *boardState) play(action gameland.Action) (*boardState, gameland.Outcome) {
	position, outcome := s.After(action)
	if outcome == gameland.Failed || outcome == gameland.Drowned {
		return nil, outcome
	}
	next := &boardState{boardGame: s.boardGame, State: position, cleared: s.cleared}
	if outcome == gameland.Cleared {
		next.cleared = listOf(position.Cleared, func(cell int32) Value { return value.Fixnum(int(cell)) })
	}
	return next, outcome
}

func (s *boardState) successors() Value {
	var list value.ListBuilder
	for i, action := range gameland.Actions() {
		if next, _ := s.play(action); next != nil {
			list.Add(successor(s.keywords[i], next))
		}
	}
	return list.List()
}

func (s *boardState) estimate() int {
	if s.estimator == nil {
		var err error
		if s.estimator, err = gameland.NewEstimator(s.in.Context(), s.Start); err != nil {
			s.in.StopIfCancelled()
			return 0
		}
	}
	return s.estimator.Estimate(s.Player, s.Blasted)
}

// key leaves out the tools and the gold, which follow from the cells that are cleared.
func (s *boardState) key() Value {
	place := int(s.Dynamite)*len(s.Start.Cells) + s.Start.Index(s.At)
	return value.NewCons(value.Fixnum(4*place+int(s.Heading)), s.cleared)
}

func (s *boardState) after(v Value) (Value, Value) {
	action, ok := toAction(v)
	if !ok {
		panic(value.TypeError(v, "(member :forward :left :right :chop :open :blast)").Needs("%s", anAction))
	}
	switch next, outcome := s.play(action); outcome {
	case gameland.Failed:
		return value.Of(s), s.in.Keyword("failed")
	case gameland.Drowned:
		return value.Nil, s.in.Keyword("drowned")
	default:
		return done(s.in, next)
	}
}

const anAction = "one of :FORWARD, :LEFT, :RIGHT, :CHOP, :OPEN and :BLAST"

// toAction takes an action's name, or its letter as a character or a symbol.
func toAction(v Value) (gameland.Action, bool) {
	if letter, ok := v.AsChar(); ok {
		return gameland.ActionOf(letter)
	}
	if v.IsSymbol() && len(value.SymbolName(v)) == 1 {
		return gameland.ActionOf(rune(value.SymbolName(v)[0]))
	}
	actions := gameland.Actions()
	return named(v, actions[:])
}

// toPlan takes a list of actions or a string of their letters.
func (s *boardState) toPlan(answer Value) (plan gameland.Plan, err error) {
	if text, ok := answer.AsString(); ok {
		for _, letter := range text {
			if action, ok := gameland.ActionOf(letter); ok {
				plan = append(plan, action)
			} else if !unicode.IsSpace(letter) {
				return nil, fmt.Errorf("action %d is %c, which is not one of F, L, R, C, O and B", len(plan)+1, letter)
			}
		}
		return plan, nil
	}
	for item := range value.Elements(answer) {
		action, ok := toAction(item)
		if !ok {
			return nil, fmt.Errorf("action %d is %s, which is not %s", len(plan)+1, brief(s.in, item), anAction)
		}
		plan = append(plan, action)
	}
	return plan, nil
}

func (s *boardState) check(answer Value) error {
	plan, err := s.toPlan(answer)
	if err != nil {
		return err
	}
	return s.Start.Check(plan)
}

func (s *boardState) solve(ctx context.Context, maxNodes int) verdict {
	// The collector needs as much again, and Lisp's own data need room too.
	r := gameland.Solve(ctx, s.Start, gameland.Options{MaxMemory: int(s.in.Config.MaxMemory / 4), MaxNodes: maxNodes})
	actions := listOf(r.Plan, func(action gameland.Action) Value { return s.in.Keyword(action.Name()) })
	return verdict{r.Status.String(), actions, r.Optimal, r.Reason, r.Expanded, r.Generated, r.MaxFrontier}
}
