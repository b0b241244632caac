package lint

import (
	"cmp"
	"math"
	"slices"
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

// spell gives each finding its place, which is that of its variable if it has one.
func (c *Linter) spell(found []finding) (warnings []Warning) {
	trees := map[*machine.Source]*reader.Tree{}
	for _, f := range found {
		if f.at == 0 {
			continue
		}
		source := c.in.Sources.SourceOf(f.at)
		if trees[source] == nil {
			trees[source] = reader.Parse(source.Text)
		}
		start := offsetOf(source.Text, f.at.Line(), f.at.Column())
		end := start + 1
		if node := nodeAt(trees[source].Nodes, start); node != nil {
			if !f.variable.IsNil() {
				node = cmp.Or(atomNamed(node, value.SymbolName(f.variable)), node)
			}
			start, end = extent(node)
		}
		w := warningAt(Text{source.Name, source.Text}, start, end)
		w.Message, w.Hint, w.MayBeMetElsewhere = f.message, f.hint, f.grade == undefined || f.isTopLevel
		warnings = append(warnings, w)
	}
	return warnings
}

func unreadableText(t Text, failure *machine.Error) Warning {
	start := offsetOf(t.Text, failure.Place.Line, failure.Place.Column)
	w := warningAt(t, start, start+1)
	w.Message, w.Hint, w.MayBeMetElsewhere = failure.Message, failure.Hint, true
	return w
}

func warningAt(t Text, start, end int) Warning {
	lineStart := strings.LastIndexByte(t.Text[:start], '\n') + 1
	line, _, _ := strings.Cut(t.Text[lineStart:], "\n")
	place := machine.Place{File: t.Name, Line: strings.Count(t.Text[:start], "\n") + 1, Column: utf8.RuneCountInString(t.Text[lineStart:start]) + 1, Text: line}
	return Warning{Place: place, Start: start, End: min(end, lineStart+len(line))}
}

func offsetOf(text string, line, column int) (offset int) {
	for ; line > 1; line-- {
		offset += strings.IndexByte(text[offset:], '\n') + 1
	}
	for ; column > 1; column-- {
		_, size := utf8.DecodeRuneInString(text[offset:])
		offset += size
	}
	return offset
}

// extent returns the bytes that a node spans. An unfinished one runs on without end.
func extent(n *reader.Node) (start, end int) {
	end = math.MaxInt
	if last := cmp.Or(n.Close, n.Atom); last != nil {
		end = reader.End(*last)
	}
	return n.Start(), end
}

// nodeAt returns the innermost node around an offset, or nil.
func nodeAt(nodes []*reader.Node, offset int) *reader.Node {
	i := slices.IndexFunc(nodes, func(n *reader.Node) bool {
		start, end := extent(n)
		return start <= offset && offset < end
	})
	if i < 0 {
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
