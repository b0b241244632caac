package printing

import (
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

func (h *host) prin1(object Value, out printer.Writer) {
	p := h.printerTo(out)
	p.Escape = true
	p.Print(object)
	h.recycle(p)
}

func (h *host) princ(object Value, out printer.Writer) {
	if object.IsString() && h.pretty.Binding.IsNil() && h.circle.Binding.IsNil() && h.builtInsHavePrinters.Binding.IsNil() {
		for _, char := range value.MustArray(object).Items {
			out.WriteRune(value.MustChar(char))
		}
		return
	}
	p := h.printerTo(out)
	p.Escape, p.Readably = false, false
	p.Print(object)
	h.recycle(p)
}

func (h *host) print(object Value, out printer.Writer) {
	out.WriteRune('\n')
	h.prin1(object, out)
	out.WriteRune(' ')
}

const writeKeys = "escape readably pretty circle array gensym radix base case level length lines right-margin miser-width pprint-dispatch"

// write prints with the variables bound to the arguments, which are in the order of writeKeys.
func (h *host) write(object Value, out printer.Writer, arguments []Value) {
	mark := h.in.Bind(h.enclosing, h.enclosing.Binding)
	for i, variable := range [...]*value.Symbol{h.escape, h.readably, h.pretty, h.circle, h.array, h.gensym, h.radix,
		h.base, h.letterCase, h.level, h.length, h.lines, h.rightMargin, h.miserWidth, h.dispatch} {
		if !arguments[i].IsMissing() {
			h.in.Bind(variable, arguments[i])
		}
	}
	h.printerTo(out).Print(object)
	h.in.Unbind(mark)
}

// collect returns the string that print writes.
func (h *host) collect(print func(out printer.Writer)) Value {
	out := new(printer.Buffer)
	print(out)
	return streams.NewString(h.in, out.String())
}

func (h *host) installWriting() {
	in := h.in
	toStream := func(print func(Value, printer.Writer)) func(object, stream Value) Value {
		return func(object, stream Value) Value {
			print(object, streams.Output(in, stream))
			return object
		}
	}
	toString := func(print func(Value, printer.Writer)) func(object Value) Value {
		return func(object Value) Value { return h.collect(func(out printer.Writer) { print(object, out) }) }
	}
	in.Define("(prin1 object &optional stream)", "Print OBJECT so that READ can read it back, and return it.", toStream(h.prin1))
	in.Define("(princ object &optional stream)", "Print OBJECT for people, without quotes or escapes, and return it.", toStream(h.princ))
	in.Define("(print object &optional stream)", "Print a newline, then OBJECT as PRIN1 does, then a space. Return OBJECT.", toStream(h.print))
	in.Define("(write object &key stream "+writeKeys+")", `Print OBJECT and return it. Each keyword but STREAM stands in for the *PRINT-…* variable
of that name.`, func(args []Value) Value {
		object := args[0]
		h.write(object, streams.Output(in, args[1]), args[2:])
		return object
	})
	in.Define("(prin1-to-string object)", `Return what PRIN1 would print, as a string.
  (prin1-to-string '(1 #\a)) => "(1 #\\a)"`, toString(h.prin1))
	in.Define("(princ-to-string object)", `Return what PRINC would print, as a string.
  (princ-to-string '(1 #\a "b")) => "(1 a b)"`, toString(h.princ))
	in.Define("(write-to-string object &key "+writeKeys+")", `Return what WRITE would print, as a string.
  (write-to-string 5 :base 2) => "101"`, func(args []Value) Value {
		return h.collect(func(out printer.Writer) { h.write(args[0], out, args[1:]) })
	})
	in.Define("(%unreadable-identity object)", "Return the text that tells OBJECT from others, unless *PRINT-READABLY* forbids printing it.",
		func(object Value) Value {
			if h.readably.Binding.IsTrue() {
				panic(printer.NotReadable(object))
			}
			return value.String(printer.Identity(object))
		})
	in.Define("(%print-depth)", "", func() Value { return value.Fixnum(h.printerTo(nil).Depth()) })
	in.Define("(%print-default object stream)", "Print OBJECT as if it had no method of PRINT-OBJECT.",
		toStream(func(object Value, out printer.Writer) { h.printerTo(out).PrintDefault(object) }))
}

// What the prompt shows of a value, where the variables set no limit.
const (
	promptLevel, promptLength, promptLines = 30, 200, 200
	promptAtom                             = 10_000
	// How many parts of a value are searched for a circle.
	promptEffort = 20_000
)

func (h *host) installSummaries() {
	h.in.Define("(%brief object)", "Return about a line of the text of OBJECT, for a message. It runs none of the program's code.",
		func(object Value) Value { return value.String(h.safeSettings().Brief(object)) })
	h.in.Define("(%prompt-string object width)", "Return OBJECT laid out in WIDTH columns, labelled if it is circular and cut short if it is huge.",
		func(object, width Value) Value {
			return h.collect(func(out printer.Writer) { h.printAtPrompt(object, value.MustIndex(width), out) })
		})
	h.in.Define("(%echo object &optional stream)", "Print OBJECT in full as PRIN1 does, but with labels if it is circular.", func(object, stream Value) Value {
		mark := h.labelIfCircular(object, promptEffort)
		p := h.printerTo(streams.Output(h.in, stream))
		p.Escape, p.BareLibrary = true, true
		p.Print(object)
		h.recycle(p)
		h.in.Unbind(mark)
		return object
	})
}

func (h *host) labelIfCircular(object Value, effort int) machine.Mark {
	return h.in.Bind(h.circle, value.Bool(h.circle.Binding.IsTrue() || printer.IsCircular(object, effort)))
}

func (h *host) printAtPrompt(object Value, width int, out printer.Writer) {
	mark := h.labelIfCircular(object, promptEffort)
	h.in.Bind(h.readably, value.Nil)
	for variable, limit := range map[*value.Symbol]int{h.level: promptLevel, h.length: promptLength, h.lines: promptLines, h.rightMargin: width} {
		if variable.Binding.IsNil() {
			h.in.Bind(variable, value.Fixnum(limit))
		}
	}
	p := h.printerTo(out)
	p.Escape, p.Pretty, p.RowPerLine, p.BareLibrary, p.LongestAtom = true, true, true, true, promptAtom
	p.Print(object)
	h.in.Unbind(mark)
}
