package streams

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installSequences(in *machine.Interp) {
	in.Define("(read-byte stream &optional eof-error-p eof-value)",
		"Return the next integer of a binary STREAM. At its end, signal an error, or return EOF-VALUE if EOF-ERROR-P is NIL.",
		func(s, eofErrorP, eofValue Value) Value {
			if n, ok := byteReaderOf(mustStream(s))(); ok {
				return n
			}
			return AtEnd(s, eofErrorP, eofValue)
		})
	in.Define("(write-byte integer stream)", "Write INTEGER to a binary STREAM, and return it.",
		func(n, s Value) Value {
			byteWriterOf(mustStream(s))(n)
			return n
		})
	in.Define("(read-sequence sequence stream &key start end)",
		`Fill SEQUENCE from STREAM, and return the index of the first element that was not filled.
  (with-input-from-string (in "abc") (read-sequence (make-string 10) in)) => 3`,
		func(sequence, s, start, end Value) Value {
			vector := mustVector(in, sequence)
			i, to := value.MustBounds(len(vector.Items), start, end)
			for next := elementReader(mustStream(s)); i < to; i++ {
				in.Poll()
				item, ok := next()
				if !ok {
					break
				}
				vector.Items[i] = vector.Check(item)
			}
			if sequence.IsList() {
				in.CallLibrary("replace", sequence, vector.Value())
			}
			return value.Fixnum(i)
		})
	in.Define("(write-sequence sequence stream &key start end)", `Write the characters or integers of SEQUENCE to STREAM, and return SEQUENCE.
  (with-output-to-string (out) (write-sequence '(#\a #\b) out)) => "ab"`,
		func(sequence, v, start, end Value) Value {
			items, s := mustVector(in, sequence).Items, mustStream(v)
			from, to := value.MustBounds(len(items), start, end)
			for _, item := range items[from:to] {
				in.Poll()
				if r, ok := item.AsChar(); ok {
					writerOf(s).WriteRune(r)
				} else {
					byteWriterOf(s)(item)
				}
			}
			return sequence
		})
}

func elementReader(s stream) func() (Value, bool) {
	if !s.elementType().IsNil() {
		return byteReaderOf(s)
	}
	from := readerOf(s)
	return func() (Value, bool) {
		r, ok := from.ReadChar()
		return value.Char(r), ok
	}
}

// mustVector returns a vector itself, or a copy of a list.
func mustVector(in *machine.Interp, sequence Value) *value.Array {
	if sequence.IsList() {
		sequence = in.CallLibrary("coerce", sequence, in.Name("vector"))
	}
	if vector, ok := sequence.AsArray(); ok && vector.IsVector() {
		return vector
	}
	panic(value.TypeError(sequence, "sequence"))
}
