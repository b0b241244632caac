package server

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"gridlisp/cmd/internal/session"
	"gridlisp/cmd/playground/internal/live"
	"gridlisp/interp/reader"
)

// A document is an editor's text. Go counts its bytes as offsets, and the page its UTF-16 units as places.
type document struct {
	text   string
	places []int // of each offset, unless the two are the same
}

func newDocument(text string) document {
	d := document{text: text}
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

func (d document) place(offset int) int {
	if d.places == nil {
		return offset
	}
	return d.places[offset]
}

func (d document) offset(place int) int {
	if d.places != nil {
		place, _ = slices.BinarySearch(d.places, place)
	}
	return min(max(place, 0), len(d.text))
}

// entries yields the stretches of lines that leave no form open. Parsing takes long, so it is done to one at a time.
func (d document) entries() iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := 0; from < len(d.text); {
			entry, _ := session.CutEntry(d.text[from:])
			if !yield(from, from+len(entry)) {
				return
			}
			from += len(entry)
		}
	}
}

func (d document) entryAt(offset int) (from, to int) {
	for from, to = range d.entries() {
		if offset < to {
			break
		}
	}
	return from, to
}

// isTooDeep keeps from the parser what it would take seconds over, or overflow the browser's stack with.
func isTooDeep(text string) bool {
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

func (d document) unfinished() string {
	if isTooDeep(d.text) {
		return ""
	}
	return session.Unfinished(d.text)
}

// formAt returns the outermost form at the cursor, or else the one before it.
func (d document) formAt(cursor int) (form string) {
	for from, to := range d.entries() {
		if from > cursor {
			break
		}
		text := strings.TrimSpace(d.text[from:to])
		if text != "" && (isTooDeep(text) || len(reader.Parse(text).Nodes) > 0) {
			form = text
		}
	}
	return form
}

// reindent returns the edits that indent the lines from one offset to another.
func (d document) reindent(from, to int) []live.Edit {
	edits := []live.Edit{}
	start, _ := d.entryAt(max(from-1, 0))
	from = strings.LastIndexByte(d.text[:from], '\n') + 1
	before := d.text[min(start, from):from]
	for _, line := range strings.SplitAfter(d.text[from:], "\n") {
		if from > to || isTooDeep(before) {
			break
		}
		blank := len(line) - len(strings.TrimLeft(line, " \t"))
		indented := line
		if column, ok := session.Indentation(before); ok {
			indented = strings.Repeat(" ", column) + line[blank:]
			edits = append(edits, live.Edit{Range: live.Range{From: d.place(from), To: d.place(from + blank)}, Insert: indented[:column]})
		}
		if before, from = before+indented, from+len(line); session.Unfinished(before) == "" {
			before = ""
		}
	}
	return edits
}

type span struct {
	From  int           `json:"from"`
	To    int           `json:"to"`
	Class session.Class `json:"class"`
}

// A highlighter remembers the spans of the entries that it saw last, since a key changes only one.
type highlighter struct {
	lock  sync.Mutex
	known map[string][]session.Span
}

func (c *highlighter) spans(d document, cursor, first, last int) []span {
	c.lock.Lock()
	defer c.lock.Unlock()
	spans, seen := []span{}, map[string][]session.Span{}
	for from, to := range d.entries() {
		if from > last {
			break
		}
		text := d.text[from:to]
		if to < first || isTooDeep(text) {
			continue
		}
		found, isKnown := c.known[text]
		if from <= cursor && cursor <= to {
			found = session.Highlight(text, cursor-from)
		} else {
			if !isKnown {
				found = session.Highlight(text, -1)
			}
			seen[text] = found
		}
		for _, s := range found {
			spans = append(spans, span{d.place(from + s.Start), d.place(from + s.End), s.Class})
		}
	}
	c.known = seen
	slices.SortFunc(spans, func(a, b span) int { return a.From - b.From })
	return spans
}
