// Package text turns lines into cells, for any game.
//
// It tells rows from titles, comments and sizes (kinds.go), takes rows out of HTML and lists
// (html.go, lists.go), and offers each way to cut them into cells (table.go, edges.go).
// It never chooses between two ways: a game's rules do, or the text is refused.
package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// A Fault says why some lines are no puzzle.
type Fault struct {
	Line    int // from 1
	Message string
	// IsDoubt says that they are well formed, but could be meant in two ways.
	IsDoubt bool
}

func (f *Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Message) }

// Faultf returns a fault at a line.
func Faultf(at Line, format string, args ...any) *Fault {
	return &Fault{Line: at.Number, Message: fmt.Sprintf(format, args...)}
}

// Doubtf is Faultf for lines that have two readings.
func Doubtf(at Line, format string, args ...any) *Fault {
	return &Fault{at.Number, fmt.Sprintf(format, args...), true}
}

// Ragged finds a row whose length is not the commonest one, counting from 0.
// The message is empty if all the rows are equally long.
func Ragged(lengths []int) (message string, row int) {
	if len(lengths) == 0 || slices.Min(lengths) == slices.Max(lengths) {
		return "", 0
	}
	counts, model := map[int]int{}, 0
	for _, length := range lengths {
		counts[length]++
	}
	for y, length := range lengths {
		if counts[length] > counts[lengths[model]] {
			model = y
		}
	}
	row = slices.IndexFunc(lengths, func(length int) bool { return length != lengths[model] })
	return fmt.Sprintf("row %d has %s, but row %d has %d", row+1, Counted(lengths[row], "cell"), model+1, lengths[model]), row
}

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
