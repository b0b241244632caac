// Package printing holds the functions that print: PRIN1 and its siblings, the
// pretty printer's interface and FORMAT. It reads the *PRINT-…* variables into
// the settings of package printer, which does the work, and calls the program's
// own PRINT-OBJECT methods on that package's behalf.
package printing

import (
	"gridlisp/builtins/lisp/printing/format"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	h := &host{in: in, customPrinter: in.Name("%custom-printer")}
	h.enclosing = in.DefineVariable("%*printing*", "", value.Nil)
	h.builtInsHavePrinters = in.DefineVariable("%*built-ins-have-printers*", "", value.Nil)
	h.defineVariables()
	h.installWriting()
	h.installSummaries()
	h.installFormat()
	h.installPretty()
	h.installDispatch()
}

// host is the printer's view of one interpreter.
type host struct {
	in *machine.Interp
	variables
	enclosing     *value.Symbol // bound to a *callback while a printing runs Lisp code
	customPrinter Value
	// builtInsHavePrinters is true once PRINT-OBJECT has a method for a built-in type.
	builtInsHavePrinters *value.Symbol
	spare                *printer.Printer
	controls             map[string]*format.Control
}

// callback is what a printing hands on to those that its Lisp code starts, so that
// they share its depth and its labels.
type callback struct {
	value.Header
	progress printer.Progress
}

func (*callback) TypeName() string { return "PRINTING" }

// printerTo returns a printer that obeys the variables.
func (h *host) printerTo(out printer.Writer) *printer.Printer {
	p := h.spare
	if h.spare = nil; p == nil {
		p = new(printer.Printer)
	}
	*p = printer.Printer{}
	p.Settings, p.Out, p.Host, p.AlwaysAsk = h.safeSettings(), out, h, h.builtInsHavePrinters.Binding.IsTrue()
	h.readSettings(&p.Settings)
	if outer, ok := value.As[*callback](h.enclosing.Binding); ok {
		p.Progress = outer.progress
	}
	return p
}

// recycle keeps a finished printer for the next printing. To allocate one costs
// more than to print an atom.
func (h *host) recycle(p *printer.Printer) { p.Out, h.spare = nil, p }

// callBack calls a function in the middle of a printing, with the variables
// bound to the printer's settings.
func (h *host) callBack(p *printer.Printer, function Value, args ...Value) Value {
	inner := &callback{progress: p.Progress}
	if inner.progress.Nesting++; inner.progress.Height() > value.MaxDepth/2 {
		// The handlers of this error must be able to print.
		h.in.Bind(h.enclosing, value.Nil)
		panic(value.Errorf("storage-condition", "printing methods have called one another too many times").
			Hinting("if the data are circular, (setf *print-circle* t) makes them printable"))
	}
	mark := h.in.Bind(h.enclosing, value.Of(inner))
	h.bindSettings(&p.Settings)
	result := h.in.Call(function, args...)
	h.in.Unbind(mark)
	return result
}

func (h *host) Poll() { h.in.Poll() }

func (h *host) PrintCustom(p *printer.Printer, object Value) bool {
	if p.Pretty && !rulesOf(h.dispatch.Binding).IsNil() {
		if function := h.in.CallLibrary("%dispatched", object, rulesOf(h.dispatch.Binding)); !function.IsNil() {
			h.callBack(p, function, streams.FromWriter(p.Out), object)
			return true
		}
	}
	if !printer.HasClass(object) && h.builtInsHavePrinters.Binding.IsNil() {
		return false
	}
	// The library's (%custom-printer object) returns NIL, or a function of the object and a stream.
	method := h.in.Call(h.in.FindLibraryFunction(h.customPrinter), object)
	if !method.IsNil() {
		h.callBack(p, method, object, streams.FromWriter(p.Out))
	}
	return !method.IsNil()
}

func (h *host) IsOperator(symbol Value) bool {
	// Many of the library's names, such as POINT and NODE, are also ordinary data.
	if s := h.in.Symbol(symbol); s.Home != h.in.Packages.Lisp && !s.Is(value.Overridden) {
		return false
	}
	return h.in.IsSpecialOperator(symbol) || !h.in.FindFunction(symbol).IsNil() || !h.in.Meaning(symbol, machine.Macro).IsNil()
}
