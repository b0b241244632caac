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
			length, place := placesOf(sequence)
			i, to := value.MustBounds(length, start, end)
			vector, isVector := sequence.AsArray()
			for next := elementReader(mustStream(s)); i < to; i++ {
				in.Poll()
				item, ok := next()
				if !ok {
					break
				}
				if isVector {
					vector.Check(item)
				}
				*place(i) = item
			}
			return value.Fixnum(i)
		})
	in.Define("(write-sequence sequence stream &key start end)", `Write the characters or integers of SEQUENCE to STREAM, and return SEQUENCE.
  (with-output-to-string (out) (write-sequence '(#\a #\b) out)) => "ab"`,
		func(sequence, v, start, end Value) Value {
			length, place := placesOf(sequence)
			s := mustStream(v)
			for i, to := value.MustBounds(length, start, end); i < to; i++ {
				in.Poll()
				if r, ok := place(i).AsChar(); ok {
					writerOf(s).WriteRune(r)
				} else {
					byteWriterOf(s)(*place(i))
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

// placesOf returns a sequence's length, and the way to its elements.
func placesOf(sequence Value) (int, func(index int) *Value) {
	if vector, ok := sequence.AsArray(); ok && vector.IsVector() {
		items := vector.Items
		return len(items), func(i int) *Value { return &items[i] }
	}
	if !sequence.IsList() {
		panic(value.TypeError(sequence, "sequence"))
	}
	places := make([]*Value, value.ListLength(sequence))
	for i := range places {
		places[i], sequence = &value.MustCons(sequence).Car, value.Cdr(sequence)
	}
	return len(places), func(i int) *Value { return places[i] }
}
