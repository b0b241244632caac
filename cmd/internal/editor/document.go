// Package editor answers an editor's questions about a text, which may be half typed. The playground
// and the language server are each a front on it. Questions give offsets, and answers give places.
package editor

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"gridlisp/cmd/internal/session"
)

// A Document is an editor's text. Go counts its bytes as offsets, and an editor its UTF-16 units as places.
type Document struct {
	Text   string
	places []int // of each offset, unless the two are the same
	// These take long to find, and are found once.
	sections    func() []int
	definitions func() []Definition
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
	d.sections = sync.OnceValue(d.findSections)
	d.definitions = sync.OnceValue(d.findDefinitions)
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

// findSections returns the offsets between the entries, with the start and the end of the text. An entry
// that is never finished would hide all that follows it, so it is cut at each parenthesis in the first column.
func (d Document) findSections() []int {
	cuts := []int{0}
	// Only an unfinished entry takes in the blank line.
	for from, to := range (Document{Text: d.Text + "\n\n"}).Entries() {
		for i := from + 1; to > len(d.Text)+1 && i < len(d.Text); i++ {
			if d.Text[i-1:i+1] == "\n(" {
				cuts = append(cuts, i)
			}
		}
		if to < len(d.Text) {
			cuts = append(cuts, to)
		}
	}
	return append(cuts, len(d.Text))
}

func (d Document) sectionAt(offset int) (from, to int) {
	cuts := d.sections()
	next, _ := slices.BinarySearch(cuts[:len(cuts)-1], offset+1)
	return cuts[next-1], cuts[next]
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

// Reindent returns the edits that indent the lines from one offset to another. Of several lines, the blank ones stay.
func (d Document) Reindent(from, to int) []Edit {
	edits, isOneLine := []Edit{}, !strings.Contains(d.Text[from:max(from, to)], "\n")
	from = strings.LastIndexByte(d.Text[:from], '\n') + 1
	start, end := d.sectionAt(from)
	if isOneLine { // it may go on from an unfinished form, whatever it starts with
		start, _ = d.sectionAt(max(from-1, 0))
		end, to = from, from
	}
	for {
		var columns map[int]int
		if text := d.Text[start:end]; !IsTooDeep(text) {
			columns = session.Indentations(text, max(from, start)-start, min(to, end)-start)
		}
		for _, offset := range slices.Sorted(maps.Keys(columns)) {
			line, _, _ := strings.Cut(d.Text[start+offset:], "\n")
			if code := strings.TrimLeft(line, " \t"); isOneLine || code != "" && start+offset < min(to, end) {
				blank := d.rangeOf(start+offset, start+offset+len(line)-len(code))
				edits = append(edits, Edit{blank, strings.Repeat(" ", columns[offset])})
			}
		}
		if end >= to {
			return edits
		}
		start, end = d.sectionAt(end)
	}
}
