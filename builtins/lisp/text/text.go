// Package text is the standard's chapters on characters and strings.
//
// A character is a Unicode code point. Strings are worked on in place, as the
// slices of characters that they are.
package text

import (
	"unicode"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = machine.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installCharacters(in)
	installDigits(in)
	installStrings(in)
	installCase(in)
	installComparison(in)
}

const charCodeLimit = unicode.MaxRune + 1

func installCharacters(in *machine.Interp) {
	in.Define("(characterp object)", "Return true if OBJECT is a character.\n  (characterp #\\a) => T\n  (characterp \"a\") => NIL",
		Value.IsChar)
	in.Define("(character designator)", "Return the character that DESIGNATOR is, or the only one in that string or symbol.\n  (character \"a\") => #\\a",
		func(v Value) Value {
			if v.IsString() || v.Kind() == value.KindSymbol || v.Kind() == value.KindChar {
				if chars := designated(v); len(chars) == 1 {
					return chars[0]
				}
			}
			panic(value.TypeError(v, "(or character (string 1))").Needs("a character, or a string or symbol of one character"))
		})

	in.Define("(alpha-char-p character)", "Return true if CHARACTER is a letter.\n  (alpha-char-p #\\7) => NIL", charTest(unicode.IsLetter))
	in.Define("(alphanumericp character)", "Return true if CHARACTER is a letter or a digit.\n  (alphanumericp #\\7) => T", charTest(isAlphanumeric))
	in.Define("(graphic-char-p character)", "Return true unless CHARACTER is a control character, such as a newline.",
		charTest(func(r rune) bool { return !unicode.IsControl(r) }))
	in.Define("(standard-char-p character)", "Return true if CHARACTER is a newline or printable ASCII.",
		charTest(func(r rune) bool { return r == '\n' || ' ' <= r && r <= '~' }))

	in.DefineConstant("char-code-limit", "One more than the greatest character code.", value.Fixnum(charCodeLimit))
	code := func(c Value) Value { return value.Fixnum(int(value.MustChar(c))) }
	in.Define("(char-code character)", "Return the Unicode number of CHARACTER.\n  (char-code #\\A) => 65", code)
	in.Define("(char-int character)", "Return the Unicode number of CHARACTER, as CHAR-CODE does.", code)
	in.Define("(code-char code)", "Return the character with the Unicode number CODE.\n  (code-char 97) => #\\a",
		func(code Value) Value {
			return value.Char(rune(value.MustBetween(code, 0, unicode.MaxRune, "a character code")))
		})

	in.Define("(char-name character)", "Return the name of a CHARACTER that cannot be seen, or NIL for any other.\n  (char-name #\\Space) => \"Space\"",
		func(c Value) Value { return value.StringOrNil(value.CharName(value.MustChar(c))) })
	in.Define("(name-char name)", "Return the character called NAME, or NIL if there is none.\n  (name-char \"newline\") => #\\Newline",
		func(name Value) Value {
			if r, ok := value.NamedChar(value.Text(designated(name))); ok {
				return value.Char(r)
			}
			return value.Nil
		})
}

func charTest(test func(rune) bool) func(Value) bool {
	return func(c Value) bool { return test(value.MustChar(c)) }
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
