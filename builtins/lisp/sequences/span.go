package sequences

import (
	"math"

	"gridlisp/interp/value"
)

// toTheEnd is the end of a span of a list that has not been measured.
const toTheEnd = math.MaxInt

// span is the part of a sequence from one index up to another.
type span struct {
	sequence   Value
	vector     *value.Array // nil for a list
	start, end int
}

// whole returns the span of all of a sequence.
func whole(sequence Value) span {
	if sequence.IsList() {
		return span{sequence: sequence, end: toTheEnd}
	}
	vector, ok := sequence.AsArray()
	if !ok || !vector.IsVector() {
		panic(value.TypeError(sequence, "sequence").Needs("a list, a vector or a string"))
	}
	return span{sequence: sequence, vector: vector, end: len(vector.Items)}
}

// between returns the span that :start and :end arguments select.
func between(sequence, start, end Value) span {
	if start.IsMissing() && end.IsMissing() {
		return whole(sequence)
	}
	s := whole(sequence)
	// A list is measured only if the bounds seem wrong.
	from, fromOK := start.Or(value.Fixnum(0)).AsFixnum()
	to, toOK := end.AsFixnum()
	switch {
	case fromOK && from >= 0 && !end.IsTrue() && s.reaches(from):
		s.start = from
	case fromOK && toOK && 0 <= from && from <= to && s.reaches(to):
		s.start, s.end = from, to
	default:
		s.start, s.end = value.MustBounds(length(sequence), start, end)
	}
	return s
}

// reaches reports whether the sequence has at least n elements.
func (s *span) reaches(n int) bool {
	if s.vector != nil {
		return n <= len(s.vector.Items)
	}
	_, ok := skip(s.sequence, n)
	return ok
}

// skip returns a list without its first n elements, if it has that many.
func skip(list Value, n int) (Value, bool) {
	if n >= value.SuspiciouslyLong && n > value.ListLength(list) {
		return value.Nil, false
	}
	for range n {
		c, ok := list.AsCons()
		if !ok {
			return value.Nil, false
		}
		list = c.Cdr
	}
	return list, true
}

// length returns the number of elements in a sequence.
func length(sequence Value) int {
	if sequence.IsList() {
		return value.ListLength(sequence)
	}
	return whole(sequence).end
}

// length returns the number of elements in the span, and settles its end.
func (s *span) length() int {
	if s.end == toTheEnd {
		s.end = value.ListLength(s.sequence)
	}
	return s.end - s.start
}

// items returns the span's elements: a vector's own storage, or a copy of a list's.
func (s *span) items() []Value {
	if s.vector != nil {
		return s.vector.Items[s.start:s.end]
	}
	items := make([]Value, s.length())
	c := s.forward()
	for i := range items {
		items[i] = *c.next()
	}
	return items
}

// check returns item, which the sequence must be able to hold.
func (s *span) check(item Value) Value {
	if s.vector != nil {
		return s.vector.Check(item)
	}
	return item
}

// overwrite stores items, which must fit, from the start of the span on.
// They may be part of the same vector.
func (s *span) overwrite(items []Value) {
	if s.vector == nil {
		c := s.forward()
		for _, item := range items {
			*c.next() = item
		}
		return
	}
	if s.vector.Element != value.AnyElement {
		for _, item := range items {
			s.vector.Check(item)
		}
	}
	copy(s.items(), items)
}

// cursor visits the places of a span. It stays safe if a function that it
// feeds changes the sequence meanwhile.
type cursor struct {
	index      int // in the sequence, of the place last visited
	step, left int
	items      []Value  // a vector's storage
	list, rest Value    // a list, and the part of it still to come
	places     []*Value // those of a list that is visited backwards
}

// forward and walk are small enough to inline, since copying a cursor costs more than a short walk.
func (s span) forward() *cursor { return new(cursor).open(s, value.Nil) }

// walk returns a cursor that goes the way a :from-end argument says.
func (s span) walk(fromEnd Value) *cursor { return new(cursor).open(s, fromEnd) }

func (c *cursor) open(s span, fromEnd Value) *cursor {
	c.index, c.step, c.left, c.list = s.start-1, 1, s.end-s.start, s.sequence
	if s.vector != nil {
		c.items = s.vector.Items
	} else if c.rest = s.sequence; s.start > 0 {
		c.rest, _ = skip(s.sequence, s.start)
	}
	if fromEnd.IsTrue() {
		n := s.length()
		if s.vector == nil {
			places := make([]*Value, n)
			for i := range places {
				places[i] = c.next()
			}
			c.places = places
		}
		c.index, c.step, c.left = s.end, -1, n
	}
	return c
}

// next returns the next place, or nil if there are no more.
func (c *cursor) next() *Value {
	if c.left == 0 {
		return nil
	}
	c.left--
	c.index += c.step
	if c.items != nil {
		return &c.items[c.index]
	}
	if c.step < 0 {
		return c.places[c.left]
	}
	cell, ok := c.rest.AsCons()
	if !ok && !c.rest.IsNil() || c.index == value.SuspiciouslyLong {
		value.ListLength(c.list)
	}
	if !ok {
		return nil
	}
	c.rest = cell.Cdr
	return &cell.Car
}
