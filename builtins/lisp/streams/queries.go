package streams

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// positioned is a stream of a file or a string. It counts in elements.
type positioned interface {
	position() int
	length() int
	seek(position int) bool
}

func installQueries(in *machine.Interp) {
	in.Define("(streamp object)", "Return true if OBJECT is a stream.\n  (streamp *standard-output*) => T", IsStream)
	in.Define("(input-stream-p stream)", "Return true if STREAM can be read from.",
		func(s Value) bool { return isInput(mustStream(s)) })
	in.Define("(output-stream-p stream)", "Return true if STREAM can be written to.",
		func(s Value) bool { return isOutput(mustStream(s)) })
	in.Define("(open-stream-p stream)", "Return true if STREAM has not been closed.",
		func(s Value) bool { return underlying(mustStream(s)).isOpen() && mustStream(s).isOpen() })
	in.Define("(interactive-stream-p stream)", "Return true if STREAM reads from a terminal.", func(v Value) bool {
		s := underlying(mustStream(v))
		if c, ok := s.(*composite); ok && len(c.sources) > 0 {
			s = c.sources[0]
		}
		console, ok := s.(*consoleInput)
		return ok && console.isTerminal
	})
	in.Define("(stream-element-type stream)", "Return the type of what STREAM gives or takes.", func(v Value) Value {
		s := mustStream(v)
		if isEmptyBroadcast(s) {
			return value.T
		}
		if elementType := s.elementType(); !elementType.IsNil() {
			return elementType
		}
		return in.Name("character")
	})
	in.Define("(stream-external-format stream)", "Return the name of the encoding of STREAM.", func(s Value) Value {
		file, ok := lastSink(mustStream(s)).(*fileStream)
		if !ok {
			return in.Keyword("default")
		}
		return in.Keyword(file.format.String())
	})
	in.Define("(close stream &key abort)", "Close STREAM. If ABORT is true, a file that it was to create or replace is left as it was.",
		func(s, abort Value) Value {
			mustStream(s).close(abort.IsTrue())
			return value.T
		})

	in.Define("(file-position stream &optional position)",
		"Return how far STREAM has got, or move it to POSITION, which is a number, :START or :END. Return NIL if that cannot be done.",
		func(v, position Value) Value {
			s := lastSink(mustStream(v))
			p, ok := mustBeOpen(s).(positioned)
			switch {
			case isEmptyBroadcast(s):
				return value.Fixnum(0)
			case !ok:
				return value.Nil
			case !position.IsTrue():
				return value.Fixnum(p.position())
			case position == in.Keyword("start"):
				return value.Bool(p.seek(0))
			case position == in.Keyword("end"):
				return value.Bool(p.seek(p.length()))
			}
			return value.Bool(p.seek(value.MustIndex(position)))
		})
	in.Define("(file-length stream)", "Return the length of the file that STREAM has open.", func(v Value) Value {
		s := lastSink(mustStream(v))
		if isEmptyBroadcast(s) {
			return value.Fixnum(0)
		}
		file, ok := mustBeOpen(s).(*fileStream)
		if !ok {
			panic(value.TypeError(v, "file-stream").Needs("the stream of an open file"))
		}
		return value.Fixnum(file.length())
	})
	in.Define("(file-string-length stream object)", "Return how many bytes a character or string OBJECT would take in STREAM.",
		func(s, object Value) Value {
			if isEmptyBroadcast(mustStream(s)) {
				return value.Fixnum(1)
			}
			text := value.MustName(object)
			if file, ok := lastSink(mustStream(s)).(*fileStream); ok {
				text = file.encode(text)
			}
			return value.Fixnum(len(text))
		})
}
