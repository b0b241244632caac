package lists

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installBuilding(in *machine.Interp) {
	in.Define("(list &rest objects)", `Return a new list of the OBJECTS.
  (list 1 (+ 1 1) 'c) => (1 2 C)`, func(objects []Value) Value { return value.List(objects...) })
	in.Define("(list* object &rest objects)", `Like LIST, but the last argument is the rest of the list.
  (list* 1 2 '(3 4)) => (1 2 3 4)`, func(objects []Value) Value {
		last := len(objects) - 1
		return value.ListOnto(objects[:last], objects[last])
	})
	in.Define("(make-list size &key initial-element)", `Return a list of SIZE elements, each of them INITIAL-ELEMENT.
  (make-list 3 :initial-element 0) => (0 0 0)`, func(size, element Value) Value {
		list := Make(in, value.MustIndex(size), value.Nil)
		if element.IsTrue() {
			for c := range conses(list) {
				c.Car = element
			}
		}
		return list
	})
	in.Define("(copy-list list)", `Return a new list with the same elements. Lists inside it are shared; see COPY-TREE.
  (copy-list '(a b)) => (A B)`, func(list Value) Value {
		length, end := measure(list)
		return CopyFront(in, list, length, end)
	})
	in.Define("(append &rest lists)", `Return the LISTS joined into one. All but the last are copied.
  (append '(a b) '() '(c)) => (A B C)`, func(lists []Value) Value {
		if len(lists) == 0 {
			return value.Nil
		}
		joined := lists[len(lists)-1]
		for i := len(lists) - 2; i >= 0; i-- {
			joined = CopyFront(in, lists[i], value.ListLength(lists[i]), joined)
		}
		return joined
	})
	in.Define("(nconc &rest lists)", `Like APPEND, but changes the end of each list in place of copying it.
  (nconc (list 1 2) (list 3)) => (1 2 3)`, func(lists []Value) Value {
		var joined joiner
		for _, list := range lists {
			joined.add(list)
		}
		return joined.head
	})
	in.Define("(revappend list tail)", "Return the elements of LIST in reverse, in front of TAIL.", revappend)
	in.Define("(nreconc list tail)", "Like REVAPPEND, but reuses the conses of LIST.", Nreconc)
}

const (
	consBytes = 16
	// Conses are allocated in blocks, which is several times as fast. A block
	// lives as long as any of its conses, so it must be small.
	consesInBlock = 16
)

// Make returns a list of n NILs in front of tail.
func Make(in *machine.Interp, n int, tail Value) Value {
	in.Reserve(float64(n) * consBytes)
	for ; n > 0; n -= consesInBlock {
		in.Poll()
		tail = value.Link(make([]value.Cons, min(n, consesInBlock)), tail)
	}
	return tail
}

// BlockBuilder is value.ListBuilder for the functions that make most lists: it is
// faster, but its list is whole only when List returns it.
type BlockBuilder struct {
	head    Value
	last    *value.Cons
	waiting [consesInBlock]Value
	count   int // of those waiting
}

// Add appends an item.
func (b *BlockBuilder) Add(item Value) {
	if b.count == consesInBlock {
		b.List()
	}
	b.waiting[b.count] = item
	b.count++
}

// List returns the list so far.
func (b *BlockBuilder) List() Value {
	if b.count == 0 {
		return b.head
	}
	block, list := make([]value.Cons, b.count), value.Nil
	for i := len(block) - 1; i >= 0; i-- {
		block[i], list = value.Cons{Car: b.waiting[i], Cdr: list}, block[i].Value()
	}
	if b.last == nil {
		b.head = list
	} else {
		b.last.Cdr = list
	}
	b.last, b.count = &block[len(block)-1], 0
	return b.head
}

// CopyFront returns the first n elements of a list in front of tail.
func CopyFront(in *machine.Interp, list Value, n int, tail Value) Value {
	copied := Make(in, n, tail)
	for rest := copied; n > 0; n-- {
		from, to := value.MustCons(list), value.MustCons(rest)
		to.Car, list, rest = from.Car, from.Cdr, to.Cdr
	}
	return copied
}

// revappend returns the elements of a list, reversed, in front of tail.
func revappend(list, tail Value) Value {
	for c := range conses(list) {
		tail = value.NewCons(c.Car, tail)
	}
	return tail
}

// Nreconc is revappend that reuses the conses of the list.
func Nreconc(list, tail Value) Value {
	for range value.ListLength(list) {
		c := value.MustCons(list)
		list, c.Cdr, tail = c.Cdr, tail, list
	}
	return tail
}

// joiner joins lists as NCONC does. The last thing added may be any object.
type joiner struct {
	head   Value
	latest Value       // what was added last; its end is sought only if more follows
	last   *value.Cons // the cons before latest
}

func (j *joiner) add(list Value) {
	if !j.latest.IsNil() {
		length, _ := measure(j.latest)
		j.last = value.MustCons(drop(j.latest, length-1))
	}
	if j.latest = list; j.last == nil {
		j.head = list
	} else {
		j.last.Cdr = list
	}
}
