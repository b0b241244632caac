package reader

import (
	"unicode"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/value"
)

// The types of token. Punctuation is its own type: ( ) ' ` , and @ for ,@.
// A standard # syntax is sharp plus its character.
const (
	plainAtom   lexer.TokenType = 'a' // a number, a symbol or a dot
	escapedAtom lexer.TokenType = 'e' // a symbol with | or \ in it
	stringToken lexer.TokenType = '"'
	comment     lexer.TokenType = ';'
	userMacro   lexer.TokenType = 'm'       // see scanner.called
	badText     lexer.TokenType = '!'       // the value says what is wrong
	endOfInput                  = lexer.EOF // the value names what it cut short, if anything
	sharp       lexer.TokenType = 1 << 8
)

const (
	// marker stands for a package marker in an atom. It is no part of UTF-8 text.
	marker = "\xff"
	// longestToken, in bytes, ends the reading of an endless device.
	longestToken = 256 << 20
)

// scanner is the participle lexer.
type scanner struct {
	source    Source
	text      *Text // the source, if it is one
	readtable *Readtable

	ended  bool
	resume *StandardMacro
	called macroCall
	buffer []byte
}

// macroCall is a use of one of the user's reader macros.
type macroCall struct {
	function  Value
	char, sub rune
	number    string
}

func (s *scanner) offset() int {
	if s.text == nil {
		return 0
	}
	return s.text.offset
}

// Next returns the next token. Bad text is a token too, so there is never an error.
func (s *scanner) Next() (lexer.Token, error) { return s.token(), nil }

func (s *scanner) token() (token lexer.Token) {
	if macro := s.resume; macro != nil {
		s.resume, token.Pos.Offset = nil, s.offset()
		if macro.IsSub {
			token.Type, token.Value = s.standardSharp(macro.Standard, macro.Number)
		} else {
			token.Type, token.Value = s.standardMacro(macro.Standard, macro.Char)
		}
		return token
	}
	c, ok := s.skipWhitespace()
	if !ok {
		s.ended = true
		return lexer.Token{Type: endOfInput}
	}
	if s.text != nil {
		token.Pos.Offset = s.text.previous
	}
	switch syntax := s.readtable.syntax(c); {
	case syntax.role < terminatingMacro:
		s.source.UnreadChar(c)
		token.Type, token.Value = s.atom(s.readtable.Case)
	case syntax.Standard != 0:
		token.Type, token.Value = s.standardMacro(syntax.Standard, c)
	default:
		token.Type, s.called = userMacro, macroCall{function: syntax.Function, char: c}
	}
	if s.text != nil && s.text.stray > 0 {
		token.Type, token.Value, token.Pos.Offset, s.text.stray = badText, StrayMessage, s.text.stray-1, 0
	}
	return token
}

// skipWhitespace returns the first character that is something else.
func (s *scanner) skipWhitespace() (rune, bool) {
	for {
		if c, ok := s.source.ReadChar(); !ok || !s.readtable.IsWhitespace(c) {
			return c, ok
		}
	}
}

// standardMacro scans what follows c, which behaves as the standard character does.
func (s *scanner) standardMacro(standard, c rune) (lexer.TokenType, string) {
	switch standard {
	case '"':
		return s.string(c)
	case '#', dispatcher:
		return s.dispatch(c)
	case ';':
		for ok := true; ok && c != '\n'; {
			c, ok = ReadAny(s.source)
		}
	case ',':
		next, ok := s.source.ReadChar()
		if ok && (next == '@' || next == '.') {
			return '@', ""
		} else if ok {
			s.source.UnreadChar(next)
		}
	}
	return lexer.TokenType(standard), ""
}

func (s *scanner) string(opening rune) (lexer.TokenType, string) {
	isCurly := func(c rune) bool { return c == '“' || c == '”' }
	for s.buffer = s.buffer[:0]; len(s.buffer) < longestToken; {
		c, ok := s.source.ReadChar()
		if ok && (c == opening || isCurly(opening) && (isCurly(c) || c == '"')) {
			return stringToken, string(s.buffer)
		}
		if ok && s.readtable.syntax(c).role == singleEscape {
			c, ok = s.source.ReadChar()
		}
		if !ok {
			return endOfInput, "string"
		}
		s.buffer = value.AppendChar(s.buffer, c)
	}
	return badText, "this string is too long"
}

// atom scans a symbol or a number, which may be empty.
func (s *scanner) atom(letterCase value.Case) (lexer.TokenType, string) {
	kind, barred := plainAtom, false
	var inverter inverter
	for s.buffer = s.buffer[:0]; len(s.buffer) < longestToken; {
		c, ok := s.source.ReadChar()
		role, literal := s.readtable.syntax(c).role, barred
		switch {
		case !ok && barred:
			return endOfInput, "|"
		case !ok || !barred && (role == whitespace || role == terminatingMacro):
			if ok {
				s.source.UnreadChar(c)
			}
			return kind, inverter.choose(s.buffer)
		case role == multipleEscape:
			kind, barred = escapedAtom, !barred
			continue
		case role == singleEscape:
			kind, literal = escapedAtom, true
			if c, ok = s.source.ReadChar(); !ok {
				return endOfInput, `\`
			}
		case !barred && isInvalid(c):
			return badText, "a name cannot contain the character " + value.CharLabel(c)
		}
		s.add(c, literal, letterCase, &inverter)
	}
	return badText, "this name is too long"
}

// isInvalid is true of the characters that must be escaped in a name.
func isInvalid(c rune) bool {
	return c == '\b' || c == '\t' || c == '\n' || c == '\f' || c == '\r' || c == ' ' || c == 0x7F
}

func (s *scanner) add(c rune, literal bool, letterCase value.Case, inverter *inverter) {
	start := len(s.buffer)
	switch {
	case literal:
		s.buffer = value.AppendChar(s.buffer, c)
	case c == ':':
		s.buffer = append(s.buffer, marker...)
	case letterCase == value.UpperCase:
		s.buffer = value.AppendChar(s.buffer, value.Upcase(c))
	case letterCase == value.LowerCase:
		s.buffer = value.AppendChar(s.buffer, value.Downcase(c))
	default:
		s.buffer = value.AppendChar(s.buffer, c)
	}
	if letterCase == value.InvertedCase {
		inverter.add(c, literal, s.buffer[start:])
	}
}

// inverter spells a name in the opposite case, for the readtable case :INVERT.
type inverter struct {
	inverted     []byte
	upper, lower bool
}

func (v *inverter) add(c rune, literal bool, spelling []byte) {
	switch {
	case !literal && unicode.IsUpper(c):
		v.upper, v.inverted = true, value.AppendChar(v.inverted, value.Downcase(c))
	case !literal && unicode.IsLower(c):
		v.lower, v.inverted = true, value.AppendChar(v.inverted, value.Upcase(c))
	default:
		v.inverted = append(v.inverted, spelling...)
	}
}

func (v *inverter) choose(asWritten []byte) string {
	if v.upper != v.lower {
		return string(v.inverted)
	}
	return string(asWritten)
}
