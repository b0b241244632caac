package search

import (
	"slices"

	"gridlisp/interp/value"
)

// A queue is a copier.Container, so that a test can give one to a submission.

func (q *queue) Empty() value.Object { return &queue{order: q.order} }

func (q *queue) Parts() []Value {
	parts := []Value{q.key, value.Fixnum(q.heap.serial)}
	for i := range q.line.count {
		parts = append(parts, *q.line.at(i))
	}
	for _, entry := range q.heap.entries {
		parts = append(parts, entry.item, entry.priority, value.Fixnum(entry.serial))
	}
	return parts
}

func (q *queue) Fill(parts []Value) {
	q.key, q.line, q.heap = parts[0], ring{}, heap{serial: parts[1].KnownFixnum()}
	if q.order == lowestFirst {
		for entry := range slices.Chunk(parts[2:], 3) {
			q.heap.entries = append(q.heap.entries, ranked{entry[0], entry[1], entry[2].KnownFixnum()})
		}
		return
	}
	for _, item := range parts[2:] {
		q.line.push(item)
	}
}
