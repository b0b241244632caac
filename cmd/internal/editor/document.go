// Package editor answers an editor's questions about a text, which may be half typed. The playground
// and the language server are each a front on it. Questions give offsets, and answers give places.
package editor

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"gridlisp/cmd/internal/session"
)

// A Document is an editor's text. Go counts its bytes as offsets, and an editor its UTF-16 units as places.
type Document struct {
	Text   string
	places []int // of each offset, unless the two are the same
}

// NewDocument returns the document that has a text.
func NewDocument(text string) Document {
	d := Document{Text: text}
	if utf8.RuneCountInString(text) < len(text) {
		place := 0
		for _, r := range text {
			d.places = append(d.places, slices.Repeat([]int{place}, utf8.RuneLen(r))...)
			place += utf16.RuneLen(r)
		}
		d.places = append(d.places, place)
	}
	return d
}

// Place returns the place of an offset.
func (d Document) Place(offset int) int {
	if d.places == nil {
		return offset
	}
	return d.places[offset]
}

// Offset returns the offset of a place, or of the nearest one that there is.
func (d Document) Offset(place int) int {
	if d.places != nil {
		place, _ = slices.BinarySearch(d.places, place)
	}
	return min(max(place, 0), len(d.Text))
}

// A Range is a stretch of text, in places.
type Range struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func (d Document) rangeOf(from, to int) Range { return Range{d.Place(from), d.Place(to)} }

// Entries yields the stretches of lines that leave no form open. Parsing takes long, so it is done to one at a time.
func (d Document) Entries() iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := 0; from < len(d.Text); {
			entry, _ := session.CutEntry(d.Text[from:])
			if !yield(from, from+len(entry)) {
				return
			}
			from += len(entry)
		}
	}
}

func (d Document) entryAt(offset int) (from, to int) {
	for from, to = range d.Entries() {
		if offset < to {
			break
		}
	}
	return from, to
}

// IsTooDeep keeps from the parser what it would take seconds over, or overflow the browser's stack with.
func IsTooDeep(text string) bool {
	const deepest, longest = 200, 100_000
	depth := 0
	return len(text) > longest || strings.ContainsFunc(text, func(r rune) bool {
		if r == '(' {
			depth++
		} else if r == ')' {
			depth = max(depth-1, 0)
		}
		return depth > deepest
	})
}

// An Edit replaces a range.
type Edit struct {
	Range
	Insert string `json:"insert"`
}

// Reindent returns the edits that indent the lines from one offset to another.
func (d Document) Reindent(from, to int) []Edit {
	edits := []Edit{}
	start, _ := d.entryAt(max(from-1, 0))
	from = strings.LastIndexByte(d.Text[:from], '\n') + 1
	before := d.Text[min(start, from):from]
	for _, line := range strings.SplitAfter(d.Text[from:], "\n") {
		if from > to || IsTooDeep(before) {
			break
		}
		blank := len(line) - len(strings.TrimLeft(line, " \t"))
		indented := line
		if column, ok := session.Indentation(before); ok {
			indented = strings.Repeat(" ", column) + line[blank:]
			edits = append(edits, Edit{d.rangeOf(from, from+blank), indented[:column]})
		}
		if before, from = before+indented, from+len(line); session.Unfinished(before) == "" {
			before = ""
		}
	}
	return edits
}
