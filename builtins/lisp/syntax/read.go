package syntax

import (
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

func (h *host) installRead() {
	h.Define("(read &optional stream eof-error-p eof-value recursive-p)",
		`Return the next form written in STREAM. At its end, signal an error, or return EOF-VALUE if EOF-ERROR-P is NIL.
  (with-input-from-string (in "(1 2) 3") (read in)) => (1 2)`,
		func(stream, eofErrorP, eofValue, recursive Value) Value {
			return h.read(stream, eofErrorP, eofValue, recursive.IsTrue(), recursive.IsTrue())
		})
	h.Define("(read-preserving-whitespace &optional stream eof-error-p eof-value recursive-p)",
		"Like READ, but leave the white space after the form in STREAM.",
		func(stream, eofErrorP, eofValue, recursive Value) Value {
			return h.read(stream, eofErrorP, eofValue, recursive.IsTrue(), true)
		})
	h.Define("(read-from-string string &optional eof-error-p eof-value &key start end preserve-whitespace)",
		`Return the first form written in STRING, and the index of the first character not read.
  (first (read-from-string "(a b) c")) => A`,
		func(text, eofErrorP, eofValue, start, end, preserve Value) Value {
			source := streams.NewStringInput(text, start, end)
			form := h.read(value.Of(source), eofErrorP, eofValue, false, preserve.IsTrue())
			return h.Values(form, value.Fixnum(source.Index()))
		})
	h.Define("(read-delimited-list character &optional stream recursive-p)", `Return a list of the forms in STREAM up to CHARACTER.
  (with-input-from-string (in "1 2 ] 3") (read-delimited-list #\] in)) => (1 2)`,
		func(delimiter, stream, recursive Value) Value {
			return h.streamReader(stream, recursive.IsTrue()).ReadUntil(value.MustChar(delimiter))
		})
}

func (h *host) streamReader(designator Value, recursive bool) *reader.Reader {
	stream := streams.InputStream(h.Interp, designator)
	r := reader.New(h, h.Packages, streams.Input(h.Interp, stream), stream)
	if outer, ok := value.As[*reader.Reader](h.calling.Binding); ok {
		r.Within(outer, recursive)
	}
	return r
}

func (h *host) read(designator, eofErrorP, eofValue Value, recursive, preserve bool) Value {
	r := h.streamReader(designator, recursive)
	form, ok := r.Read()
	if !ok {
		return streams.AtEnd(r.Stream, eofErrorP, eofValue)
	}
	// The form is whole, so do not wait on a pipe for what may follow it.
	if !preserve && streams.Ready(r.Stream) {
		r.SkipSeparator()
	}
	return form
}
