package server

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"gridlisp/cmd/internal/editor"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/reader"
)

// A document is the text of one of the page's editors.
type document struct{ editor.Document }

func newDocument(text string) document { return document{editor.NewDocument(text)} }

func (d document) unfinished() string {
	if editor.IsTooDeep(d.Text) {
		return ""
	}
	return session.Unfinished(d.Text)
}

// formAt returns the outermost form at the cursor, or else the one before it, and its line.
func (d document) formAt(cursor int) (form string, line int) {
	start := 0
	for from, to := range d.Entries() {
		if from > cursor {
			break
		}
		text := strings.TrimRightFunc(d.Text[from:to], unicode.IsSpace)
		if text != "" && (editor.IsTooDeep(text) || len(reader.Parse(text).Nodes) > 0) {
			form, start = text, from
		}
	}
	return form, 1 + strings.Count(d.Text[:start], "\n")
}

// listAt returns the innermost whole list that the cursor is in or touches, or "".
func (d document) listAt(cursor int) (list string) {
	for n := range reader.Walk(reader.Parse(d.Text).Nodes...) {
		if n.Close != nil && n.Open.Pos.Offset <= cursor && cursor <= reader.End(*n.Close) {
			list = d.Text[n.Open.Pos.Offset:reader.End(*n.Close)]
		}
	}
	return list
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
	for from, to := range d.Entries() {
		if from > last {
			break
		}
		text := d.Text[from:to]
		if to < first || editor.IsTooDeep(text) {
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
			spans = append(spans, span{d.Place(from + s.Start), d.Place(from + s.End), s.Class})
		}
	}
	c.known = seen
	slices.SortFunc(spans, func(a, b span) int { return a.From - b.From })
	return spans
}
