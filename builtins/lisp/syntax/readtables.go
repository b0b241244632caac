package syntax

import (
	"strconv"
	"strings"

	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

func (h *host) installReadtables() {
	h.Define("(readtablep object)", "Return true if OBJECT is a readtable.", value.Is[*reader.Readtable])
	h.Define("(copy-readtable &optional from to)", "Return a copy of the readtable FROM, made in TO if that is given. NIL for FROM means the standard one.",
		func(from, to Value) Value {
			table := reader.NewReadtable()
			if to.IsTrue() {
				table = h.table(to)
			}
			table.CopyFrom(h.model(from))
			return value.Of(table)
		})
	const cases = ":upcase :downcase :preserve :invert" // in the order of value.Case
	h.Define("(readtable-case readtable)", "Return what READTABLE does to letters: :UPCASE, :DOWNCASE, :PRESERVE or :INVERT. It can be set.",
		func(table Value) Value { return h.Keyword(strings.Fields(cases)[h.table(table).Case][1:]) })
	h.Define("((setf readtable-case) mode readtable)", "Set what READTABLE does to letters.", func(mode, table Value) Value {
		h.table(table).Case = value.Case(value.MustChoose(mode, cases))
		return mode
	})
	h.Define("(set-syntax-from-char to-char from-char &optional to-readtable from-readtable)",
		"Make TO-CHAR mean to the reader what FROM-CHAR means in FROM-READTABLE, by default the standard one.",
		func(to, from, toTable, fromTable Value) Value {
			h.table(toTable).CopySyntax(value.MustChar(to), h.model(fromTable.Or(value.Nil)), value.MustChar(from))
			return value.T
		})

	h.Define("(set-macro-character character function &optional non-terminating-p readtable)",
		"Have the reader call FUNCTION, with the stream and CHARACTER, whenever it meets CHARACTER. The result is what was read.",
		func(char, function, nonTerminating, table Value) Value {
			h.table(table).SetMacro(value.MustChar(char), h.macroOf(function, false), nonTerminating.IsTrue())
			return value.T
		})
	h.Define("(get-macro-character character &optional readtable)",
		"Return the function of a macro CHARACTER, or NIL, and whether the character may stand inside a name.",
		func(char, table Value) Value {
			macro, nonTerminating := h.model(table).Macro(value.MustChar(char))
			return h.Values(h.functionOf(macro, false), value.Bool(nonTerminating))
		})
	h.Define("(make-dispatch-macro-character character &optional non-terminating-p readtable)",
		"Make CHARACTER work as # does: the character after it chooses a function.",
		func(char, nonTerminating, table Value) Value {
			h.table(table).MakeDispatching(value.MustChar(char), nonTerminating.IsTrue())
			return value.T
		})
	h.Define("(set-dispatch-macro-character character sub-character function &optional readtable)",
		"Have the reader call FUNCTION when CHARACTER is followed by SUB-CHARACTER, with the stream, SUB-CHARACTER and the number between them or NIL.",
		func(char, sub, function, designator Value) Value {
			table, macro := h.table(designator), reader.Macro{}
			if r := value.MustChar(sub); '0' <= r && r <= '9' {
				panic(value.Errorf("error", "the digit %v cannot have a macro, since it is read as a number", sub))
			}
			if !function.IsNil() {
				macro = h.macroOf(function, true)
			}
			table.SetSubMacro(dispatching(table, char), value.MustChar(sub), macro)
			return value.T
		})
	h.Define("(get-dispatch-macro-character character sub-character &optional readtable)",
		"Return the function that reads CHARACTER followed by SUB-CHARACTER, or NIL.",
		func(char, sub, designator Value) Value {
			table := h.model(designator)
			return h.functionOf(table.SubMacro(dispatching(table, char), value.MustChar(sub)), true)
		})
}

// table returns the readtable given, or else the current one.
func (h *host) table(v Value) *reader.Readtable {
	if v.IsMissing() {
		return h.Settings().Readtable
	}
	return value.Must[*reader.Readtable](v, "readtable")
}

// model is table for one that is only looked at, where NIL means the standard one.
func (h *host) model(designator Value) *reader.Readtable {
	if designator.IsNil() {
		return h.standard
	}
	return h.table(designator)
}

func dispatching(table *reader.Readtable, char Value) rune {
	if !table.IsDispatching(value.MustChar(char)) {
		panic(value.Errorf("error", "%v is not a dispatching macro character", char).Hinting("MAKE-DISPATCH-MACRO-CHARACTER makes it one"))
	}
	return value.MustChar(char)
}

// standardKey names a standard macro: that of a character, or of one after #.
type standardKey struct {
	char  rune
	isSub bool
}

// macroOf keeps a standard macro that the user hands back as the reader's own.
func (h *host) macroOf(function Value, isSub bool) reader.Macro {
	for key, standard := range h.standardFunctions {
		if standard == function && key.isSub == isSub {
			return reader.Macro{Standard: key.char}
		}
	}
	if !function.IsSymbol() || function.IsNil() {
		h.Function(function)
	}
	return reader.Macro{Function: function}
}

// functionOf makes a Lisp function of a standard macro, the same one each time.
func (h *host) functionOf(macro reader.Macro, isSub bool) Value {
	if macro.Standard == 0 {
		return macro.Function
	}
	key := standardKey{macro.Standard, isSub}
	if function, ok := h.standardFunctions[key]; ok {
		return function
	}
	function := h.NewFunction(h.Name("%standard-macro"), "(macro stream character &optional number)", func(stream, char, number Value) Value {
		resumed := reader.StandardMacro{Standard: key.char, Char: value.MustChar(char), IsSub: isSub}
		if number.IsTrue() {
			resumed.Number = strconv.Itoa(value.MustIndex(number))
		}
		if form, ok := h.streamReader(stream, true).Resume(resumed); ok {
			return form
		}
		return h.Values()
	}).Value()
	h.standardFunctions[key] = function
	return function
}
