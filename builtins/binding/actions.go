package binding

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A notation is how Lisp writes the moves and the answers of a game.
type notation interface {
	action(grid.Move) Value
	// move is the inverse of action.
	move(action Value) (grid.Move, bool)
	// expected describes the actions, in words and as a type.
	expected() (words, typeSpecifier string)
	// read takes what is offered as an answer from a state. With the error comes as much of it as can be drawn, or nil.
	// The moves are given back too, if the data are actions.
	read(from *state, data Value) (grid.Plan, []grid.Move, error)
}

// A verbNotation writes a move as its verb's keyword, and an answer as a list of those or a string of their first letters.
type verbNotation struct {
	in       *machine.Interp
	verbs    []string
	keywords []Value
}

func newVerbNotation(in *machine.Interp, puzzle grid.Native) *verbNotation {
	return &verbNotation{in, puzzle.Verbs(), value.Slice(value.ListOf(puzzle.Verbs(), in.Keyword))}
}

func (n *verbNotation) action(move grid.Move) Value { return n.keywords[move.Verb] }

func (n *verbNotation) move(action Value) (grid.Move, bool) {
	verb := lispdata.NameIndex(action, n.verbs)
	if verb < 0 && (action.IsChar() || action.IsSymbol()) {
		verb = slices.IndexFunc(n.verbs, func(name string) bool { return strings.EqualFold(name[:1], value.MustName(action)) })
	}
	return grid.Move{Verb: verb}, verb >= 0
}

func (n *verbNotation) expected() (words, typeSpecifier string) {
	return "one of " + n.listVerbs(":%s", "and"), "(member :" + strings.Join(n.verbs, " :") + ")"
}

func (n *verbNotation) read(from *state, data Value) (grid.Plan, []grid.Move, error) {
	if letters, ok := data.AsString(); ok {
		data = value.ListOf([]rune(strings.Join(strings.Fields(letters), "")), value.Char)
	} else if !data.IsList() {
		return nil, nil, errors.New(n.in.Brief(data) + " is not a list of actions")
	}
	return from.follow(data, func(action Value) string {
		if letter, ok := action.AsChar(); ok {
			return fmt.Sprintf("%c, which is not one of %s", letter, n.listVerbs("%.1s", "and"))
		}
		return fmt.Sprintf("%s, which is not one of %s", n.in.Brief(action), n.listVerbs(":%s", "and"))
	})
}

func (n *verbNotation) listVerbs(format, conjunction string) string {
	var words []string
	for _, verb := range n.verbs {
		words = append(words, fmt.Sprintf(format, strings.ToUpper(verb)))
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// follow is read for a list of actions. It has describe say what is wrong with one that is no move.
func (s *state) follow(actions Value, describe func(action Value) string) (grid.Plan, []grid.Move, error) {
	var moves []grid.Move
	for action := range value.Elements(actions) {
		move, ok := s.move(action)
		if !ok {
			return nil, nil, fmt.Errorf("action %d is %s", len(moves)+1, describe(action))
		}
		moves = append(moves, move)
	}
	answer := s.current().Follow(moves)
	return answer, moves, answer.Check()
}
