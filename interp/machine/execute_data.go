package machine

import "gridlisp/interp/value"

// newList makes a list of two to four elements in one allocation.
func newList(count uint8, a, b, c, d Value) Value {
	switch count {
	case 2:
		return value.Link([]value.Cons{{Car: a}, {Car: b}}, value.Nil)
	case 3:
		return value.Link([]value.Cons{{Car: a}, {Car: b}, {Car: c}}, value.Nil)
	}
	return value.Link([]value.Cons{{Car: a}, {Car: b}, {Car: c}, {Car: d}}, value.Nil)
}

// restList is value.List, in one allocation if the items are few.
func restList(items []Value) Value {
	var few [4]Value
	if len(items) < 2 || len(items) > len(few) {
		return value.List(items...)
	}
	copy(few[:], items)
	return newList(uint8(len(items)), few[0], few[1], few[2], few[3])
}

// A step walks a list no further than this, so it needs no check for circles or interrupts.
const ShortList = 1 << 12

// quickLength returns the length of a short list, or NIL.
func quickLength(sequence Value) Value {
	n := 0
	for ; sequence.IsCons() && n < ShortList; sequence = sequence.KnownCons().Cdr {
		n++
	}
	if !sequence.IsNil() {
		return value.Nil
	}
	return value.Fixnum(n)
}

// nthCons returns the cons that holds an element of a list, or nil unless that is near the front.
func nthCons(list Value, n uint) *value.Cons {
	for ; list.IsCons() && n <= ShortList; n-- {
		if n == 0 {
			return list.KnownCons()
		}
		list = list.KnownCons().Cdr
	}
	return nil
}

// reaches reports whether the step can get at that element by itself.
func (s *Step) reaches(vector *value.Array, i uint) bool {
	return i < uint(len(vector.Items)) && vector.Shape == nil && s.D>>(vector.Element&31)&1 != 0
}

// cellIndex returns a number too large for any array unless the cell is in a plain matrix.
func cellIndex(shape *value.Shape, row, column uint) uint {
	if shape != nil && shape.DisplacedTo == nil {
		if d := shape.Dimensions; len(d) == 2 && row < uint(d[0]) && column < uint(d[1]) {
			return row*uint(d[1]) + column
		}
	}
	return ^uint(0)
}

// lookUp is GETHASH, for a caller that wants one value.
func (s *Step) lookUp(f Frame) Value {
	table, ok := value.As[*value.Table](s.second(f))
	if !ok || s.Site.AllValues || table.Custom() != nil {
		return s.fallBack(f)
	}
	v, found := table.Get(f.get(int(s.A)))
	if !found && s.Site.count == 3 {
		return f.get(int(s.C))
	}
	return v
}
