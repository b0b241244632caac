package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// Counted words a number of things.
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Printable returns a name from a file with its control characters spelt out, so that it cannot steer a terminal.
func Printable(name string) string {
	isOneLetter := len(name) == 1 && name[0] >= ' ' && name[0] <= '~' // as most are
	if isOneLetter || utf8.ValidString(name) && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return name
	}
	return strconv.Quote(name)
}

// Widest returns the columns that the widest of some names takes, once it is Printable.
func Widest(names ...string) (columns int) {
	for _, name := range names {
		columns = max(columns, runewidth.StringWidth(Printable(name)))
	}
	return columns
}

// Padded makes a name Printable, and fills it out to that many columns.
func Padded(name string, columns int) string { return runewidth.FillRight(Printable(name), columns) }
