package printer

import (
	"gridlisp/interp/value"
	"strings"
	"unicode/utf8"
)

// Writer takes text and knows how far along its line it is.
type Writer interface {
	WriteString(string)
	WriteRune(rune)
	// Column is how many characters have been written since the last newline.
	Column() int
}

// Buffer is a Writer that keeps its text.
type Buffer struct {
	text   strings.Builder
	column int
}

func (b *Buffer) WriteString(text string) {
	b.text.WriteString(text)
	b.column = ColumnAfter(b.column, text)
}

func (b *Buffer) WriteRune(r rune) {
	value.WriteChar(&b.text, r)
	if b.column++; r == '\n' {
		b.column = 0
	}
}

func (b *Buffer) Column() int    { return b.column }
func (b *Buffer) String() string { return b.text.String() }

// ColumnAfter returns the column that writing text leads to from another.
func ColumnAfter(column int, text string) int {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		column, text = 0, text[i+1:]
	}
	return column + utf8.RuneCountInString(text)
}

// discard is a Writer that drops its text.
type discard struct{}

func (discard) WriteString(string) {}
func (discard) WriteRune(rune)     {}
func (discard) Column() int        { return 0 }
