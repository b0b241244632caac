package sequences

import (
	"slices"

	"gridlisp/builtins/lisp/arrays"
	"gridlisp/builtins/lisp/lists"
	"gridlisp/interp/value"
)

func (l *library) installElements() {
	l.in.Define("(length sequence)", `Return the number of elements in SEQUENCE.
  (length '(a b c)) => 3
  (length "maze") => 4`,
		func(sequence Value) Value { return value.Fixnum(length(sequence)) })
	l.in.Define("(elt sequence index)", `Return the element of SEQUENCE at INDEX, counting from 0.
  (elt '(a b c) 1) => B`,
		func(sequence, index Value) Value { return *placeAt(sequence, index) })
	l.in.Define("((setf elt) new sequence index)", "Make NEW the element of SEQUENCE at INDEX.",
		func(item, sequence, index Value) Value {
			s := whole(sequence)
			*placeAt(sequence, index) = s.check(item)
			return item
		})
	l.in.Define("(fill sequence item &key start end)", `Change every element of SEQUENCE to ITEM, and return SEQUENCE.
  (fill (list 1 2 3) 0 :start 1) => (1 0 0)`, fill)
}

func placeAt(sequence, index Value) *Value {
	s := whole(sequence)
	if i, ok := index.AsFixnum(); ok && i >= 0 && i < s.end {
		if s.vector != nil {
			return &s.vector.Items[i]
		}
		rest, _ := skip(sequence, i)
		if c, ok := rest.AsCons(); ok {
			return &c.Car
		}
	}
	panic(arrays.BadIndex(index, length(sequence)))
}

func fill(sequence, item, start, end Value) Value {
	s := between(sequence, start, end)
	if s.vector != nil {
		items := s.items()
		s.check(item)
		for i := range items {
			items[i] = item
		}
		return sequence
	}
	c := s.forward()
	for place := c.next(); place != nil; place = c.next() {
		*place = item
	}
	return sequence
}

func (l *library) installCopying() {
	l.in.Define("(copy-seq sequence)", "Return a new sequence with the same elements as SEQUENCE.",
		func(sequence Value) Value { return copyOf(whole(sequence)) })
	l.in.Define("(subseq sequence start &optional end)", `Return a copy of SEQUENCE from index START up to, but not including, END.
  (subseq '(a b c d) 1 3) => (B C)
  (subseq "gridlisp" 4) => "lisp"`,
		func(sequence, start, end Value) Value { return copyOf(between(sequence, start, end)) })
	l.in.Define("((setf subseq) new sequence start &optional end)", "Copy the elements of NEW into SEQUENCE from START up to END.",
		func(items, sequence, start, end Value) Value {
			replace(between(sequence, start, end), whole(items))
			return items
		})
	l.in.Define("(replace target source &key start1 end1 start2 end2)", `Copy as many elements of SOURCE as fit into TARGET, and return TARGET.
  (replace (list 1 2 3 4) '(a b) :start1 1) => (1 A B 4)`,
		func(target, source, start1, end1, start2, end2 Value) Value {
			replace(between(target, start1, end1), between(source, start2, end2))
			return target
		})
	l.in.Define("(reverse sequence)", `Return a new sequence with the elements of SEQUENCE in the opposite order.
  (reverse '(1 2 3)) => (3 2 1)`, l.reverse)
	l.in.Define("(nreverse sequence)", "Like REVERSE, but may destroy SEQUENCE. Use the result, not SEQUENCE, afterwards.", nreverse)
}

func copyOf(s span) Value {
	if s.vector != nil {
		return vectorLike(s.vector, s.items())
	}
	var list lists.BlockBuilder
	c := s.forward()
	for place := c.next(); place != nil; place = c.next() {
		list.Add(*place)
	}
	return list.List()
}

// vectorLike returns a fresh vector of the items, with the element type of model.
func vectorLike(model *value.Array, items []Value) Value {
	vector := value.NewArray(model.Element, len(items))
	copy(vector.Items, items)
	return vector.Value()
}

func replace(target, source span) {
	source.end = source.start + min(target.length(), source.length())
	target.overwrite(source.items())
}

func (l *library) reverse(sequence Value) Value {
	if sequence.IsList() {
		return nreverse(lists.CopyFront(l.in, sequence, value.ListLength(sequence), value.Nil))
	}
	return nreverse(copyOf(whole(sequence)))
}

func nreverse(sequence Value) Value {
	if sequence.IsList() {
		return lists.Nreconc(sequence, value.Nil)
	}
	slices.Reverse(whole(sequence).vector.Items)
	return sequence
}
