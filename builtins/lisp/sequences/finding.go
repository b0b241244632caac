package sequences

import (
	"slices"

	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/value"
)

// bounded is how the signatures of the functions that look for elements go on.
// Their bodies hand the arguments from sequence on to visit.
const bounded = "item sequence &key from-end start end"

// visit returns a cursor for the arguments sequence, from-end, start and end.
func visit(args []Value) *cursor { return new(cursor).openOn(args) }

func (c *cursor) openOn(args []Value) *cursor {
	return c.open(between(args[0], args[2], args[3]), args[1])
}

// seek returns the next place whose element matches, or nil.
func (c *cursor) seek(m *match.Matcher) *Value {
	if item, ok := m.Identity(); ok && c.items != nil && c.step > 0 {
		items := c.items[c.index+1:][:c.left]
		passed := slices.Index(items, item)
		if passed < 0 {
			passed = len(items)
		}
		c.index, c.left = c.index+passed, c.left-passed
	}
	for {
		if place := c.next(); place == nil || m.Matches(*place) {
			return place
		}
	}
}

func (l *library) installFinding() {
	l.options.DefineFamily("(find "+bounded+" key)", `Return the first element of SEQUENCE that is ITEM, or NIL.
  (find 2 '((1 a) (2 b)) :key #'first) => (2 B)`, "(find-if #'evenp '(1 2 3 4)) => 2",
		func(m match.Matcher, args []Value) Value {
			c := visit(args[1:])
			if place := c.seek(&m); place != nil {
				return *place
			}
			return value.Nil
		})
	l.options.DefineFamily("(position "+bounded+" key)", `Return the index of the first element of SEQUENCE that is ITEM, or NIL.
  (position 'c '(a b c)) => 2`, "(position-if #'evenp '(1 2 3 4) :from-end t) => 3",
		func(m match.Matcher, args []Value) Value {
			if c := visit(args[1:]); c.seek(&m) != nil {
				return value.Fixnum(c.index)
			}
			return value.Nil
		})
	l.options.DefineFamily("(count "+bounded+" key)", `Return how many elements of SEQUENCE are ITEM.
  (count 0 '(0 1 0)) => 2`, "(count-if #'evenp '(1 2 3 4)) => 2",
		func(m match.Matcher, args []Value) Value {
			c, count := visit(args[1:]), 0
			for c.seek(&m) != nil {
				count++
			}
			return value.Fixnum(count)
		})
}

// comparison is the arguments of SEARCH and MISMATCH.
type comparison struct {
	a, b    span
	fromEnd Value
	key     match.Key
	test    match.Test
}

func (l *library) installComparing() {
	const keys = " &key from-end start1 end1 start2 end2 key test test-not)"
	parse := func(args []Value) comparison {
		return comparison{between(args[0], args[3], args[4]), between(args[1], args[5], args[6]),
			args[2], l.options.Key(args[7]), l.options.Test(args[8], args[9])}
	}
	l.in.Define("(mismatch sequence1 sequence2"+keys, `Return the first index at which the sequences differ, or NIL if they do not.
  (mismatch "maze" "mat") => 2`, func(args []Value) Value { return mismatch(parse(args)) })
	l.in.Define("(search part sequence"+keys, `Return the index at which the sequence PART first occurs in SEQUENCE, or NIL.
  (search "lisp" "gridlisp") => 4`, func(args []Value) Value { return l.search(parse(args)) })
}

func (c *comparison) matches(a, b Value) bool { return c.test.Holds(c.key.Of(a), c.key.Of(b)) }

func mismatch(c comparison) Value {
	as, bs := c.a.walk(c.fromEnd), c.b.walk(c.fromEnd)
	index := c.a.start
	if c.fromEnd.IsTrue() {
		index += c.a.length()
	}
	for ; ; index += as.step {
		a, b := as.next(), bs.next()
		if a == nil && b == nil {
			return value.Nil
		}
		if a == nil || b == nil || !c.matches(*a, *b) {
			return value.Fixnum(index)
		}
	}
}

func (l *library) search(c comparison) Value {
	part, items := c.a.items(), c.b.items()
	last := len(items) - len(part)
	for try := 0; try <= last; try++ {
		l.in.Poll()
		at, matched := try, 0
		if c.fromEnd.IsTrue() {
			at = last - try
		}
		for matched < len(part) && c.matches(part[matched], items[at+matched]) {
			matched++
		}
		if matched == len(part) {
			return value.Fixnum(c.b.start + at)
		}
	}
	return value.Nil
}
