package streams

import (
	"unicode/utf8"

	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// stringOutput is a stream that collects text.
type stringOutput struct {
	baseStream
	printer.Buffer
}

func (*stringOutput) TypeName() string { return "STRING-STREAM" }
func (s *stringOutput) writer() Writer { return s }

func (s *stringOutput) position() int { return utf8.RuneCountInString(s.String()) }
func (s *stringOutput) length() int   { return s.position() }

// seek can only go back, and drops what lies beyond.
func (s *stringOutput) seek(position int) bool {
	chars := []rune(s.String())
	if position > len(chars) {
		return false
	}
	s.Buffer = printer.Buffer{}
	s.WriteString(string(chars[:position]))
	return true
}

// StringInput is a Reader of part of a Lisp string.
type StringInput struct {
	baseStream
	chars       []Value // up to the end of the part
	start, next int
}

// NewStringInput returns a Reader of text between the bounds, which may be Missing.
func NewStringInput(text, start, end Value) *StringInput {
	chars := value.MustStringArray(text).Items
	from, to := value.MustBounds(len(chars), start, end)
	return &StringInput{chars: chars[:to], start: from, next: from}
}

func (*StringInput) TypeName() string { return "STRING-STREAM" }
func (s *StringInput) reader() Reader { return s }
func (s *StringInput) position() int  { return s.next - s.start }
func (s *StringInput) length() int    { return len(s.chars) - s.start }

// Index returns the place in the whole string of the next character.
func (s *StringInput) Index() int { return s.next }

func (s *StringInput) ReadChar() (rune, bool) {
	if s.next == len(s.chars) {
		return 0, false
	}
	s.next++
	return s.chars[s.next-1].AsChar()
}

func (s *StringInput) UnreadChar(rune) { s.next = max(s.next-1, s.start) }

func (s *StringInput) seek(position int) bool {
	if position > s.length() {
		return false
	}
	s.next = s.start + position
	return true
}

// appender is a Writer that adds to a string with a fill pointer.
type appender struct {
	baseStream
	printer.Cursor
	push func(char Value)
}

func (*appender) TypeName() string { return "STRING-STREAM" }
func (a *appender) writer() Writer { return a }

func (a *appender) WriteRune(r rune) {
	a.push(value.Char(r))
	a.PassRune(r)
}

func (a *appender) WriteString(text string) {
	for _, char := range value.MustArray(value.String(text)).Items {
		a.WriteRune(value.MustChar(char))
	}
}

// NewString is value.String for text of a length that the user chose.
func NewString(in *machine.Interp, text string) Value {
	in.Reserve(float64(len(text)) * value.ElementBytes)
	return value.String(text)
}

func installStrings(in *machine.Interp) {
	in.Define("(make-string-input-stream string &optional start end)", `Return a stream that gives the characters of STRING.
  (read (make-string-input-stream "12 34")) => 12`,
		func(text, start, end Value) Value { return value.Of(NewStringInput(text, start, end)) })
	in.Define("(%string-input-index stream)", "", func(s Value) Value {
		return value.Fixnum(value.Must[*StringInput](s, "string-stream").Index())
	})
	in.Define("(make-string-output-stream &key element-type)", "Return a stream that collects text for GET-OUTPUT-STREAM-STRING.",
		func(Value) Value { return value.Of(&stringOutput{}) })
	in.Define("(get-output-stream-string stream)", "Return the text written to a string output STREAM since the last such call.",
		func(v Value) Value {
			s := value.MustAs[*stringOutput](v, "(and string-stream (satisfies output-stream-p))", "a stream from MAKE-STRING-OUTPUT-STREAM")
			text := NewString(in, s.String())
			s.Buffer = printer.Buffer{}
			return text
		})
	in.Define("(%make-appending-stream string)", "", func(text Value) Value {
		if !text.IsString() || !value.MustArray(text).HasFillPointer {
			panic(value.TypeError(text, "(and string (satisfies array-has-fill-pointer-p))").Needs("a string with a fill pointer"))
		}
		a := &appender{push: func(char Value) { in.CallLibrary("vector-push-extend", char, text) }}
		a.PassString(value.MustString(text))
		return value.Of(a)
	})
}
