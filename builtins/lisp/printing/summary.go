package printing

import (
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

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
