// Package puzzlefile reads and writes puzzles as text. It knows nothing of Lisp,
// except how to tell a Lisp file from a text one.
//
// Nobody declares a file's format, so the parser leans on the one rule that every
// grid obeys: each colour appears twice. The text is cut into blocks at blank lines
// and headers (parse.go). Each likely way of cutting a block's rows into cells
// (table.go) is tried with each mark for an empty cell (cells.go), and a reading
// counts only if it keeps the rule. A block that has no such reading is searched
// for titles and notes (block.go, notes.go). A line is set aside only if it could not be a
// row, so that a slip in a row is reported and never skipped. What could still be meant
// otherwise gets a warning (doubt.go). A text that does not read cleanly may be a web page,
// a program or a ruled table, and is tried again without its markup (markup.go).
package puzzlefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlisp/builtins/flow"
)

// Options settle what a text leaves open. The zero value lets the text decide.
type Options struct {
	Empty  string // the mark of an empty cell
	Header HeaderRule
}

// A HeaderRule says whether a first line that could be a size or a row is a size.
type HeaderRule int

// The rules.
const (
	GuessHeader HeaderRule = iota
	HasHeader
	NoHeader
)

// The limits of a file.
const (
	maxLines = 4 << 20
	maxCells = 64 << 20
)

// Parse returns the puzzles of a text in order, malformed ones too.
// The error is for what is no text of puzzles at all.
func Parse(text string, options Options) ([]Entry, error) {
	if strings.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this is not a text file; save it as plain text or CSV")
	}
	text = tidy(text)
	if strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("the file has more than the limit of %d lines", maxLines)
	}
	puzzles, err := parseLines(strings.Split(text, "\n"), options)
	if len(puzzles) > 0 && !slices.ContainsFunc(puzzles, func(p Entry) bool { return p.Err != nil || p.Doubt != "" }) {
		return puzzles, err
	}
	if lines := withoutMarkup(text); lines != nil {
		return parseExtract(lines, options)
	}
	return puzzles, err
}

func parseLines(lines []string, options Options) ([]Entry, error) {
	p := parser{Options: options, lines: lines}
	for p.next < len(p.lines) {
		if p.step(); p.cells > maxCells {
			return p.puzzles, fmt.Errorf("the file's puzzles have more than the limit of %d cells in all", maxCells)
		}
	}
	p.dropHeader()
	return p.puzzles, nil
}

// parseExtract reads lines that were taken from a longer text, and keeps their numbers there.
func parseExtract(lines []line, options Options) ([]Entry, error) {
	puzzles, err := parseLines(textsOf(lines), options)
	for i := range puzzles {
		p := &puzzles[i]
		if p.Line = lines[p.Line-1].number; p.Err != nil {
			p.Err.Line = lines[p.Err.Line-1].number
		}
	}
	return puzzles, err
}

// tidy undoes what editors, word processors and web pages do to a text.
func tidy(text string) string {
	for _, change := range [...][2]string{
		{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\f", ""}, {"\x1a", ""},
		{"\ufeff", ""}, {"\u200b", ""}, {"\u00a0", " "}, {"\u202f", " "}, {"…", "..."},
	} {
		text = strings.ReplaceAll(text, change[0], change[1])
	}
	return text
}

// A line is a line of the text, with its number from 1.
type line struct {
	number int
	text   string
}

func textsOf(lines []line) []string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return texts
}

type parser struct {
	Options
	lines   []string
	next    int    // the index of the first line not yet taken
	title   string // waits for the next puzzle
	header  header // likewise
	puzzles []Entry
	cells   int // in all the puzzles
	joined  int // the index up to which joining blocks has been tried at length, in vain
}

// at returns a line's text, which is empty beyond either end.
func (p *parser) at(i int) string {
	if i < 0 || i >= len(p.lines) {
		return ""
	}
	return p.lines[i]
}

// step takes at least one line.
func (p *parser) step() {
	switch {
	case p.takePlainGrid():
	case p.isGap(p.next) || p.isComment(p.next):
		p.next++
	case p.isHeader(p.next):
		p.addHeader(line{p.next + 1, p.lines[p.next]})
		p.next++
		p.takeStrippedGrid()
	default:
		p.readBlock(p.takeBlock(), allDividers[:], true)
	}
}

// takeBlock takes the lines up to the next gap or header, without the comments.
func (p *parser) takeBlock() (block []line) {
	for ; !p.isGap(p.next) && (len(block) == 0 || !p.isHeader(p.next)); p.next++ {
		if !p.isComment(p.next) {
			block = append(block, line{p.next + 1, withoutRemark(p.lines[p.next])})
		}
	}
	return block
}

func (p *parser) add(r reading) {
	r.Name = p.title
	if r.Grid != nil {
		r.Puzzle = r.Grid
	}
	if r.Puzzle != nil {
		p.cells += r.Puzzle.Shape().Width * r.Puzzle.Shape().Height
	}
	if r.Doubt == "" {
		r.Doubt = p.doubtAbout(r)
	}
	// Some collections follow each puzzle with its answer.
	isAnswer := r.Err != nil && len(p.puzzles) > 0 && slices.Contains([]string{"solution", "answer"}, strings.ToLower(strings.TrimSuffix(p.title, ":")))
	if !isAnswer {
		p.puzzles = append(p.puzzles, r.Entry)
	}
	p.title, p.header = "", header{}
}

// A reading is one way to understand some lines.
type reading struct {
	Entry
	Grid         *flow.Puzzle // in place of the entry's Puzzle
	last         int          // the number of its last line
	hasEmpty     bool         // some cell is empty
	blankIsEmpty bool         // an empty cell is a space or nothing, so rows may have been cut short
	unfinished   bool         // more rows could mend its fault
	sized        bool         // a header agrees with it
}

func failure(line int, format string, args ...any) reading {
	return reading{Entry: Entry{Line: line, Err: &Error{line, fmt.Sprintf(format, args...)}}}
}
