package reader

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Text is a Source that is all in memory, and so has places in it.
type Text struct {
	text     string
	offset   int
	previous int // the offset of the character last read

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
	return c, true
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

// Decode returns the text of a file as people save it: in UTF-8, UTF-16 or
// Latin-1, with or without a byte-order mark, and with any kind of line ending.
func Decode(data []byte) string {
	var text string
	switch order := utf16Order(data); {
	case order != nil:
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	case utf8.Valid(data):
		text = string(data)
	default:
		text = decodeMixed(data)
	}
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

// utf16Order recognises UTF-16 by its mark, or by the zero bytes of a start in ASCII.
func utf16Order(data []byte) binary.ByteOrder {
	startsInASCII := func(low, high int) bool {
		return len(data) >= 4 && len(data)%2 == 0 &&
			data[high] == 0 && data[high+2] == 0 && data[low] != 0 && data[low+2] != 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), startsInASCII(0, 1):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), startsInASCII(1, 0):
		return binary.BigEndian
	}
	return nil
}

// decodeMixed takes each byte that is not UTF-8 as Windows does Latin-1, curly quotes included.
func decodeMixed(data []byte) string {
	var text strings.Builder
	for len(data) > 0 {
		c, size := utf8.DecodeRune(data)
		if size == 1 {
			c = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(c)
		data = data[size:]
	}
	return text.String()
}
