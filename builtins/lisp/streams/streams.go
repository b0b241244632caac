// Package streams is Lisp's input and output: streams, files and pathnames.
//
// A stream offers up to four ends, for reading and writing characters and
// bytes, and the builtins work on those ends alone. Every use of the file system
// goes through a fileAccess (access.go), which enforces the restricted mode, and a
// file that is overwritten is replaced only once the new one is whole (replace.go).
package streams

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installStandard(in)
	installQueries(in)
	installCharacterInput(in)
	installCharacterOutput(in)
	installSequences(in)
	installStrings(in)
	installComposites(in)
	installPathnames(in)
	installOpen(in)
	installFiles(in)
}

// Value is any Lisp object.
type Value = value.Value

// Writer is the end of a stream that takes characters. It signals a failure by
// panicking, as builtins do.
type Writer = printer.Writer

// Reader is the end of a stream that gives characters.
type Reader = reader.Source

// stream is a Lisp stream. An end that it lacks is nil.
type stream interface {
	value.Object
	reader() Reader
	writer() Writer
	byteReader() byteReader
	byteWriter() byteWriter
	// ready reports whether reading can go ahead without waiting.
	ready() bool
	flush()
	// elementType is NIL for characters.
	elementType() Value
	isOpen() bool
	// close ends the stream; abort asks that its output be undone.
	close(abort bool)
}

// A byteReader gives the next integer, or false at the end.
type byteReader func() (Value, bool)

type byteWriter func(integer Value)

// baseStream is the stream with no ends, which every other embeds.
type baseStream struct {
	value.Header
	closed bool
}

func (*baseStream) TypeName() string       { return "STREAM" }
func (*baseStream) reader() Reader         { return nil }
func (*baseStream) writer() Writer         { return nil }
func (*baseStream) byteReader() byteReader { return nil }
func (*baseStream) byteWriter() byteWriter { return nil }
func (*baseStream) ready() bool            { return true }
func (*baseStream) elementType() Value     { return value.Nil }
func (*baseStream) flush()                 {}
func (p *baseStream) isOpen() bool         { return !p.closed }
func (p *baseStream) close(bool)           { p.closed = true }

// adapter is a stream whose ends were made in Go.
type adapter struct {
	baseStream
	from Reader
	to   Writer
}

func (a *adapter) reader() Reader { return a.from }
func (a *adapter) writer() Writer { return a.to }

// FromWriter makes a Lisp stream of a Writer. Output gives the Writer back.
func FromWriter(w Writer) Value {
	if s, ok := w.(stream); ok {
		return value.Of(s)
	}
	return value.Of(&adapter{to: w})
}

// FromReader makes a Lisp stream of a Reader. Input gives the Reader back.
func FromReader(r Reader) Value {
	if s, ok := r.(stream); ok {
		return value.Of(s)
	}
	return value.Of(&adapter{from: r})
}

// IsStream reports whether v is a stream.
func IsStream(v Value) bool { return value.Is[stream](v) }

// Output returns the Writer that a stream designator means. NIL or Missing is
// *STANDARD-OUTPUT*, and T is *TERMINAL-IO*.
func Output(in *machine.Interp, designator Value) Writer {
	return writerOf(standardOf(in).output(designator))
}

// Input is Output for reading, where NIL or Missing is *STANDARD-INPUT*.
func Input(in *machine.Interp, designator Value) Reader {
	return readerOf(standardOf(in).input(designator))
}

// InputStream returns the stream whose Reader Input returns.
func InputStream(in *machine.Interp, designator Value) Value {
	return value.Of(standardOf(in).input(designator))
}

func mustStream(v Value) stream { return value.Must[stream](v, "stream") }

func mustBeOpen(s stream) stream {
	if !s.isOpen() {
		panic(streamFault(s, "%v is closed", value.Of(s)))
	}
	return s
}

func writerOf(s stream) Writer {
	w := mustBeOpen(s).writer()
	if w == nil {
		panic(lacks(s, "output-stream-p", "a stream that takes characters"))
	}
	return w
}

func readerOf(s stream) Reader {
	r := mustBeOpen(s).reader()
	if r == nil {
		panic(lacks(s, "input-stream-p", "a stream that gives characters"))
	}
	return r
}

func byteReaderOf(s stream) byteReader {
	read := mustBeOpen(s).byteReader()
	if read == nil {
		panic(lacks(s, "input-stream-p", "a stream that gives bytes"))
	}
	return read
}

func byteWriterOf(s stream) byteWriter {
	write := mustBeOpen(s).byteWriter()
	if write == nil {
		panic(lacks(s, "output-stream-p", "a stream that takes bytes"))
	}
	return write
}

func isInput(s stream) bool  { return s.reader() != nil || s.byteReader() != nil }
func isOutput(s stream) bool { return s.writer() != nil || s.byteWriter() != nil }

// Ready reports whether a stream can be read without waiting.
func Ready(v Value) bool { return mustStream(v).ready() }

// AtEnd is what a reading function returns at the end of a stream, unless it is to signal an error.
func AtEnd(from, eofErrorP, eofValue Value) Value {
	if eofErrorP.IsNil() {
		return eofValue.Or(value.Nil)
	}
	panic(value.Errorf("end-of-file", "there is nothing left to read in %v", from).With("stream", from).
		Hinting("give NIL after the stream, as in (read-line in nil), to get NIL at the end in place of an error"))
}

// lacks is the fault of a stream without the end that is needed.
func lacks(s stream, predicate, wanted string) *value.Fault {
	return value.TypeError(value.Of(s), "(and stream (satisfies "+predicate+") (not stream))").Needs("%s", wanted)
}

func streamFault(s stream, format string, args ...any) *value.Fault {
	return value.Errorf("stream-error", format, args...).With("stream", value.Of(s))
}
