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
		from, to = d.sectionAt(cursor)
	}
	text := d.Text[from:to]
	if IsTooDeep(text) {
		return Completion{From: d.Place(cursor), Names: []string{}}
	}
	c := s.Complete(text, cursor-from)
	if typed := text[c.Start : cursor-from]; strings.HasPrefix(typed, ":") && !c.InString {
		// Linting has made a keyword of what is typed, but perhaps not yet of the operator's parameters.
		c.Names = slices.DeleteFunc(c.Names, func(name string) bool { return name == typed })
		_, keys, _ := strings.Cut(s.Complete(text, c.Start).Signature, "&key ")
		for _, key := range reader.Parse(keys).Nodes {
			if name := ":" + nameOf(key); strings.HasPrefix(name, typed) && !strings.ContainsAny(name, "&)") {
				c.Names = append(c.Names, name)
			}
		}
	} else if typed != "" && !c.InString {
		for _, definition := range d.definitions() {
			if strings.HasPrefix(definition.Name, typed) && definition.At.From != d.Place(from+c.Start) {
				c.Names = append(c.Names, definition.Name)
			}
		}
	}
	slices.Sort(c.Names)
	return Completion{d.Place(from + c.Start), append([]string{}, slices.Compact(c.Names)...), c.InString}
}

// A Documentation explains the name in a range.
type Documentation struct {
	Range
	Text string `json:"text"`
}

// Doc explains the name at the cursor or, failing that, the operator around it. It belongs inside a Run.
func (d Document) Doc(s *session.Session, cursor int) *Documentation {
	word, at := d.WordAt(cursor)
	for _, call := range slices.Insert(d.CallsAround(cursor), 0, Call{Operator: word, At: at}) {
		if text := Explain(s, call.Operator); text != "" {
			return &Documentation{call.At, text}
		}
	}
	return nil
}

// Explain returns what DOC prints for a word. If the session does not know it, or has not met the function that the
// first document makes of it, Explain goes by the definitions in the documents. It belongs inside a Run.
func Explain(s *session.Session, word string, documents ...Document) string {
	out := s.CallLibrary("make-string-output-stream")
	for entry := range value.Elements(s.CallLibrary("%doc-entries", value.String(word))) {
		s.CallLibrary("%print-entry", entry, out)
	}
	text := strings.TrimSpace(value.MustString(s.CallLibrary("get-output-stream-string", out)))
	for i := 0; i < len(documents) && (i == 0 || text == ""); i++ {
		for _, each := range slices.Backward(documents[i].DefinitionsOf(word)) {
			isUnmet := text == "" || each.Operator == "defun" && !strings.Contains(text, each.heading)
			if isUnmet && each.Name == bare(word) {
				return strings.TrimSpace(each.heading + "  ; " + each.Operator + "\n  " + each.doc)
			}
		}
	}
	return text
}

// treeAt returns the syntax of the section at the cursor, and the offset at which that starts.
func (d Document) treeAt(cursor int) (tree *reader.Tree, from int) {
	from, to := d.sectionAt(cursor)
	if IsTooDeep(d.Text[from:to]) {
		to = from
	}
	return reader.Parse(d.Text[from:to]), from
}

// WordAt returns the word that touches the cursor, or "".
func (d Document) WordAt(cursor int) (word string, at Range) {
	tree, from := d.treeAt(cursor)
	for n := range reader.Walk(tree.Nodes...) {
		if wordOf(n) != "" && from+n.Atom.Pos.Offset <= cursor && cursor <= from+n.End() {
			return wordOf(n), d.rangeOf(from+n.Atom.Pos.Offset, from+n.End())
		}
	}
	return "", Range{}
}

// wordOf returns a node's text in lower case if it is a word, and else "".
func wordOf(n *reader.Node) string {
	if n.Atom == nil || n.Atom.Type != reader.Word {
		return ""
	}
	return strings.ToLower(n.Atom.Value)
}

// item returns an element of a list, or else a node with nothing in it.
func item(list *reader.Node, index int) *reader.Node {
	if index < 0 || index >= len(list.Items) {
		return new(reader.Node)
	}
	return list.Items[index]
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
