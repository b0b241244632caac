package value

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// MustCons returns the cons that v must be.
func MustCons(v Value) *Cons {
	c, ok := v.AsCons()
	if !ok {
		panic(TypeError(v, "cons"))
	}
	return c
}

// MustFixnum returns the fixnum that v must be.
func MustFixnum(v Value) int {
	n, ok := v.AsFixnum()
	if !ok {
		panic(TypeError(v, "fixnum").Needs("an integer of ordinary size"))
	}
	return n
}

// MustIndex returns the fixnum from 0 up that v must be.
func MustIndex(v Value) int {
	n, ok := v.AsFixnum()
	if !ok || n < 0 {
		panic(TypeError(v, "(and fixnum unsigned-byte)").Needs("an integer from 0 up"))
	}
	return n
}

// MustChar returns the character that v must be.
func MustChar(v Value) rune {
	r, ok := v.AsChar()
	if !ok {
		panic(TypeError(v, "character"))
	}
	return r
}

// MustArray returns the array that v must be.
func MustArray(v Value) *Array {
	a, ok := v.AsArray()
	if !ok {
		panic(TypeError(v, "array"))
	}
	return a
}

// MustString returns the text of the string that v must be.
func MustString(v Value) string { return Text(MustStringArray(v).Items) }

// Must returns the Object of type T that v must be; expected is its Lisp type.
func Must[T any](v Value, expected string) T {
	object, ok := As[T](v)
	if !ok {
		panic(TypeError(v, expected))
	}
	return object
}

// MustAs is Must where the type reads badly: wanted says it in English.
func MustAs[T any](v Value, expected, wanted string) T {
	object, ok := As[T](v)
	if !ok {
		panic(TypeError(v, expected).Needs("%s", wanted))
	}
	return object
}

// MustBetween returns the integer from least to most that v must be. A message calls it what, as in "a radix".
func MustBetween(v Value, least, most int, what string) int {
	n, ok := v.AsFixnum()
	if !ok || n < least || n > most {
		panic(TypeError(v, fmt.Sprintf("(integer %d %d)", least, most)).Needs("%s from %d to %d", what, least, most))
	}
	return n
}

// MustCount returns the integer from 0 up that v must be. Nothing has as many
// parts as a bignum says, so the largest int serves for all of those.
func MustCount(v Value) int {
	if n, ok := v.AsFixnum(); ok && n >= 0 {
		return n
	}
	if n, ok := As[*Bignum](v); ok && n.Int.Sign() > 0 {
		return math.MaxInt
	}
	panic(TypeError(v, "unsigned-byte").Needs("an integer from 0 up"))
}

// MustBounds returns the indexes that the arguments :START and :END must be, in a sequence of that length.
func MustBounds(length int, start, end Value) (from, to int) {
	if start.IsMissing() && end.IsMissing() {
		return 0, length
	}
	bound := func(v Value, which string, limit int, limitName string) int {
		n := MustIndex(v)
		if n > limit {
			panic(TypeError(v, fmt.Sprintf("(integer 0 %d)", limit)).Needs("%s no greater than %s, which is %d", which, limitName, limit))
		}
		return n
	}
	start = start.Or(Fixnum(0))
	if !end.IsTrue() {
		return bound(start, "a start", length, "the length"), length
	}
	to = bound(end, "an end", length, "the length")
	return bound(start, "a start", to, "the end"), to
}

// MustChoose returns the place of v among some choices, which are written as in ":left :right nil".
func MustChoose(v Value, choices string) int {
	spelling := ""
	if v.IsNil() {
		spelling = "NIL"
	} else if v.IsKeyword() {
		spelling = ":" + SymbolName(v)
	}
	names := strings.ToUpper(choices)
	i := slices.Index(strings.Fields(names), spelling)
	if i < 0 {
		panic(TypeError(v, "(member "+choices+")").Needs("one of %s", names))
	}
	return i
}

// MustName returns the text of the string, symbol or character that v must be.
func MustName(v Value) string {
	if v.IsSymbol() {
		return SymbolName(v)
	}
	if text, ok := v.AsString(); ok {
		return text
	}
	if r, ok := v.AsChar(); ok {
		return string(AppendChar(nil, r))
	}
	fault := TypeError(v, "(or string symbol character)").Needs("a string, a symbol or a character")
	if v.IsNumber() {
		fault.Hinting("PRINC-TO-STRING turns a number into a string")
	}
	panic(fault)
}

// MustStringArray returns the string that v must be, to be used in place.
func MustStringArray(v Value) *Array {
	if !v.IsString() {
		panic(TypeError(v, "string"))
	}
	return MustArray(v)
}
