package streams

import "strings"

// StringOutput is a Writer that collects text.
type StringOutput struct {
	plain
	column
	text strings.Builder
}

// NewStringOutput returns an empty StringOutput.
func NewStringOutput() *StringOutput { return &StringOutput{} }

func (*StringOutput) TypeName() string { return "STRING-STREAM" }
func (s *StringOutput) writer() Writer { return s }

// String returns the text so far.
func (s *StringOutput) String() string { return s.text.String() }

func (s *StringOutput) WriteString(text string) {
	s.text.WriteString(text)
	s.passString(text)
}

func (s *StringOutput) WriteRune(r rune) {
	s.text.WriteRune(r)
	s.passRune(r)
}
