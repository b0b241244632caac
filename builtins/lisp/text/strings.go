package text

import (
	"fmt"
	"slices"

	"gridlisp/builtins/lisp/arrays"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installStrings(in *machine.Interp) {
	in.Define("(stringp object)", "Return true if OBJECT is a string.\n  (stringp \"maze\") => T", Value.IsString)
	in.Define("(simple-string-p object)", "Return true if OBJECT is a string that has no fill pointer, and is neither adjustable nor displaced.", isSimpleString)
	in.Define("(string designator)", "Return the string that DESIGNATOR is, the name of that symbol, or a string of that character.\n  (string 'gold) => \"GOLD\"\n  (string #\\a) => \"a\"",
		func(v Value) Value {
			if v.IsString() {
				return v
			}
			return copyOf(in, designated(v)).Value()
		})
	in.Define("(make-string size &key initial-element element-type)", "Return a string of SIZE copies of the character INITIAL-ELEMENT.\n  (make-string 3 :initial-element #\\-) => \"---\"",
		func(size, initial, _ Value) Value {
			s := arrays.New(in, value.CharElement, value.MustIndex(size))
			s.Initialize(initial.Or(value.Char(0)))
			return s.Value()
		})

	get := func(s, index Value) Value { return *charPlace(s, index) }
	set := func(c, s, index Value) Value {
		value.MustChar(c)
		*charPlace(s, index) = c
		return c
	}
	in.Define("(char string index)", "Return the character of STRING at INDEX, counting from 0.\n  (char \"maze\" 2) => #\\z", get)
	in.Define("((setf char) new string index)", "Put the character NEW into STRING at INDEX.", set)
	in.Define("(schar string index)", "Like CHAR, for a simple STRING.", get)
	in.Define("((setf schar) new string index)", "Put the character NEW into the simple STRING at INDEX.", set)

	in.Define("(string-trim characters string)", "Return STRING without any of the sequence CHARACTERS at either end.\n  (string-trim \" .\" \" a.b. \") => \"a.b\"", trimmer(in, true, true))
	in.Define("(string-left-trim characters string)", "Return STRING without any of the sequence CHARACTERS at its start.\n  (string-left-trim \"0\" \"0070\") => \"70\"", trimmer(in, true, false))
	in.Define("(string-right-trim characters string)", "Return STRING without any of the sequence CHARACTERS at its end.\n  (string-right-trim \"0\" \"0070\") => \"007\"", trimmer(in, false, true))
}

func isSimpleString(v Value) bool { return v.IsString() && value.MustArray(v).IsSimple() }

// designated returns the characters of a string, a symbol's name or a character.
// The caller must not change them.
func designated(v Value) []Value { return spell(v, nil) }

// spell is designated with a buffer, so that comparing symbols need not allocate.
func spell(v Value, buffer []Value) []Value {
	if v.IsString() {
		return value.MustArray(v).Items
	}
	if v.IsChar() {
		return append(buffer, v) // Go's strings cannot hold every character
	}
	for _, r := range value.MustName(v) {
		buffer = append(buffer, value.Char(r))
	}
	return buffer
}

func copyOf(in *machine.Interp, chars []Value) *value.Array {
	s := arrays.New(in, value.CharElement, len(chars))
	copy(s.Items, chars)
	return s
}

// charPlace ignores a fill pointer, as AREF does.
func charPlace(s, index Value) *Value {
	chars := value.MustStringArray(s).All()
	i, ok := index.AsFixnum()
	if !ok || i < 0 || i >= len(chars) {
		panic(value.TypeError(index, fmt.Sprintf("(integer 0 (%d))", len(chars))).Needs("an index below %d, the length of the string", len(chars)))
	}
	return &chars[i]
}

func trimmer(in *machine.Interp, left, right bool) func(bag, s Value) Value {
	return func(bag, s Value) Value {
		unwanted, chars := elementsOf(bag), designated(s)
		for left && len(chars) > 0 && slices.Contains(unwanted, chars[0]) {
			in.Poll()
			chars = chars[1:]
		}
		for right && len(chars) > 0 && slices.Contains(unwanted, chars[len(chars)-1]) {
			in.Poll()
			chars = chars[:len(chars)-1]
		}
		return copyOf(in, chars).Value()
	}
}

func elementsOf(sequence Value) []Value {
	if vector, ok := sequence.AsArray(); ok && vector.IsVector() {
		return vector.Items
	}
	if !sequence.IsList() {
		panic(value.TypeError(sequence, "sequence").Needs("a string or a list of characters"))
	}
	return value.Slice(sequence)
}
