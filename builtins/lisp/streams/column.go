package streams

import "gridlisp/interp/printer"

// column counts the characters written since the last newline.
type column int

func (c *column) Column() int { return int(*c) }

func (c *column) passString(text string) { *c = column(printer.ColumnAfter(int(*c), text)) }

func (c *column) passRune(r rune) {
	*c++
	if r == '\n' {
		*c = 0
	}
}
