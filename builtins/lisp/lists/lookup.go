package lists

import (
	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installLookup(in *machine.Interp, options *match.Options) {
	options.DefineFamily("(member item list &key key)",
		`Return the part of LIST that starts with ITEM, or NIL. It compares with EQL, so
give :TEST #'EQUAL to look for a list or a string.
  (member 'b '(a b c)) => (B C)
  (member '(1 2) '((0 0) (1 2)) :test #'equal) => ((1 2))`,
		"(member-if #'evenp '(1 2 3)) => (2 3)",
		func(m match.Matcher, args []Value) Value { return m.Member(args[1]) })
	options.DefineFamily("(assoc item alist &key key)", `Return the first pair in ALIST whose car is ITEM, or NIL.
  (assoc 'b '((a . 1) (b . 2))) => (B . 2)`,
		"(assoc-if #'evenp '((1 . a) (2 . b))) => (2 . B)",
		func(m match.Matcher, args []Value) Value { return assoc(&m, args[1]) })
	options.DefineFamily("(rassoc item alist &key key)", `Return the first pair in ALIST whose cdr is ITEM, or NIL.
  (rassoc 2 '((a . 1) (b . 2))) => (B . 2)`, "",
		func(m match.Matcher, args []Value) Value {
			for c := range conses(args[1]) {
				if !c.Car.IsNil() && m.Matches(mustPair(c.Car).Cdr) {
					return c.Car
				}
			}
			return value.Nil
		})

	in.Define("(acons key datum alist)", `Return ALIST with the pair of KEY and DATUM in front.
  (acons 'a 1 '((b . 2))) => ((A . 1) (B . 2))`, acons)
	in.Define("(pairlis keys data &optional alist)", `Return ALIST with a pair in front for each of the KEYS and its counterpart in DATA.
  (pairlis '(a b) '(1 2)) => ((B . 2) (A . 1))`, func(keys, data, alist Value) Value {
		if value.ListLength(keys) != value.ListLength(data) {
			panic(value.Errorf("simple-error", "PAIRLIS needs two lists of the same length, but got %v and %v", keys, data))
		}
		alist = alist.Or(value.Nil)
		for c := range conses(keys) {
			alist, data = acons(c.Car, value.Car(data), alist), value.Cdr(data)
		}
		return alist
	})
	in.Define("(copy-alist alist)", "Return a copy of ALIST that has new pairs as well.", func(alist Value) Value {
		copied := CopyFront(in, alist, value.ListLength(alist), value.Nil)
		for c := range conses(copied) {
			if pair, ok := c.Car.AsCons(); ok {
				c.Car = value.NewCons(pair.Car, pair.Cdr)
			}
		}
		return copied
	})
}

func assoc(m *match.Matcher, alist Value) Value {
	for c := range conses(alist) {
		if !c.Car.IsNil() && m.Matches(mustPair(c.Car).Car) {
			return c.Car
		}
	}
	return value.Nil
}

func acons(key, datum, alist Value) Value { return value.NewCons(value.NewCons(key, datum), alist) }

func mustPair(element Value) *value.Cons {
	pair, ok := element.AsCons()
	if !ok {
		panic(value.TypeError(element, "list").Needs("a pair for each element of its association list"))
	}
	return pair
}
