package printer

import (
	"strings"
	"unicode/utf8"

	"gridlisp/interp/value"
)

// Break is a kind of conditional newline.
type Break uint8

// The kinds, as PPRINT-NEWLINE knows them.
const (
	Linear    Break = iota // taken if the block does not fit on one line
	Fill                   // taken if the next section does not fit, or the last took several lines
	Miser                  // taken like Linear, but only close to the right margin
	Mandatory              // always taken
	literal                // a newline in the text, which is not followed by indentation
)

// Origin is what an indentation is counted from.
type Origin uint8

// The origins.
const (
	FromBlock Origin = iota
	FromHere
)

// Tab is a move to a column, as by PPRINT-TAB.
type Tab struct {
	Column, Increment   int
	Relative, InSection bool
}

// Spaces returns how far the tab moves from a column; the section began at origin.
func (t Tab) Spaces(column, origin int) int {
	if t.InSection {
		column -= origin
	}
	switch {
	case t.Relative && t.Increment > 1:
		return t.Column + (t.Increment-(column+t.Column)%t.Increment)%t.Increment
	case t.Relative:
		return t.Column
	case column < t.Column:
		return t.Column - column
	case t.Increment == 0:
		return 0
	}
	return t.Increment - (column-t.Column)%t.Increment
}

type action uint8

const (
	writeText action = iota
	beginBlock
	endBlock
	breakLine
	indent
	tabulate
)

// A step is a piece of text or an instruction for laying it out.
type step struct {
	action   action
	kind     Break
	from     Origin
	columns  int // the width of text, or the indentation
	text     string
	brackets *Brackets
	tab      *Tab
}

// Layout is the Writer of a logical block. It records text and instructions,
// and nothing is written until the outermost block ends.
type Layout struct {
	steps                     []step
	margin, miserWidth, lines int
	Cursor                        // if no conditional newline were taken
	pieces                    int // how many pieces of text, other than spaces, it holds
}

func newLayout(p *Printer) *Layout {
	l := &Layout{margin: p.RightMargin, miserWidth: p.MiserWidth, lines: p.Lines, Cursor: Cursor(p.Out.Column())}
	if p.Readably {
		l.lines = Unlimited
	}
	return l
}

func (l *Layout) add(s step) { l.steps = append(l.steps, s) }

func (l *Layout) WriteString(text string) {
	l.PassString(text)
	for {
		line, rest, more := strings.Cut(text, "\n")
		if line != "" {
			l.add(step{text: line, columns: utf8.RuneCountInString(line)})
		}
		if !more {
			break
		}
		l.add(step{action: breakLine, kind: literal})
		text = rest
	}
	if text != " " {
		l.pieces++
	}
}

func (l *Layout) WriteRune(r rune) { l.WriteString(string(value.AppendChar(nil, r))) }

// isFull reports whether there is far more text than *PRINT-LINES* will let through.
func (l *Layout) isFull() bool {
	const slack = 1000
	return l.lines != Unlimited && float64(l.pieces) > slack+float64(l.lines)*float64(l.margin)
}
