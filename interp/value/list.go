package value

import "iter"

// Cons is a pair.
type Cons struct{ Car, Cdr Value }

// NewCons returns a fresh pair.
func NewCons(car, cdr Value) Value { return (&Cons{car, cdr}).Value() }

// IsList reports whether v is a cons or NIL.
func (v Value) IsList() bool { return v.IsCons() || v.IsNil() }

// Car returns the first element of a list.
func Car(list Value) Value {
	if c, ok := list.AsCons(); ok {
		return c.Car
	}
	return endOfList(list)
}

// Cdr returns the rest of a list.
func Cdr(list Value) Value {
	if c, ok := list.AsCons(); ok {
		return c.Cdr
	}
	return endOfList(list)
}

func endOfList(v Value) Value {
	if !v.IsNil() {
		panic(TypeError(v, "list"))
	}
	return v
}

// List returns a fresh list of the items.
func List(items ...Value) Value { return ListOnto(items, Nil) }

// ListOnto returns the items consed onto tail.
func ListOnto(items []Value, tail Value) Value {
	for i := len(items) - 1; i >= 0; i-- {
		tail = NewCons(items[i], tail)
	}
	return tail
}

// Link puts conses that share one allocation in front of a list.
func Link(conses []Cons, list Value) Value {
	for i := len(conses) - 1; i >= 0; i-- {
		conses[i].Cdr, list = list, conses[i].Value()
	}
	return list
}

// ListOf returns a fresh list of what convert makes of each item.
func ListOf[T any](items []T, convert func(T) Value) Value {
	var list ListBuilder
	for _, item := range items {
		list.Add(convert(item))
	}
	return list.List()
}

// ListOfObjects returns a fresh list of the objects.
func ListOfObjects[T Object](objects []T) Value {
	return ListOf(objects, func(object T) Value { return Of(object) })
}

// ListBuilder makes a list from front to back. Its zero value is empty.
type ListBuilder struct {
	head Value
	last *Cons
}

// Add appends an item.
func (b *ListBuilder) Add(item Value) {
	cell := &Cons{Car: item}
	if b.last == nil {
		b.head = cell.Value()
	} else {
		b.last.Cdr = cell.Value()
	}
	b.last = cell
}

// List returns the list so far.
func (b *ListBuilder) List() Value { return b.head }

// Onto ends the list with tail, and returns it.
func (b *ListBuilder) Onto(tail Value) Value {
	if b.last == nil {
		return tail
	}
	b.last.Cdr = tail
	return b.head
}

// Measure counts the conses of a list and returns the atom that ends it, or
// Missing if it is circular.
func Measure(list Value) (length int, end Value) {
	// Brent's method: a cycle brings us back to the cons noted at a power of two.
	var noted *Cons
	for {
		c, ok := list.AsCons()
		if !ok {
			return length, list
		}
		if c == noted {
			return length, Missing
		}
		length++
		if length&(length-1) == 0 {
			noted = c
		}
		list = c.Cdr
	}
}

// IsProperList reports whether v is a list that ends in NIL.
func IsProperList(v Value) bool {
	_, end := Measure(v)
	return end.IsNil()
}

// ListLength returns the length of a list, which must be proper.
func ListLength(list Value) int {
	length, end := Measure(list)
	switch {
	case end.IsNil():
		return length
	case length == 0:
		panic(TypeError(list, "list"))
	case end.IsMissing():
		panic(TypeError(list, "(satisfies gridlisp::%proper-list-p)").Needs("a list that ends, not a circular one"))
	}
	panic(TypeError(list, "(satisfies gridlisp::%proper-list-p)").Needs("a list without a dot"))
}

// Slice returns the elements of a list, which must be proper.
func Slice(list Value) []Value {
	items := make([]Value, ListLength(list))
	for i := range items {
		c, _ := list.AsCons()
		items[i], list = c.Car, c.Cdr
	}
	return items
}

// Elements iterates over a list, which must be proper as far as the loop goes.
func Elements(list Value) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		rest := list
		for count := 1; ; count++ {
			c, ok := rest.AsCons()
			if !ok {
				endOfList(rest)
				return
			}
			if !yield(c.Car) {
				return
			}
			if count == SuspiciouslyLong {
				ListLength(list)
			}
			rest = c.Cdr
		}
	}
}

// SuspiciouslyLong is how far a walk goes before it checks, once, that its list is not circular.
const SuspiciouslyLong = 1 << 20
