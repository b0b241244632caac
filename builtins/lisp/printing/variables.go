package printing

import (
	"slices"

	"gridlisp/interp/printer"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// variables are those that control printing.
type variables struct {
	escape, readably, pretty, circle, array, gensym, radix *value.Symbol
	base, letterCase                                       *value.Symbol
	level, length, lines, rightMargin, miserWidth          *value.Symbol
	dispatch, currentPackage, floatFormat, readtable       *value.Symbol

	cases []Value // the keyword of each of printCases
}

func (h *host) defineVariables() {
	define := h.in.DefineVariable
	h.cases = []Value{h.in.Keyword("upcase"), h.in.Keyword("downcase"), h.in.Keyword("capitalize")}
	h.escape = define("*print-escape*", "If true, WRITE prints as PRIN1 does, and otherwise as PRINC does.", value.T)
	h.readably = define("*print-readably*", "If true, printing something that cannot be read back is an error.", value.Nil)
	h.pretty = define("*print-pretty*", "If true, code and long data are laid out on several lines.", value.Nil)
	h.circle = define("*print-circle*", "If true, shared and circular parts are printed with labels, as in #1=(A . #1#).", value.Nil)
	h.array = define("*print-array*", "If false, arrays other than strings are printed without their elements.", value.T)
	h.gensym = define("*print-gensym*", "If true, symbols that are in no package are printed after #:.", value.T)
	h.radix = define("*print-radix*", "If true, integers and ratios are printed with a mark of their base.", value.Nil)
	h.base = define("*print-base*", "The base, from 2 to 36, in which integers and ratios are printed.", value.Fixnum(10))
	h.letterCase = define("*print-case*", "How symbols are printed: :UPCASE, :DOWNCASE or :CAPITALIZE.", h.in.Keyword("upcase"))
	h.level = define("*print-level*", "How many levels of nested data are printed, or NIL for all. Deeper ones show as #.", value.Nil)
	h.length = define("*print-length*", "How many elements of a list or vector are printed, or NIL for all.", value.Nil)
	h.lines = define("*print-lines*", "How many lines the pretty printer gives one object, or NIL for no limit.", value.Nil)
	h.rightMargin = define("*print-right-margin*", "How wide the pretty printer's lines may be. NIL means 80 columns.", value.Nil)
	h.miserWidth = define("*print-miser-width*", "The pretty printer saves width when it has only this many columns left. NIL means never.", value.Nil)
	h.currentPackage = h.in.Variable("*package*")
	h.readtable = h.in.Variable("*readtable*")
	h.floatFormat = h.in.Variable("*read-default-float-format*")
}

var printCases = [...]value.Case{value.UpperCase, value.LowerCase, value.CapitalizedCase}

// safeSettings are the standard settings in the current package. No value of any
// variable makes them fail.
func (h *host) safeSettings() printer.Settings {
	s := printer.Standard(h.in.Packages)
	if current, ok := value.As[*value.Package](h.currentPackage.Binding); ok {
		s.Package = current
	}
	if table, ok := value.As[*reader.Readtable](h.readtable.Binding); ok {
		s.ReadtableCase = table.Case
	}
	if format, ok := h.floatFormat.Binding.AsSymbol(); ok {
		s.DoubleIsDefault = format.Name == "DOUBLE-FLOAT" || format.Name == "LONG-FLOAT"
	}
	return s
}

// readSettings changes safe settings to what the variables say.
func (h *host) readSettings(s *printer.Settings) {
	s.Escape, s.Readably = h.escape.Binding.IsTrue(), h.readably.Binding.IsTrue()
	s.Pretty, s.Circle = h.pretty.Binding.IsTrue(), h.circle.Binding.IsTrue()
	s.Array, s.Gensym, s.Radix = h.array.Binding.IsTrue(), h.gensym.Binding.IsTrue(), h.radix.Binding.IsTrue()
	s.Level, s.Length = limitIn(h.level), limitIn(h.length)
	s.Lines, s.MiserWidth = limitIn(h.lines), limitIn(h.miserWidth)
	if margin := limitIn(h.rightMargin); margin != printer.Unlimited {
		s.RightMargin = margin
	}
	var ok bool
	if s.Base, ok = h.base.Binding.AsFixnum(); !ok || s.Base < 2 || s.Base > 36 {
		panic(badSetting(h.base, "(integer 2 36)", "an integer from 2 to 36"))
	}
	letterCase := slices.Index(h.cases, h.letterCase.Binding)
	if letterCase < 0 {
		panic(badSetting(h.letterCase, "(member :upcase :downcase :capitalize)", ":UPCASE, :DOWNCASE or :CAPITALIZE"))
	}
	s.Case = printCases[letterCase]
}

func limitIn(variable *value.Symbol) int {
	if n, ok := variable.Binding.AsFixnum(); ok && n >= 0 {
		return n
	}
	if n, ok := value.As[*value.Bignum](variable.Binding); variable.Binding.IsNil() || ok && n.Int.Sign() > 0 {
		return printer.Unlimited
	}
	panic(badSetting(variable, "(or null unsigned-byte)", "NIL or an integer from 0 up"))
}

func badSetting(variable *value.Symbol, expected, wanted string) *value.Fault {
	return value.TypeError(variable.Binding.Or(value.Nil), expected).Needs("%s in %s", wanted, variable.Name)
}

// bindSettings binds the variables that PRINC, ~D and the like override without binding them.
func (h *host) bindSettings(s *printer.Settings) {
	h.in.Bind(h.escape, value.Bool(s.Escape))
	h.in.Bind(h.readably, value.Bool(s.Readably))
	h.in.Bind(h.pretty, value.Bool(s.Pretty))
	h.in.Bind(h.radix, value.Bool(s.Radix))
	h.in.Bind(h.base, value.Fixnum(s.Base))
}
