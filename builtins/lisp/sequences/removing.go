package sequences

import (
	"math"
	"slices"

	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/builtins/lisp/lists"
	"gridlisp/interp/value"
)

func (l *library) installRemoving() {
	const counted = bounded + " count key)"
	l.options.DefineFamily("(remove "+counted, `Return a copy of SEQUENCE without the elements that are ITEM, or without COUNT of them.
  (remove 0 '(1 0 2 0)) => (1 2)
  (remove '(1 2) '((1 2) (3 4)) :test #'equal) => ((3 4))`, "(remove-if #'evenp '(1 2 3 4)) => (1 3)",
		func(m match.Matcher, args []Value) Value { return removeMatches(&m, args[1:], false) })
	l.options.DefineFamily("(delete "+counted, "Like REMOVE, but may destroy SEQUENCE. Use the result, not SEQUENCE, afterwards.", "",
		func(m match.Matcher, args []Value) Value { return removeMatches(&m, args[1:], true) })

	l.options.DefineFamily("(substitute new "+counted, `Return a copy of SEQUENCE with NEW in place of the elements that are ITEM.
  (substitute 'x 0 '(1 0 2 0)) => (1 X 2 X)`, "(substitute-if 0 #'minusp '(1 -2 3)) => (1 0 3)",
		func(m match.Matcher, args []Value) Value {
			return substitute(&m, args[0], copyOf(whole(args[2])), args[3:])
		})
	l.options.DefineFamily("(nsubstitute new "+counted, "Like SUBSTITUTE, but changes SEQUENCE itself.", "",
		func(m match.Matcher, args []Value) Value { return substitute(&m, args[0], args[2], args[3:]) })

	const keys = " sequence &key from-end start end key test test-not)"
	l.in.Define("(remove-duplicates"+keys, `Return a copy of SEQUENCE with only the last of each set of matching elements, or with
FROM-END only the first.
  (remove-duplicates '(a b a c)) => (B A C)`,
		func(args []Value) Value { return without(args[0], l.duplicates(args), false) })
	l.in.Define("(delete-duplicates"+keys, "Like REMOVE-DUPLICATES, but may destroy SEQUENCE.",
		func(args []Value) Value { return without(args[0], l.duplicates(args), true) })
}

// limit interprets a :count argument.
func limit(count Value) int {
	if n, ok := count.AsFixnum(); ok {
		return n
	}
	if n, ok := value.As[*value.Bignum](count); ok {
		return n.Int.Sign() * math.MaxInt
	}
	if count.IsTrue() {
		panic(value.TypeError(count, "(or integer null)").Needs("an integer or NIL as its :COUNT"))
	}
	return math.MaxInt
}

// substitute takes the arguments from-end, start, end and count.
func substitute(m *match.Matcher, item, sequence Value, args []Value) Value {
	s := between(sequence, args[1], args[2])
	c := s.walk(args[0])
	for range limit(args[3]) {
		place := c.seek(m)
		if place == nil {
			break
		}
		*place = s.check(item)
	}
	return sequence
}

// removeMatches takes the arguments sequence, from-end, start, end and count.
func removeMatches(m *match.Matcher, args []Value, destroy bool) Value {
	s, left := between(args[0], args[2], args[3]), limit(args[4])
	if !args[1].IsTrue() {
		return filter(s.sequence, destroy, func(index int, element Value) bool {
			if left <= 0 || index < s.start || index >= s.end || !m.Matches(element) {
				return false
			}
			left--
			return true
		})
	}
	var indexes []int
	for c := s.walk(args[1]); len(indexes) < left && c.seek(m) != nil; {
		indexes = append(indexes, c.index)
	}
	slices.Reverse(indexes)
	return without(s.sequence, indexes, destroy)
}

// without drops the elements at some indexes, which are in ascending order.
func without(sequence Value, indexes []int, destroy bool) Value {
	return filter(sequence, destroy, func(index int, _ Value) bool {
		if len(indexes) == 0 || indexes[0] != index {
			return false
		}
		indexes = indexes[1:]
		return true
	})
}

// filter returns a sequence without the elements for which drop is true. It
// asks about each element once, in order.
func filter(sequence Value, destroy bool, drop func(index int, element Value) bool) Value {
	s := whole(sequence)
	switch {
	case s.vector != nil:
		return filterVector(s.vector, destroy, drop)
	case destroy:
		return unlink(sequence, drop)
	}
	var kept lists.BlockBuilder
	index := 0
	for element := range value.Elements(sequence) {
		if !drop(index, element) {
			kept.Add(element)
		}
		index++
	}
	return kept.List()
}

func unlink(list Value, drop func(int, Value) bool) Value {
	link := &list
	for index := range value.ListLength(list) {
		if c := value.MustCons(*link); drop(index, c.Car) {
			*link = c.Cdr
		} else {
			link = &c.Cdr
		}
	}
	return list
}

func filterVector(vector *value.Array, destroy bool, drop func(int, Value) bool) Value {
	var room [64]Value
	kept, n := room[:0], len(vector.Items)
	for index, element := range vector.Items {
		if !drop(index, element) {
			kept = append(kept, element)
		}
	}
	if destroy {
		stored := copy(vector.Items, kept)
		if vector.HasFillPointer {
			vector.Items = vector.Items[:stored]
		}
		if vector.HasFillPointer || stored == n {
			return vector.Value()
		}
	}
	return vectorLike(vector, kept)
}

// worthHashing is the length from which a table beats comparing all pairs.
const worthHashing = 48

// duplicates returns the indexes of the elements that REMOVE-DUPLICATES drops.
func (l *library) duplicates(args []Value) (indexes []int) {
	s, keepFirst := between(args[0], args[2], args[3]), args[1].IsTrue()
	key, test := l.options.Key(args[4]), l.options.Test(args[5], args[6])
	keys := slices.Clone(s.items())
	if len(keys) < 2 {
		return nil
	}
	for i, element := range keys {
		keys[i] = key.Of(element)
	}
	if equality, ok := test.Equality(); ok && len(keys) >= worthHashing {
		return l.duplicatesByTable(keys, s.start, keepFirst, equality)
	}
	kept := keys[:0]
	for i, k := range keys {
		rivals := keys[i+1:]
		if keepFirst {
			rivals = kept
		}
		if m := match.Item(k, match.Key{}, test); m.MatchesAny(rivals) {
			indexes = append(indexes, s.start+i)
		} else {
			kept = append(kept, k)
		}
	}
	return indexes
}

func (l *library) duplicatesByTable(keys []Value, start int, keepFirst bool, equality value.Test) (indexes []int) {
	seen, order := value.NewTable(equality), slices.Backward(keys)
	if keepFirst {
		order = slices.All(keys)
	}
	for i, key := range order {
		l.in.Poll()
		if !seen.Put(key, value.T) {
			indexes = append(indexes, start+i)
		}
	}
	if !keepFirst {
		slices.Reverse(indexes)
	}
	return indexes
}
