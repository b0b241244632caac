package interp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gridlisp/interp/value"
)

// Source is a file, or input at the prompt, that code was read from.
type Source struct {
	Name string
	// Text is what error reports quote. It may grow as more is read.
	Text   string
	number int
}

// Place is a position as a user sees it. Line is 0 when it is unknown.
type Place struct {
	File         string
	Line, Column int    // from 1, in characters
	Text         string // the whole line
}

func (p Place) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

type sources struct {
	known     []*Source
	positions map[*value.Cons]value.Position
}

// AddSource registers text, so that positions can refer to it.
func (in *Interp) AddSource(name, text string) *Source {
	source := &Source{Name: name, Text: text, number: len(in.known)}
	in.known = append(in.known, source)
	return source
}

// At returns the position of a line and column, counted from 1.
func (s *Source) At(line, column int) value.Position { return value.At(s.number, line, column) }

// SetPosition records where the user wrote a list, for errors in its evaluation.
// The library's own code has no positions.
func (in *Interp) SetPosition(list *value.Cons, at value.Position) {
	if in.positions == nil {
		in.positions = map[*value.Cons]value.Position{}
	}
	in.positions[list] = at
}

// PositionOf returns where a form was written, or zero.
func (in *Interp) PositionOf(form Value) value.Position {
	list, _ := form.AsCons()
	return in.positions[list]
}

// FormsAround returns the list that was written at a position, and then each list
// that encloses it. It is slow, and meant for error reports.
func (in *Interp) FormsAround(at value.Position) (forms []Value) {
	var earlier []*value.Cons
	for list, start := range in.positions {
		if start.Source() == at.Source() && start <= at {
			earlier = append(earlier, list)
		}
	}
	slices.SortFunc(earlier, func(a, b *value.Cons) int { return cmp.Compare(in.positions[b], in.positions[a]) })
	for _, list := range earlier {
		form := list.Value()
		if forms == nil && in.positions[list] == at ||
			forms != nil && value.IsProperList(form) && slices.Contains(value.Slice(form), forms[len(forms)-1]) {
			forms = append(forms, form)
		}
	}
	return forms
}

// SourceOf returns the text that a position lies in.
func (in *Interp) SourceOf(at value.Position) *Source { return in.known[at.Source()] }

// PlaceOf spells a position out.
func (in *Interp) PlaceOf(at value.Position) Place {
	if at == 0 {
		return Place{}
	}
	source := in.SourceOf(at)
	place := Place{File: source.Name, Line: at.Line(), Column: at.Column()}
	number := 0
	for line := range strings.Lines(source.Text) {
		if number++; number == place.Line {
			place.Text = strings.TrimRight(line, "\r\n")
			break
		}
	}
	return place
}
