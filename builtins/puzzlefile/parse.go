// Package puzzlefile reads and writes puzzles as text. It knows nothing of Lisp,
// except how to tell a Lisp file from a text one.
//
// Nobody declares a file's format, so the parser leans on the one rule that every
// grid obeys: each colour appears twice. The text is cut into blocks at blank lines
// and headers (parse.go). Each likely way of cutting a block's rows into cells
// (table.go) is tried with each mark for an empty cell (cells.go), and a reading
// counts only if it keeps the rule. A block that has no such reading is searched
// for titles and notes (notes.go). A line is set aside only if it could not be a
// row, so that a slip in a row is reported and never skipped.
package puzzlefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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

const maxLines = 4 << 20

// Parse returns the puzzles of a text in order, malformed ones too.
// The error is for what is no text of puzzles at all.
func Parse(text string, options Options) ([]Puzzle, error) {
	if strings.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this is not a text file; save it as plain text or CSV")
	}
	text = tidy(text)
	if strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("the file has more than the limit of %d lines", maxLines)
	}
	p := parser{Options: options, lines: strings.Split(text, "\n")}
	for p.next < len(p.lines) {
		p.step()
	}
	p.dropHeader()
	return p.puzzles, nil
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

type parser struct {
	Options
	lines   []string
	next    int    // the index of the first line not yet taken
	title   string // waits for the next puzzle
	header  header // likewise
	puzzles []Puzzle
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

// A divider reports whether line i of a block lies between puzzles.
type divider func(block []line, i int) bool

var allDividers = [...]divider{isNote, isRuler}

// readBlock reads lines as one puzzle or, failing that, parts them by each kind of divider
// in turn. If they are the last lines taken, the puzzle may go on after a gap.
func (p *parser) readBlock(block []line, dividers []divider, last bool) {
	if len(block) == 0 {
		return
	}
	r := p.read(block)
	if r.Err != nil && len(dividers) < len(allDividers) {
		if trimmed, ok := p.readWithoutNotes(block); ok {
			r = trimmed
		}
	}
	switch {
	case r.Err == nil && (r.Map != nil || len(r.Grid.Names) > 0 || !isRuler(block, 0)):
		p.add(r)
	case len(dividers) > 0:
		start := 0
		for i, l := range block {
			if dividers[0](block, i) {
				p.readBlock(block[start:i], dividers[1:], false)
				p.noteTitle(l)
				start = i + 1
			}
		}
		p.readBlock(block[start:], dividers[1:], last)
	case isProse(block):
		p.noteTitle(block[len(block)-1])
	case last:
		p.add(p.readAcrossGaps(block, r))
	default:
		p.add(r)
	}
}

// readAcrossGaps joins blocks to an unfinished reading if that completes it, as
// when a text is double-spaced, or an editor has stripped a row of spaces.
func (p *parser) readAcrossGaps(rows []line, first reading) reading {
	const mostBlocks = 64
	resume, r := p.next, first
	for range mostBlocks {
		if !r.unfinished {
			break
		}
		for ; p.next < len(p.lines) && p.isGap(p.next); p.next++ {
			if first.blankIsEmpty && !strings.ContainsAny(rows[0].text, delimiters) {
				rows = append(rows, line{p.next + 1, ""})
			}
		}
		if p.next == len(p.lines) || p.isHeader(p.next) {
			break
		}
		rows = append(rows, p.takeBlock()...)
		if r = p.read(rows); r.Err == nil {
			return r
		}
	}
	p.next = resume
	return first
}

// read reads lines as one puzzle, whose first line may yet be a header.
func (p *parser) read(rows []line) reading {
	if m, ok := readMap(rows); ok {
		return m
	}
	all := readGrid(rows, p.Empty, p.header)
	numbers := headerNumbers(rows[0].text)
	if numbers == nil || len(rows) == 1 || p.Header == NoHeader || len(p.header.numbers) > 1 {
		return all
	}
	rest := readGrid(rows[1:], p.Empty, header{rows[0], numbers})
	switch {
	case p.Header == HasHeader:
		return rest
	case rest.Err != nil || !rest.sized:
		return all
	case all.Err == nil && slices.ContainsFunc(rest.Grid.Names, isDigits) && (!rest.blankIsEmpty || len(rows[0].text) >= len(rows[1].text)):
		return failure(rows[0].number, "%q could be the grid's size or its first row; say which with --header yes or --header no", rows[0].text)
	}
	return rest
}

func (p *parser) add(r reading) {
	r.Name = p.title
	if r.Err == nil && r.blankIsEmpty && !r.sized && r.Grid.Width != r.Grid.Height && usedWidth(r.Grid.Grid) < r.Grid.Width {
		r.Doubt = fmt.Sprintf("the blanks that end every row were read as cells, which makes the grid %dx%d; if that is wrong, write its size on a line above it",
			r.Grid.Width, r.Grid.Height)
	}
	p.puzzles = append(p.puzzles, r.Puzzle)
	p.title, p.header = "", header{}
}

// A reading is one way to understand some lines.
type reading struct {
	Puzzle
	hasEmpty     bool // some cell is empty
	blankIsEmpty bool // an empty cell is a space or nothing, so rows may have been cut short
	unfinished   bool // more rows could mend its fault
	sized        bool // a header agrees with it
}

func failure(line int, format string, args ...any) reading {
	return reading{Puzzle: Puzzle{Line: line, Err: &Error{line, fmt.Sprintf(format, args...)}}}
}
