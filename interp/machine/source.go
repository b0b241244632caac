package machine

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

// Sources remembers where the user wrote each form.
type Sources struct {
	known     []*Source
	positions map[*value.Cons]value.Position
}

// Add registers text, so that positions can refer to it.
func (s *Sources) Add(name, text string) *Source {
	source := &Source{Name: name, Text: text, number: len(s.known)}
	s.known = append(s.known, source)
	return source
}

// At returns the position of a line and column, counted from 1.
func (s *Source) At(line, column int) value.Position { return value.At(s.number, line, column) }

// SetPosition records where the user wrote a list, for errors in its evaluation.
// The library's own code has no positions.
func (s *Sources) SetPosition(list *value.Cons, at value.Position) {
	if s.positions == nil {
		s.positions = map[*value.Cons]value.Position{}
	}
	s.positions[list] = at
}

// PositionOf returns where a form was written, or zero.
func (s *Sources) PositionOf(form Value) value.Position {
	list, _ := form.AsCons()
	return s.positions[list]
}

// FormsAround returns the list that was written at a position, and then each list
// that encloses it. It is slow, and meant for error reports.
func (s *Sources) FormsAround(at value.Position) (forms []Value) {
	var earlier []*value.Cons
	for list, start := range s.positions {
		if start.Source() == at.Source() && start <= at {
			earlier = append(earlier, list)
		}
	}
	slices.SortFunc(earlier, func(a, b *value.Cons) int { return cmp.Compare(s.positions[b], s.positions[a]) })
	for _, list := range earlier {
		form := list.Value()
		if forms == nil && s.positions[list] == at ||
			forms != nil && value.IsProperList(form) && slices.Contains(value.Slice(form), forms[len(forms)-1]) {
			forms = append(forms, form)
		}
	}
	return forms
}

// SourceOf returns the text that a position lies in.
func (s *Sources) SourceOf(at value.Position) *Source { return s.known[at.Source()] }

// PlaceOf spells a position out.
func (s *Sources) PlaceOf(at value.Position) Place {
	if at == 0 {
		return Place{}
	}
	source := s.SourceOf(at)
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
