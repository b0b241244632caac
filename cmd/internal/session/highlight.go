package session

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/reader"
)

// A Class is a kind of text that an editor sets off.
type Class string

// The classes.
const (
	Comment  Class = "comment"
	Quoted   Class = "string"
	Keyword  Class = "keyword"
	Number   Class = "number"
	Operator Class = "operator" // one that has a body
	Matching Class = "matching" // the partner of the parenthesis at the cursor
	Stray    Class = "stray"
)

// A Span is a stretch of text of one class.
type Span struct {
	Start, End int
	Class      Class
}

// Highlight returns the spans to set off, which do not overlap.
func Highlight(text string, cursor int) (spans []Span) {
	mark := func(token lexer.Token, class Class) {
		if class != "" {
			spans = append(spans, Span{token.Pos.Offset, reader.End(token), class})
		}
	}
	tree := reader.Parse(text)
	for _, comment := range tree.Comments {
		mark(comment, Comment)
	}
	var behind, under *lexer.Token // the partners of the parentheses beside the cursor
	for n := range reader.Walk(tree.Nodes...) {
		if n.Atom != nil {
			mark(*n.Atom, classOf(*n.Atom))
		} else if _, hasBody := headings(operatorOf(n)); hasBody {
			mark(*n.Items[0].Atom, Operator)
		}
		switch {
		case n.Close == nil:
		case reader.End(*n.Close) == cursor:
			behind = n.Open
		case n.Close.Pos.Offset == cursor:
			under = n.Open
		case reader.End(*n.Open)-1 == cursor:
			under = n.Close
		}
	}
	if partner := cmp.Or(behind, under); partner != nil {
		mark(*partner, Matching)
	}
	return spans
}

func classOf(atom lexer.Token) Class {
	switch {
	case atom.Type == reader.Stray:
		return Stray
	case atom.Type == reader.Quoted:
		return Quoted
	case atom.Value[0] == ':' || atom.Value[0] == '&':
		return Keyword
	case isNumber(atom.Value):
		return Number
	}
	return ""
}

// Unfinished says what is still to be closed, or is empty.
func Unfinished(text string) string {
	tree := reader.Parse(text)
	switch depth := len(tree.OpenLists()); {
	case tree.Awaited != "":
		return "waiting for a closing " + tree.Awaited
	case depth == 1:
		return "1 parenthesis is open"
	case depth > 1:
		return fmt.Sprintf("%d parentheses are open", depth)
	}
	return ""
}

// nameOf returns a node's text in lower case if it could name a function or variable, and else "".
func nameOf(n *reader.Node) string {
	if n.Atom == nil || n.Atom.Type != reader.Word || strings.ContainsAny(n.Atom.Value[:1], ":#") || isNumber(n.Atom.Value) {
		return ""
	}
	return strings.ToLower(n.Atom.Value)
}

func operatorOf(list *reader.Node) string {
	if len(list.Items) == 0 {
		return ""
	}
	return nameOf(list.Items[0])
}

func isNumber(word string) bool {
	digits := strings.TrimLeft(word, "+-.")
	return digits != "" && unicode.IsDigit(rune(digits[0])) && !strings.ContainsAny(digits[len(digits)-1:], "+-") &&
		strings.Trim(digits, "0123456789./eEdD+-") == ""
}
