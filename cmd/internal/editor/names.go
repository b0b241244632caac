package editor

import (
	"slices"
	"strings"

	"gridlisp/cmd/internal/session"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// A Completion is the names that could replace the text from a place to the cursor.
type Completion struct {
	From     int      `json:"from"`
	Names    []string `json:"names"`
	InString bool     `json:"inString"`
}

// Complete says what could come at the cursor. It belongs outside a Run.
func (d Document) Complete(s *session.Session, cursor int) Completion {
	const nearby = 10_000 // the words of a text no longer than this are all offered
	from, to := 0, len(d.Text)
	if len(d.Text) > nearby {
		from, to = d.entryAt(cursor)
	}
	var c session.Completion
	if text := d.Text[from:to]; !IsTooDeep(text) {
		c = s.Complete(text, cursor-from)
	}
	slices.Sort(c.Names)
	return Completion{d.Place(from + c.Start), append([]string{}, slices.Compact(c.Names)...), c.InString}
}

// A Documentation explains the name in a range.
type Documentation struct {
	Range
	Text string `json:"text"`
}

// Doc returns what DOC prints for the name at the cursor or, failing that, for the operator around it. It belongs inside a Run.
func (d Document) Doc(s *session.Session, cursor int) *Documentation {
	from, to := d.entryAt(cursor)
	if IsTooDeep(d.Text[from:to]) {
		return nil
	}
	for _, word := range slices.Backward(wordsAround(reader.Parse(d.Text[from:to]).Nodes, cursor-from)) {
		name, out := value.String(word.Atom.Value), s.CallLibrary("make-string-output-stream")
		for entry := range value.Elements(s.CallLibrary("%doc-entries", name)) {
			s.CallLibrary("%print-entry", entry, out)
		}
		if text := value.MustString(s.CallLibrary("get-output-stream-string", out)); text != "" {
			return &Documentation{d.rangeOf(from+word.Atom.Pos.Offset, from+reader.End(*word.Atom)), strings.TrimSpace(text)}
		}
	}
	return nil
}

// wordsAround returns the operators of the lists around an offset, from the outermost, and then the word there.
func wordsAround(nodes []*reader.Node, offset int) (words []*reader.Node) {
	isWord := func(n *reader.Node) bool { return n.Atom != nil && n.Atom.Type == reader.Word }
	for _, n := range nodes {
		if isWord(n) && n.Atom.Pos.Offset <= offset && offset <= reader.End(*n.Atom) {
			return []*reader.Node{n}
		}
		if n.Open != nil && n.Open.Pos.Offset < offset && (n.Close == nil || offset <= n.Close.Pos.Offset) {
			if len(n.Items) > 0 && isWord(n.Items[0]) {
				words = append(words, n.Items[0])
			}
			return append(words, wordsAround(n.Items, offset)...)
		}
	}
	return nil
}

// A Warning is a mistake in a range.
type Warning struct {
	Range
	Message string `json:"message"`
}

// Warnings returns those of a program's mistakes that are in the document, which they call name.
func (d Document) Warnings(name string, found []session.Warning) []Warning {
	warnings := []Warning{}
	for _, w := range found {
		if w.File == name && w.End <= len(d.Text) {
			warnings = append(warnings, Warning{d.rangeOf(w.Start, w.End), strings.TrimSpace(w.Message + "\n" + w.Hint)})
		}
	}
	return warnings
}
