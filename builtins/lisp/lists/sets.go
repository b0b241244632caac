package lists

import (
	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

const (
	// hashedSetSize is the length from which two lists are compared through a table.
	hashedSetSize = 48
	// longUnionSize is the length from which SBCL orders a union differently.
	longUnionSize = 80
)

// setOperation is one call of a function on two lists that stand for sets.
type setOperation struct {
	in    *machine.Interp
	key   match.Key
	test  match.Test
	lists [2]Value
	sizes [2]int
	reuse bool // the result may be made of the lists' own conses
}

func installSets(in *machine.Interp, options *match.Options) {
	define := func(name string, reuse bool, doc string, run func(setOperation) Value) {
		in.Define("("+name+" list-1 list-2 &key key test test-not)", doc, func(a, b, key, test, testNot Value) Value {
			sizes := [2]int{value.ListLength(a), value.ListLength(b)}
			return run(setOperation{in, options.Key(key), options.Test(test, testNot), [2]Value{a, b}, sizes, reuse})
		})
	}
	define("union", false, `Return a list of the elements that are in either list, in no particular order.
  (union '(a b) '(b c)) => (A B C)`, setOperation.union)
	define("nunion", true, "Like UNION, but may destroy the lists.", setOperation.union)
	define("intersection", false, `Return a list of the elements that are in both lists, in no particular order.
  (intersection '(a b) '(b c)) => (B)`, setOperation.intersection)
	define("nintersection", true, "Like INTERSECTION, but may destroy LIST-1.", setOperation.intersection)
	define("set-difference", false, `Return a list of the elements of LIST-1 that are not in LIST-2, in no particular order.
  (set-difference '(a b) '(b c)) => (A)`, setOperation.difference)
	define("nset-difference", true, "Like SET-DIFFERENCE, but may destroy LIST-1.", setOperation.difference)
	define("set-exclusive-or", false, "Return a list of the elements that are in just one of the lists.",
		setOperation.exclusiveOr)
	define("nset-exclusive-or", true, "Like SET-EXCLUSIVE-OR, but may destroy the lists.", setOperation.exclusiveOr)
	define("subsetp", false, `Return true if every element of LIST-1 is in LIST-2.
  (subsetp '(a c) '(a b c)) => T`, setOperation.isSubset)

	in.Define("(adjoin item list &key key test test-not)", `Return LIST with ITEM in front, unless it is already a member.
  (adjoin 'a '(b c)) => (A B C)
  (adjoin 'b '(b c)) => (B C)`, func(item, list, keyArg, test, testNot Value) Value {
		key := options.Key(keyArg)
		if m := match.Item(key.Of(item), key, options.Test(test, testNot)); m.Member(list).IsNil() {
			return value.NewCons(item, list)
		}
		return list
	})
}

// keysOf returns a table of the keys in one list, or nil if the list is better searched.
func (s *setOperation) keysOf(side int) *value.Table {
	equality, ok := s.test.Equality()
	if !ok || min(s.sizes[0], s.sizes[1]) < hashedSetSize {
		return nil
	}
	keys := value.NewTable(equality)
	for c := range conses(s.lists[side]) {
		s.in.Poll()
		keys.Put(s.key.Of(c.Car), value.Nil)
	}
	return keys
}

// contains reports whether one list, whose keysOf are given, has a match for an element of the other.
func (s *setOperation) contains(side int, keys *value.Table, element Value) bool {
	s.in.Poll()
	key := s.key.Of(element)
	if keys != nil {
		_, found := keys.Get(key)
		return found
	}
	if _, symmetric := s.test.Equality(); side == 1 || symmetric {
		return s.test.Contains(s.lists[side], s.sizes[side], s.key, key)
	}
	for c := range conses(s.lists[side]) {
		if s.test.Holds(s.key.Of(c.Car), key) {
			return true
		}
	}
	return false
}

// sift pushes onto result those elements of one list that are shared with the other, or that are not.
func (s *setOperation) sift(side int, shared bool, result Value) Value {
	keys := s.keysOf(1 - side)
	for rest, n := s.lists[side], s.sizes[side]; n > 0; n-- {
		c := value.MustCons(rest)
		rest = c.Cdr
		switch {
		case s.contains(1-side, keys, c.Car) != shared:
		case s.reuse:
			c.Cdr, result = result, c.Value()
		default:
			result = value.NewCons(c.Car, result)
		}
	}
	return result
}

func (s setOperation) union() Value {
	long, short := 0, 1
	if s.sizes[0] < s.sizes[1] {
		long, short = 1, 0
	}
	equality, hashable := s.test.Equality()
	switch {
	case !hashable || s.sizes[short] < longUnionSize:
		return s.sift(long, false, s.lists[short])
	case s.reuse:
		return s.sift(short, false, s.lists[long])
	}
	elements := value.NewTable(equality)
	for _, side := range [...]int{long, short} {
		for c := range conses(s.lists[side]) {
			s.in.Poll()
			elements.Put(s.key.Of(c.Car), c.Car)
		}
	}
	result := value.Nil
	for _, element := range elements.All() {
		result = value.NewCons(element, result)
	}
	return result
}

func (s setOperation) intersection() Value { return s.sift(0, true, value.Nil) }

func (s setOperation) difference() Value {
	if s.lists[1].IsNil() {
		return s.lists[0]
	}
	return s.sift(0, false, value.Nil)
}

func (s setOperation) exclusiveOr() Value {
	inOrder := s.reuse
	// Each list is searched after the other has been sifted, so neither can be reused.
	s.reuse = false
	result := s.sift(1, false, s.sift(0, false, value.Nil))
	if inOrder {
		return Nreconc(result, value.Nil)
	}
	return result
}

func (s setOperation) isSubset() Value {
	keys := s.keysOf(1)
	for c := range conses(s.lists[0]) {
		if !s.contains(1, keys, c.Car) {
			return value.Nil
		}
	}
	return value.T
}
