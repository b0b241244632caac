package search

import "gridlisp/interp/value"

// A ring holds items in a circle whose size is a power of two, so that they can leave from either end without moving.
type ring struct {
	circle       []Value
	first, count int
}

// at returns the place of the item that is i after the oldest.
func (r *ring) at(i int) *Value { return &r.circle[(r.first+i)&(len(r.circle)-1)] }

func (r *ring) push(item Value) {
	if r.count == len(r.circle) {
		r.grow()
	}
	*r.at(r.count) = item
	r.count++
}

func (r *ring) grow() {
	wider := make([]Value, max(2*r.count, 8))
	copy(wider[copy(wider, r.circle[r.first:]):], r.circle[:r.first])
	r.circle, r.first = wider, 0
}

func (r *ring) takeOldest() (item Value) {
	place := r.at(0)
	item, *place = *place, value.Nil
	r.first, r.count = (r.first+1)&(len(r.circle)-1), r.count-1
	return item
}

func (r *ring) takeNewest() (item Value) {
	r.count--
	place := r.at(r.count)
	item, *place = *place, value.Nil
	return item
}
