package reader

import (
	"strings"
	"unicode/utf8"
)

// Text is a Source that is all in memory, and so has places in it.
type Text struct {
	text     string
	offset   int
	previous int // the offset of the character last read
	stray    int // the offset just after the first stray byte that has been read, or 0

	// The place last asked for, from which the next is counted.
	mark, lines, columns int
}

// NewText returns a Source of text. A first line that starts with #! is skipped.
func NewText(text string) *Text {
	t := &Text{text: text}
	if strings.HasPrefix(text, "#!") {
		line, _, _ := strings.Cut(text, "\n")
		t.offset = len(line)
	}
	return t
}

// ReadChar returns the next character, or false at the end.
func (t *Text) ReadChar() (rune, bool) {
	if t.offset == len(t.text) {
		return 0, false
	}
	c, size := utf8.DecodeRuneInString(t.text[t.offset:])
	t.previous, t.offset = t.offset, t.offset+size
	isWide := c == 0 && (t.previous < 2 || t.text[t.previous-1] == '\n') // UTF-16 without its mark
	if (c == utf8.RuneError && size == 1 || isWide) && t.stray == 0 {
		t.stray = t.offset
	}
	return c, true
}

// ReadAny is ReadChar for a comment, where a stray byte does no harm.
func (t *Text) ReadAny() (rune, bool) {
	stray := t.stray
	c, ok := t.ReadChar()
	t.stray = stray
	return c, ok
}

// UnreadChar puts back the character just read.
func (t *Text) UnreadChar(rune) { t.offset = t.previous }

// place returns the line and column of an offset. It is quick while offsets increase.
func (t *Text) place(offset int) (line, column int) {
	if offset < t.mark {
		t.mark, t.lines, t.columns = 0, 0, 0
	}
	passed := t.text[t.mark:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		t.lines += strings.Count(passed, "\n")
		t.columns, passed = 0, passed[last+1:]
	}
	t.mark, t.columns = offset, t.columns+utf8.RuneCountInString(passed)
	return t.lines + 1, t.columns + 1
}
