package printer

import (
	"strings"
	"unicode/utf8"

	"gridlisp/interp/value"
)

// Writer takes text and knows how far along its line it is.
type Writer interface {
	WriteString(string)
	WriteRune(rune)
	// Column is how many characters have been written since the last newline.
	Column() int
}

// A Cursor keeps a Writer's column.
type Cursor int

func (c *Cursor) Column() int { return int(*c) }

// PassString moves the cursor as writing text does.
func (c *Cursor) PassString(text string) {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		*c, text = 0, text[i+1:]
	}
	*c += Cursor(utf8.RuneCountInString(text))
}

// PassRune is PassString for one character.
func (c *Cursor) PassRune(r rune) {
	if *c++; r == '\n' {
		*c = 0
	}
}

// Buffer is a Writer that keeps its text.
type Buffer struct {
	text strings.Builder
	Cursor
}

func (b *Buffer) WriteString(text string) {
	b.text.WriteString(text)
	b.PassString(text)
}

func (b *Buffer) WriteRune(r rune) {
	value.WriteChar(&b.text, r)
	b.PassRune(r)
}

func (b *Buffer) String() string { return b.text.String() }

// discard is a Writer that drops its text.
type discard struct{}

func (discard) WriteString(string) {}
func (discard) WriteRune(rune)     {}
func (discard) Column() int        { return 0 }
