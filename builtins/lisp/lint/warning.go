package lint

import (
	"cmp"
	"sort"
	"strings"
	"unicode/utf8"

	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// A Warning is a mistake at a place in a text.
type Warning struct {
	machine.Place
	Start, End    int // the bytes to mark, all in one line
	Message, Hint string
	// MayBeMetElsewhere says that another file could mend it, by defining a name or a package.
	MayBeMetElsewhere bool
}

// String returns the one line that editors understand: file:line:column: message.
func (w Warning) String() string {
	message, _, _ := strings.Cut(w.Message, "\n")
	if w.Hint != "" {
		message += "; " + w.Hint
	}
	return machine.Visible(w.Place.String() + ": " + message)
}

// locate gives each finding its place, which is that of its variable if it has one. They are in the order of the text.
func (l *Linter) locate(found []finding) (warnings []Warning) {
	var text numberedText
	var tree *reader.Tree
	for i, f := range found {
		if f.at == 0 {
			continue
		}
		if source := l.in.Sources.SourceOf(f.at); tree == nil || f.at.Source() != found[i-1].at.Source() {
			text, tree = numbered(Text{source.Name, source.Text}), reader.Parse(source.Text)
		}
		start := text.offsetOf(f.at.Line(), f.at.Column())
		end := start + 1
		if node := nodeAt(tree.Nodes, start); node != nil {
			if !f.variable.IsNil() {
				node = cmp.Or(atomNamed(node, value.SymbolName(f.variable)), node)
			}
			start, end = node.Start(), node.End()
		}
		w := text.warningAt(start, end)
		w.Message, w.Hint, w.MayBeMetElsewhere = f.message, f.hint, f.grade == undefined || f.isTopLevel
		warnings = append(warnings, w)
	}
	return warnings
}

func unreadableText(t Text, failure *machine.Error) Warning {
	text := numbered(t)
	start := text.offsetOf(failure.Place.Line, failure.Place.Column)
	w := text.warningAt(start, start+1)
	w.Message, w.Hint, w.MayBeMetElsewhere = failure.Message, failure.Hint, true
	return w
}

// A numberedText knows where each of its lines starts.
type numberedText struct {
	name, text string
	starts     []int
}

func numbered(t Text) numberedText {
	starts := []int{0}
	for line := range strings.SplitSeq(t.Text, "\n") {
		starts = append(starts, starts[len(starts)-1]+len(line)+1)
	}
	return numberedText{t.Name, t.Text, starts}
}

func (t numberedText) warningAt(start, end int) Warning {
	number := sort.SearchInts(t.starts, start+1)
	lineStart := t.starts[number-1]
	line, _, _ := strings.Cut(t.text[lineStart:], "\n")
	place := machine.Place{File: t.name, Line: number, Column: utf8.RuneCountInString(t.text[lineStart:start]) + 1, Text: line}
	return Warning{Place: place, Start: start, End: min(end, lineStart+len(line))}
}

func (t numberedText) offsetOf(line, column int) int {
	offset := t.starts[min(max(line, 1), len(t.starts)-1)-1]
	for ; column > 1; column-- {
		_, size := utf8.DecodeRuneInString(t.text[offset:])
		offset += size
	}
	return offset
}

// nodeAt returns the innermost node around an offset, or nil.
func nodeAt(nodes []*reader.Node, offset int) *reader.Node {
	i := sort.Search(len(nodes), func(i int) bool { return nodes[i].Start() > offset }) - 1
	if i < 0 || nodes[i].End() <= offset {
		return nil
	}
	return cmp.Or(nodeAt(nodes[i].Items, offset), nodes[i])
}

// atomNamed returns the least deep atom in a node that spells a name, or nil.
func atomNamed(node *reader.Node, name string) *reader.Node {
	for n := range reader.Walk(node) {
		if n.Atom != nil && strings.EqualFold(n.Atom.Value, name) {
			return n
		}
	}
	return nil
}
