package puzzlefile

import (
	"fmt"
	"slices"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
)

// Games lists the games that know their rows by sight. Rows that none takes are a Flow grid.
var Games = []grid.Reader{
	gameland.Read,
}

// An Entry is one puzzle of a file, or what was meant to be one.
type Entry struct {
	// Puzzle is nil if Err says why it is malformed, unless its only fault lies in a grid's colours.
	Puzzle grid.Puzzle
	Line   int    // where it starts, from 1
	Name   string // its title or variable, if it has one
	Err    *Error
	// Doubt is a warning that the text could mean something else.
	Doubt string
}

// An Error is a fault at a line of a file.
type Error struct {
	Line    int // from 1
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// askGames reads rows as the puzzle of the first of the Games that takes them.
func askGames(rows []line) (reading, bool) {
	texts := textsOf(rows)
	for _, read := range Games {
		if puzzle, fault := read(texts); fault != nil {
			r := failure(rows[fault.Row].number, "%s", fault.Message)
			r.unfinished = fault.Unfinished
			return r, true
		} else if puzzle != nil {
			return reading{Entry: Entry{Line: rows[0].number, Puzzle: puzzle}}, true
		}
	}
	return reading{}, false
}

// Text returns a puzzle as bare rows, in the plainest layout that Parse reads back the same.
func Text(p grid.Puzzle) string {
	if g, ok := p.(*flow.Puzzle); ok && !readsAs(g.Text(), g) {
		return g.QuotedText()
	}
	return p.Text()
}

func readsAs(rows string, g *flow.Puzzle) bool {
	entries, _ := Parse(rows, Options{})
	if len(entries) != 1 || entries[0].Err != nil || IsLisp("", rows) {
		return false
	}
	read, ok := entries[0].Puzzle.(*flow.Puzzle)
	names := g.DistinctNames()
	return ok && read.Width == g.Width && slices.EqualFunc(read.Cells, g.Cells, func(a, b flow.Cell) bool {
		return a == b && a <= flow.Empty || a > flow.Empty && b > flow.Empty && read.Name(a) == names[b-1]
	})
}
