package streams

import (
	"strings"
	"unicode/utf8"
)

// column counts the characters written since the last newline.
type column int

func (c *column) Column() int { return int(*c) }

func (c *column) passString(text string) {
	if i := strings.LastIndexByte(text, '\n'); i >= 0 {
		*c, text = 0, text[i+1:]
	}
	*c += column(utf8.RuneCountInString(text))
}

func (c *column) passRune(r rune) {
	*c++
	if r == '\n' {
		*c = 0
	}
}
