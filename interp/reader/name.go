package reader

import (
	"unicode"

	"gridlisp/interp/value"

	"github.com/alecthomas/participle/v2/lexer"
)

// atom scans a symbol or a number, which may be empty.
func (s *scanner) atom(letterCase Case) (lexer.TokenType, string) {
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

func (s *scanner) add(c rune, literal bool, letterCase Case, inverter *inverter) {
	start := len(s.buffer)
	switch {
	case literal:
		s.buffer = value.AppendChar(s.buffer, c)
	case c == ':':
		s.buffer = append(s.buffer, marker...)
	case letterCase == Upcase:
		s.buffer = value.AppendChar(s.buffer, value.Upcase(c))
	case letterCase == Downcase:
		s.buffer = value.AppendChar(s.buffer, value.Downcase(c))
	default:
		s.buffer = value.AppendChar(s.buffer, c)
	}
	if letterCase == Invert {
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
