package games

import (
	"fmt"
	"slices"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/value"
)

// A move is written as its verb's keyword or, in a game with several pieces, as (piece verb).
// Flow's pieces are written as its colours, and any other game's as numbers.

func (g *game) action(move grid.Move) Value {
	switch {
	case move.Piece == 0:
		return g.keywords[move.Verb]
	case g.list == nil:
		return value.List(value.Fixnum(move.Piece), g.keywords[move.Verb])
	}
	return value.List(g.list.Element(flow.Cell(move.Piece)), g.keywords[move.Verb])
}

// move is the inverse of action. A verb alone may also be its first letter, as a character or a symbol.
func (g *game) move(action Value) (grid.Move, bool) {
	if piece, verb := g.splitAction(action); verb >= 0 && g.list != nil {
		color, ok := g.colorOf(piece)
		return grid.Move{Piece: int(color), Verb: verb}, ok
	} else if number, ok := piece.AsFixnum(); verb >= 0 && ok {
		return grid.Move{Piece: number, Verb: verb}, true
	}
	verb := nameIndex(action, g.verbs)
	if verb < 0 && (action.IsChar() || action.IsSymbol()) {
		verb = slices.IndexFunc(g.verbs, func(name string) bool { return strings.EqualFold(name[:1], value.MustName(action)) })
	}
	return grid.Move{Verb: verb}, verb >= 0 && g.list == nil
}

// splitAction takes (piece verb) apart. The verb is -1 for anything else.
func (g *game) splitAction(action Value) (piece Value, verb int) {
	if !isPair(action) {
		return value.Nil, -1
	}
	return value.Car(action), nameIndex(value.Car(value.Cdr(action)), g.verbs)
}

// moves takes a list of actions, or a string of their letters.
func (g *game) moves(actions Value) (moves []grid.Move, err error) {
	if letters, ok := actions.AsString(); ok {
		actions = value.ListOf([]rune(strings.Join(strings.Fields(letters), "")), value.Char)
	}
	for action := range value.Elements(actions) {
		move, ok := g.move(action)
		switch letter, isLetter := action.AsChar(); {
		case ok:
			moves = append(moves, move)
		case g.list != nil:
			return nil, fmt.Errorf("action %d is %s, which is not one of the grid's colours and a direction", len(moves)+1, g.in.Brief(action))
		case isLetter:
			return nil, fmt.Errorf("action %d is %c, which is not one of %s", len(moves)+1, letter, g.listVerbs("%.1s", "and"))
		default:
			return nil, fmt.Errorf("action %d is %s, which is not %s", len(moves)+1, g.in.Brief(action), g.anAction())
		}
	}
	return moves, nil
}

func (g *game) listVerbs(format, conjunction string) string {
	var words []string
	for _, verb := range g.verbs {
		words = append(words, fmt.Sprintf(format, strings.ToUpper(verb)))
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

func (g *game) anAction() string {
	if g.list != nil {
		return "a list of one of the grid's colours and " + g.listVerbs(":%s", "or")
	}
	return "one of " + g.listVerbs(":%s", "and")
}

func (g *game) actionType() string {
	verb := "(member :" + strings.Join(g.verbs, " :") + ")"
	if g.list != nil {
		return "(cons t (cons " + verb + " null))"
	}
	return verb
}
