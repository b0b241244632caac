package text

import (
	"cmp"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// relation is the set of orders that a comparison accepts, and whether it heeds case.
type relation uint8

const (
	less relation = 1 << iota
	same
	greater
	anyCase
)

func installComparison(in *machine.Interp) {
	const characters, strings = " character &rest more)", " string1 string2 &key start1 end1 start2 end2)"
	in.Define("(char="+characters, "Return true if all the characters are the same.\n  (char= #\\a #\\A) => NIL", same.chain)
	in.Define("(char/="+characters, "Return true if no two of the characters are the same.", (less | greater).allPairs(in))
	in.Define("(char<"+characters, "Return true if each character comes before the next.\n  (char< #\\a #\\b) => T", less.chain)
	in.Define("(char>"+characters, "Return true if each character comes after the next.", greater.chain)
	in.Define("(char<="+characters, "Return true if no character comes after the next.\n  (char<= #\\a #\\m #\\z) => T", (less | same).chain)
	in.Define("(char>="+characters, "Return true if no character comes before the next.", (greater | same).chain)
	in.Define("(char-equal"+characters, "Like CHAR=, but ignore case.\n  (char-equal #\\a #\\A) => T", (anyCase | same).chain)
	in.Define("(char-not-equal"+characters, "Like CHAR/=, but ignore case.", (anyCase | less | greater).allPairs(in))
	in.Define("(char-lessp"+characters, "Like CHAR<, but ignore case.", (anyCase | less).chain)
	in.Define("(char-greaterp"+characters, "Like CHAR>, but ignore case.", (anyCase | greater).chain)
	in.Define("(char-not-greaterp"+characters, "Like CHAR<=, but ignore case.", (anyCase | less | same).chain)
	in.Define("(char-not-lessp"+characters, "Like CHAR>=, but ignore case.", (anyCase | greater | same).chain)

	in.Define("(string="+strings, "Return true if STRING1 and STRING2 have the same characters. Either may be a symbol.\n  (string= \"gold\" \"Gold\") => NIL", same.strings)
	in.Define("(string/="+strings, "Return the index where STRING1 first differs from STRING2, or NIL if it does not.\n  (string/= \"gold\" \"golf\") => 3", (less | greater).strings)
	in.Define("(string<"+strings, "If STRING1 sorts before STRING2, return the index where they differ, and otherwise NIL.\n  (string< \"axe\" \"key\") => 0", less.strings)
	in.Define("(string>"+strings, "If STRING1 sorts after STRING2, return the index where they differ, and otherwise NIL.", greater.strings)
	in.Define("(string<="+strings, "Return NIL if STRING1 sorts after STRING2, and otherwise the index where they differ or end.", (less | same).strings)
	in.Define("(string>="+strings, "Return NIL if STRING1 sorts before STRING2, and otherwise the index where they differ or end.", (greater | same).strings)
	in.Define("(string-equal"+strings, "Like STRING=, but ignore case.\n  (string-equal \"gold\" 'gold) => T", (anyCase | same).strings)
	in.Define("(string-not-equal"+strings, "Like STRING/=, but ignore case.", (anyCase | less | greater).strings)
	in.Define("(string-lessp"+strings, "Like STRING<, but ignore case.", (anyCase | less).strings)
	in.Define("(string-greaterp"+strings, "Like STRING>, but ignore case.", (anyCase | greater).strings)
	in.Define("(string-not-greaterp"+strings, "Like STRING<=, but ignore case.", (anyCase | less | same).strings)
	in.Define("(string-not-lessp"+strings, "Like STRING>=, but ignore case.", (anyCase | greater | same).strings)
}

// accepts takes -1, 0 or 1.
func (r relation) accepts(order int) bool { return r&(1<<(order+1)) != 0 }

func (r relation) order(a, b Value) int {
	x, y := value.MustChar(a), value.MustChar(b)
	if r&anyCase != 0 && x != y {
		x, y = value.Downcase(x), value.Downcase(y)
	}
	return cmp.Compare(x, y)
}

func (r relation) chain(chars []Value) Value {
	value.MustChar(chars[0])
	holds := true
	for i := 1; i < len(chars); i++ {
		holds = r.accepts(r.order(chars[i-1], chars[i])) && holds
	}
	return value.Bool(holds)
}

func (r relation) allPairs(in *machine.Interp) func([]Value) Value {
	return func(chars []Value) Value {
		value.MustChar(chars[0])
		for i := 1; i < len(chars); i++ {
			in.Poll()
			for _, earlier := range chars[:i] {
				if !r.accepts(r.order(earlier, chars[i])) {
					return value.Nil
				}
			}
		}
		return value.T
	}
}

func (r relation) strings(string1, string2, start1, end1, start2, end2 Value) Value {
	var buffers [2][16]Value
	a, b := spell(string1, buffers[0][:0]), spell(string2, buffers[1][:0])
	i, aEnd := value.MustBounds(len(a), start1, end1)
	j, bEnd := value.MustBounds(len(b), start2, end2)
	order := cmp.Compare(aEnd-i, bEnd-j)
	for ; i < aEnd && j < bEnd; i, j = i+1, j+1 {
		if a[i] == b[j] {
			continue
		}
		if difference := r.order(a[i], b[j]); difference != 0 {
			order = difference
			break
		}
	}
	switch {
	case !r.accepts(order):
		return value.Nil
	case r&^anyCase == same:
		return value.T
	}
	return value.Fixnum(i)
}
