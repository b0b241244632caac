package reader

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/value"
)

const (
	// unknownSub is added to sharp for a character that has no macro.
	unknownSub = '?'
	// longestNumber is the most digits that may stand between # and its character.
	longestNumber = 100
)

// dispatch scans what follows a character like #.
func (s *scanner) dispatch(c rune) (lexer.TokenType, string) {
	number := ""
	sub, ok := s.source.ReadChar()
	for ; ok && '0' <= sub && sub <= '9' && len(number) < longestNumber; sub, ok = s.source.ReadChar() {
		number += string(sub)
	}
	switch macro := s.readtable.SubMacro(c, sub); {
	case !ok:
		return endOfInput, string(c)
	case macro.Standard != 0:
		return s.standardSharp(macro.Standard, number)
	case !macro.Function.IsNil():
		s.called = macroCall{macro.Function, c, sub, number}
		return userMacro, ""
	case sub == '<':
		return badText, "something printed as #<…> cannot be read back"
	case sub == ')' || isInvalid(sub):
		return badText, string(c) + " cannot be followed by " + value.CharLabel(sub)
	}
	return sharp + unknownSub, string(c) + number + string(sub)
}

// standardSharp scans the characters that belong to a standard # syntax. The
// token's value is the number, then a space and those characters if there are any.
func (s *scanner) standardSharp(sub rune, number string) (lexer.TokenType, string) {
	kind, text := plainAtom, ""
	switch sub {
	case '|':
		return s.blockComment()
	case '\\':
		first, ok := s.source.ReadChar()
		if !ok {
			return endOfInput, `#\`
		}
		if kind, text = s.atom(value.PreservedCase); kind == plainAtom || kind == escapedAtom {
			text = string(first) + strings.ReplaceAll(text, marker, ":")
		}
	case ':':
		if kind, text = s.atom(s.readtable.Case); kind == escapedAtom {
			number = "|" // it is a name, even if it looks like a number
		}
	case '*', 'B', 'O', 'X', 'R':
		kind, text = s.atom(value.UpperCase)
	default:
		return sharp + lexer.TokenType(sub), number
	}
	if kind == badText || kind == endOfInput {
		return kind, text
	}
	return sharp + lexer.TokenType(sub), number + " " + text
}

func (s *scanner) blockComment() (lexer.TokenType, string) {
	var previous rune
	for depth := 1; depth > 0; {
		c, ok := ReadAny(s.source)
		switch {
		case !ok:
			return endOfInput, "#| comment"
		case previous == '|' && c == '#':
			depth, c = depth-1, 0
		case previous == '#' && c == '|':
			depth, c = depth+1, 0
		}
		previous = c
	}
	return comment, ""
}
