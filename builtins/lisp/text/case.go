package text

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installCase(in *machine.Interp) {
	in.Define("(upper-case-p character)", "Return true if CHARACTER is a capital letter.\n  (upper-case-p #\\A) => T",
		charTest(func(r rune) bool { return value.Downcase(r) != r }))
	in.Define("(lower-case-p character)", "Return true if CHARACTER is a small letter.\n  (lower-case-p #\\A) => NIL",
		charTest(func(r rune) bool { return value.Upcase(r) != r }))
	in.Define("(both-case-p character)", "Return true if CHARACTER has both a capital and a small form.",
		charTest(func(r rune) bool { return value.Upcase(r) != value.Downcase(r) }))
	in.Define("(char-upcase character)", "Return the capital form of CHARACTER, or CHARACTER if it has none.\n  (char-upcase #\\a) => #\\A",
		func(c Value) Value { return value.Char(value.Upcase(value.MustChar(c))) })
	in.Define("(char-downcase character)", "Return the small form of CHARACTER, or CHARACTER if it has none.\n  (char-downcase #\\A) => #\\a",
		func(c Value) Value { return value.Char(value.Downcase(value.MustChar(c))) })

	raise, lower, capitalize := recasing{value.Upcase, value.Upcase}, recasing{value.Downcase, value.Downcase}, recasing{value.Upcase, value.Downcase}
	copying := func(c recasing) func(s, start, end Value) Value {
		return func(s, start, end Value) Value { return c.inPlace(copyOf(in, designated(s)).Value(), start, end) }
	}
	in.Define("(string-upcase string &key start end)", "Return a copy of STRING in capital letters.\n  (string-upcase \"maze\") => \"MAZE\"", copying(raise))
	in.Define("(string-downcase string &key start end)", "Return a copy of STRING in small letters.\n  (string-downcase 'maze) => \"maze\"", copying(lower))
	in.Define("(string-capitalize string &key start end)", "Return a copy of STRING in which each word is a capital followed by small letters.\n  (string-capitalize \"the GOLD\") => \"The Gold\"", copying(capitalize))
	in.Define("(nstring-upcase string &key start end)", "Like STRING-UPCASE, but change STRING itself.", raise.inPlace)
	in.Define("(nstring-downcase string &key start end)", "Like STRING-DOWNCASE, but change STRING itself.", lower.inPlace)
	in.Define("(nstring-capitalize string &key start end)", "Like STRING-CAPITALIZE, but change STRING itself.", capitalize.inPlace)
}

// recasing says what becomes of the first character of a word, and of the others.
type recasing struct{ first, others func(rune) rune }

func (c recasing) inPlace(s, start, end Value) Value {
	chars := value.MustStringArray(s).Items
	from, to := value.MustBounds(len(chars), start, end)
	change := c.first
	for i := from; i < to; i++ {
		r := value.MustChar(chars[i])
		chars[i] = value.Char(change(r))
		if change = c.first; isAlphanumeric(r) {
			change = c.others
		}
	}
	return s
}
