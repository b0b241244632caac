package binding

import (
	"fmt"
	"strings"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A game is what the states of one puzzle share.
type game struct {
	notation
	in       *machine.Interp
	puzzle   grid.Native
	start    *state // the puzzle's first
	typeName string
	loss     string // what APPLY-ACTION calls a move that loses
	scratch
}

func newGame(in *machine.Interp, puzzle grid.Native, n notation) *game {
	g := &game{notation: n, in: in, puzzle: puzzle, typeName: strings.ToUpper(puzzle.Game()) + "-STATE", loss: "lost"}
	g.start, g.poll, g.collect = &state{game: g}, in.Poll, g.addStep
	return g
}

// A state is a grid.State as a Lisp object.
type state struct {
	value.Header
	*game
	position grid.State // see now
}

// current builds the first position only on demand, since a native solver has no use for it.
func (s *state) current() grid.State {
	if s.position == nil {
		s.position = s.puzzle.Start()
	}
	return s.position
}

func (s *state) TypeName() string { return s.typeName }

// PrintedForm is how the printer shows the state.
func (s *state) PrintedForm(bool) string { return fmt.Sprintf("#<%s %v>", s.typeName, s.current()) }

// startOf returns the first state of a board or a grid.
func startOf(in *machine.Interp, puzzle Value) *state {
	if lispdata.IsBoard(puzzle) {
		return boardGame(in, lispdata.ToProblem(in, puzzle)).start
	}
	return gridGame(in, lispdata.ToGrid(in, puzzle)).start
}

// mustState returns the state that v is, or the first state of the board or grid that it is.
func mustState(in *machine.Interp, v Value) *state {
	if s, ok := value.As[*state](v); ok {
		return s
	}
	if !v.IsCons() && !lispdata.IsBoard(v) {
		panic(notAState(v, "a state of GameLand or Flow"))
	}
	return startOf(in, v)
}

// stateOf is mustState for one game, whose positions are of type P.
func stateOf[P grid.State](in *machine.Interp, v Value, game string) (*state, P) {
	s := mustState(in, v)
	position, ok := s.current().(P)
	if !ok {
		panic(notAState(v, "a state of "+game))
	}
	return s, position
}

func notAState(v Value, wanted string) *value.Fault {
	return value.TypeError(v, "(satisfies game-state-p)").Needs("%s", wanted).
		Hinting("START-STATE gives the first state of a puzzle, and NODE-STATE the state of a node")
}

// after returns the state that follows an action, or NIL, and what happened.
func (s *state) after(action Value) (next Value, outcome string) {
	move, ok := s.move(action)
	if !ok {
		words, typeSpecifier := s.expected()
		panic(value.TypeError(action, typeSpecifier).Needs("%s", words))
	}
	switch next := s.current().After(move); {
	case next == nil:
		return value.Nil, s.loss
	case next == s.current():
		return value.Of(s), "failed"
	case next.Solved():
		return value.Of(&state{game: s.game, position: next}), "won"
	default:
		return value.Of(&state{game: s.game, position: next}), "done"
	}
}

func installStates(in *machine.Interp) {
	installProtocol(in)
	in.Define("(game-state-p object)", `Return true if OBJECT is a state of GameLand or Flow.
  (game-state-p (start-state (read1))) => T`, func(object Value) bool { _, ok := value.As[*state](object); return ok })
	in.Define("(apply-action state action)", `Return the state that follows ACTION, and what happened: :DONE, :WON, :FAILED (nothing changes)
or :DROWNED (the state is NIL). STATE, which may also be a board or a grid, stays as it is.
  (state-heading (apply-action (read1) :left)) => :RIGHT
  (nth-value 1 (apply-action '((0) ((1 1))) '(1 :right))) => :WON`, func(s, action Value) Value {
		next, outcome := mustState(in, s).after(action)
		return in.Values(next, in.Keyword(outcome))
	})
	in.Define("(%game-start puzzle &key fill prune order)", "", func(puzzle, fill, prune, order Value) Value {
		s, ok := value.As[*state](puzzle)
		if !ok {
			s = startOf(in, puzzle)
		}
		return value.Of(withRules(s, fill, prune, order))
	})
	in.Define("(%game-costs-alike-p start)", "", func(v Value) bool { return mustState(in, v).puzzle.CostsAlike() })
}
