package printing

import (
	"gridlisp/builtins/lisp/printing/format"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

const formatDoc = `Print CONTROL with each directive, which starts with ~, filled in from ARGUMENTS.
DESTINATION is T for the screen, NIL to return a string, or a stream.
~a prints a value for people, ~s so that it reads back, ~d an integer, ~,2f a number with two decimals,
~% a newline, and ~{…~} each element of a list. A number after the ~ is a width.
  (format nil "~a has ~d move~:p" 'red 3) => "RED has 3 moves"
  (format nil "~{~a~^, ~}" '(1 2 3)) => "1, 2, 3"
  (format nil "~5d|~5a|~,2f" 42 'ab 2/3) => "   42|AB   |0.67"`

func (h *host) installFormat() {
	h.in.Define("(format destination control &rest arguments)", formatDoc, func(args []Value) Value {
		destination, control := args[0], args[1]
		print := func(out printer.Writer) { h.format(out, control, args[2:]) }
		switch a, isArray := destination.AsArray(); {
		case destination.IsNil():
			return h.collect(print)
		case destination == value.T:
			print(streams.Output(h.in, value.Nil))
		case streams.IsStream(destination):
			print(streams.Output(h.in, destination))
		case isArray && destination.IsString() && a.HasFillPointer:
			print(streams.Output(h.in, h.in.CallLibrary("%make-appending-stream", destination)))
		default:
			panic(value.TypeError(destination, "(or boolean stream)").Needs("T, NIL or a stream first").
				Hinting(`(format t "…") prints, and (format nil "…") returns a string`))
		}
		return value.Nil
	})
	h.in.Define("(%format-some stream control arguments)", "Do as FORMAT does, and return the ARGUMENTS that CONTROL did not use.",
		func(stream, control, arguments Value) Value {
			return value.List(h.format(streams.Output(h.in, stream), control, value.Slice(arguments))...)
		})
}

func (h *host) format(out printer.Writer, control Value, args []Value) (unused []Value) {
	f := format.Formatter{Printer: h.printerTo(out), Lisp: h}
	unused = f.Format(control, args)
	h.recycle(f.Printer)
	return unused
}

// Control parses each text only once, unless a program makes a great many.
func (h *host) Control(text Value) *format.Control {
	const mostKept, longestKept = 2000, 10_000
	key := make([]byte, 0, 128)
	for _, char := range value.MustStringArray(text).Items {
		key = value.AppendChar(key, value.MustChar(char))
	}
	control := h.controls[string(key)]
	if control == nil {
		key := string(key)
		if h.controls == nil || len(h.controls) == mostKept {
			h.controls = map[string]*format.Control{}
		}
		if control = format.Parse(key); len(key) <= longestKept {
			h.controls[key] = control
		}
	}
	return control
}

func (h *host) Reserve(bytes float64) { h.in.Reserve(bytes) }

func (h *host) CallWithStream(p *printer.Printer, function Value, args []Value) Value {
	return h.callBack(p, function, append([]Value{streams.FromWriter(p.Out)}, args...)...)
}
