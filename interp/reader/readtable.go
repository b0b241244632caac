package reader

import (
	"maps"
	"strings"
	"unicode"

	"gridlisp/interp/value"
)

type role uint8

const (
	constituent role = iota
	whitespace
	singleEscape
	multipleEscape
	terminatingMacro
	nonTerminatingMacro
)

// Macro is what a macro character, or one after a dispatching character, does.
// The zero Macro is none.
type Macro struct {
	Function Value // the user's, or NIL
	Standard rune  // else the character whose standard behaviour it has
}

// StandardMacro is a standard macro character that has just been read.
type StandardMacro struct {
	Standard, Char rune
	IsSub          bool   // Char came after a #
	Number         string // the digits between them
}

type syntax struct {
	role role
	Macro
	// subs are a dispatching character's macros. One whose Standard is # has the standard ones too.
	subs map[rune]Macro
}

// Readtable gives each character its syntax.
type Readtable struct {
	value.Header
	Case   value.Case
	ascii  [unicode.MaxASCII + 1]syntax
	others map[rune]syntax
}

func (*Readtable) TypeName() string { return "READTABLE" }

const (
	standardSubs = `\'(*:.BOXRCASP=#+-|`
	// dispatcher is the Standard of a dispatching character with no macros of its own.
	dispatcher = 'd'
)

// NewReadtable returns the standard readtable.
func NewReadtable() *Readtable {
	t := &Readtable{others: map[rune]syntax{}}
	for _, c := range " \t\n\r\f" {
		t.ascii[c].role = whitespace
	}
	for _, c := range "()'\";`," {
		t.ascii[c] = syntax{role: terminatingMacro, Macro: Macro{Standard: c}}
	}
	t.ascii['#'] = syntax{role: nonTerminatingMacro, Macro: Macro{Standard: '#'}}
	t.ascii['\\'].role, t.ascii['|'].role = singleEscape, multipleEscape
	return t
}

func (t *Readtable) syntax(c rune) syntax {
	if c <= unicode.MaxASCII {
		return t.ascii[c]
	}
	if s, ok := t.others[c]; ok {
		return s
	}
	// Web pages and word processors put these in place of spaces and quotes.
	switch c {
	case '\u00a0', '\u2007', '\u202f', '\u200b', '\ufeff':
		return syntax{role: whitespace}
	case '‘', '’':
		return syntax{role: nonTerminatingMacro, Macro: Macro{Standard: '\''}}
	case '“', '”':
		return syntax{role: nonTerminatingMacro, Macro: Macro{Standard: '"'}}
	}
	return syntax{}
}

func (t *Readtable) set(c rune, s syntax) {
	if c <= unicode.MaxASCII {
		t.ascii[c] = s
	} else {
		t.others[c] = s
	}
}

// IsWhitespace reports whether c separates tokens.
func (t *Readtable) IsWhitespace(c rune) bool { return t.syntax(c).role == whitespace }

// CopyFrom makes t like another readtable. They may share maps of subs, which never change.
func (t *Readtable) CopyFrom(from *Readtable) {
	t.Case, t.ascii, t.others = from.Case, from.ascii, maps.Clone(from.others)
}

// CopySyntax gives c the syntax that model has in another readtable.
func (t *Readtable) CopySyntax(c rune, from *Readtable, model rune) { t.set(c, from.syntax(model)) }

// Macro returns a character's macro, and whether the character may stand inside a token.
func (t *Readtable) Macro(c rune) (macro Macro, nonTerminating bool) {
	s := t.syntax(c)
	return s.Macro, s.role == nonTerminatingMacro
}

// SetMacro makes c a macro character.
func (t *Readtable) SetMacro(c rune, macro Macro, nonTerminating bool) {
	s := syntax{role: terminatingMacro, Macro: macro}
	if nonTerminating {
		s.role = nonTerminatingMacro
	}
	t.set(c, s)
}

// MakeDispatching makes c a character like #, with no macros yet.
func (t *Readtable) MakeDispatching(c rune, nonTerminating bool) {
	t.SetMacro(c, Macro{Standard: dispatcher}, nonTerminating)
}

// IsDispatching reports whether c is a character like #.
func (t *Readtable) IsDispatching(c rune) bool {
	standard := t.syntax(c).Standard
	return standard == '#' || standard == dispatcher
}

// SubMacro returns the macro of sub after the dispatching character c.
func (t *Readtable) SubMacro(c, sub rune) Macro {
	s, sub := t.syntax(c), unicode.ToUpper(sub)
	macro, changed := s.subs[sub]
	if !changed && s.Standard == '#' && strings.ContainsRune(standardSubs, sub) {
		return Macro{Standard: sub}
	}
	return macro
}

// SetSubMacro sets the macro of sub after the dispatching character c.
func (t *Readtable) SetSubMacro(c, sub rune, macro Macro) {
	s, subs := t.syntax(c), map[rune]Macro{}
	maps.Copy(subs, s.subs)
	subs[unicode.ToUpper(sub)] = macro
	s.subs = subs
	t.set(c, s)
}
