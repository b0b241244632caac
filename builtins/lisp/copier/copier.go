// Package copier copies data from one interpreter to another, and back.
//
// A link ties each copy to its original. While neither has changed, the original always gives that copy and the
// copy gives the original, so sharing, circles and EQ survive any number of crossings. Once an object or anything
// in it has changed, it is copied afresh. Nothing recurses, so data may be of any depth.
package copier

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// A Side is an interpreter, with its rules for what comes from the other.
type Side struct {
	*machine.Interp
	// Symbol returns the symbol that stands for an interned one.
	Symbol func(*value.Symbol) Value
	// Class returns the class for the copies of a structure or an instance, or nil if it is not to be copied.
	Class func(*value.Class) *value.Class
	// Other returns what stands for an object that is not copied.
	Other func(Value) Value
	// TakesChanges has this side's objects come back as themselves even if their copies have changed: they change too.
	TakesChanges bool
}

// A Copier serves one pair of sides. Its zero value is ready.
type Copier struct {
	links
	depth          int // of calls of Copy
	unfilled, last []job
}

// A job is an object whose parts have yet to cross.
type job struct {
	*link
	from  Value
	parts []Value // once they have
}

// Copy returns what v is on the side to.
func (c *Copier) Copy(to *Side, v Value) Value {
	if isImmutable(v) {
		return v
	}
	if c.depth++; c.depth == 1 {
		c.unfilled, c.last = c.unfilled[:0], nil // an error may have left some
		c.nextCrossing()
	}
	defer func() { c.depth-- }()
	v = c.cross(to, v, true)
	for buffer := []Value(nil); len(c.unfilled) > 0; to.Poll() {
		j := c.unfilled[len(c.unfilled)-1]
		c.unfilled, buffer = c.unfilled[:len(c.unfilled)-1], buffer[:0]
		for _, part := range partsOf(j.from) {
			buffer = append(buffer, c.cross(to, part, false))
		}
		if _, isTable := value.As[*value.Table](j.from); isTable { // its keys must be whole before they are hashed
			c.last = append(c.last, job{j.link, j.from, slices.Clone(buffer)})
		} else {
			j.finish(to, buffer)
		}
	}
	for ; c.depth == 1 && len(c.last) > 0; c.last = c.last[:len(c.last)-1] {
		j := c.last[len(c.last)-1]
		j.finish(to, j.parts)
	}
	return v
}

func isImmutable(v Value) bool {
	return v.IsFixnum() || v.IsNil() || v.IsChar() || v == value.T || v.IsMissing() || v.IsNumber()
}

// cross returns what v is on the other side, and leaves its parts for later.
func (c *Copier) cross(to *Side, v Value, isRoot bool) Value {
	if isImmutable(v) {
		return v
	} else if s, ok := v.AsSymbol(); ok && s.Home != nil {
		return to.Symbol(s)
	}
	l := c.find(v)
	switch {
	case l != nil && !c.isStale(l, v):
	case l != nil && v == l.copy && to.TakesChanges:
		l.isStale, l.made = false, c.crossing
		c.unfilled = append(c.unfilled, job{link: l, from: v})
	default:
		isLasting := !to.TakesChanges && (isRoot || !v.IsCons()) // such links are too slow for every cons
		if fresh := emptyLike(to, v); fresh.IsTrue() {
			l = c.add(v, fresh, to, isLasting)
			c.unfilled = append(c.unfilled, job{link: l, from: v})
		} else if fresh = to.Other(v); fresh != v {
			l = c.add(v, fresh, to, isLasting)
			l.isOpaque = true
		} else {
			return v
		}
	}
	if v == l.copy {
		return l.original
	}
	return l.copy
}

func (j job) finish(to *Side, parts []Value) {
	if j.from == j.original {
		fill(to, j.copy, j.original, parts, true)
		j.originalSum = sumOf(j.original)
	} else if j.originalSum = 0; sumOf(j.copy) != j.copySum {
		fill(to, j.original, j.copy, parts, false)
	}
	j.copySum = sumOf(j.copy)
}
