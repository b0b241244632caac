package lists

import (
	"gridlisp/builtins/internal/match"
	"gridlisp/interp"
	"gridlisp/interp/value"
)

func installLookup(in *interp.Interp, options *match.Options) {
	options.DefineFamily("(member item list &key key)",
		`Return the part of LIST that starts with ITEM, or NIL. It compares with EQL, so
give :TEST #'EQUAL to look for a list or a string.
  (member 'b '(a b c)) => (B C)
  (member '(1 2) '((0 0) (1 2)) :test #'equal) => ((1 2))`,
		"(member-if #'evenp '(1 2 3)) => (2 3)",
		func(m match.Matcher, args []Value) Value { return member(&m, args[1]) })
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
	in.Define("(pairlis keys data &optional alist)", `Return ALIST with a pair in front for each of the KEYS and its fellow in DATA.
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

func member(m *match.Matcher, list Value) Value {
	if item, ok := m.Identity(); ok {
		for n := 0; list.IsCons() && n < SuspiciouslyLong; n, list = n+1, list.KnownCons().Cdr {
			if list.KnownCons().Car == item {
				return list
			}
		}
	}
	for c := range conses(list) {
		if m.Matches(c.Car) {
			return c.Value()
		}
	}
	return value.Nil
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

func installProperties(in *interp.Interp) {
	in.Define("(getf plist key &optional default)", `Return the value after KEY in PLIST, a list of keys and values by turns, or else DEFAULT.
  (getf '(:x 1 :y 2) :y) => 2`, func(plist, key, fallback Value) Value {
		if found, _ := findProperty(plist, key); found != nil {
			return value.Car(found.Cdr)
		}
		return fallback.Or(value.Nil)
	})
	in.Define("(get-properties plist keys)",
		"Find the first key of PLIST that is among KEYS. Return it, its value, and PLIST from there on.",
		func(plist, keys Value) Value {
			found, _ := findProperty(plist, value.Slice(keys)...)
			if found == nil {
				return in.Values(value.Nil, value.Nil, value.Nil)
			}
			return in.Values(found.Car, value.Car(found.Cdr), found.Value())
		})
	in.Define("(%put-property plist key value)", "Return PLIST, changed or extended to give KEY that VALUE.",
		func(plist, key, v Value) Value {
			found, _ := findProperty(plist, key)
			if found == nil {
				return value.NewCons(key, value.NewCons(v, plist))
			}
			value.MustCons(found.Cdr).Car = v
			return plist
		})
	in.Define("(%remove-property plist key)", "Return PLIST with KEY cut out, and whether it was there.",
		func(plist, key Value) Value {
			switch found, previous := findProperty(plist, key); {
			case found == nil:
				return in.Values(plist, value.Nil)
			case previous == nil:
				plist = value.Cdr(found.Cdr)
			default:
				previous.Cdr = value.Cdr(found.Cdr)
			}
			return in.Values(plist, value.T)
		})
}

// findProperty returns the cons that holds the first of the keys, or nil, and the cons before it.
func findProperty(plist Value, keys ...Value) (found, previous *value.Cons) {
	atKey := true
	for c := range conses(plist) {
		if !atKey {
			previous, atKey = c, true
			continue
		}
		if !c.Cdr.IsCons() {
			panic(value.TypeError(plist, "(cons t cons)").With("datum", c.Value()).Needs("a list of keys and values by turns"))
		}
		for _, key := range keys {
			if c.Car == key {
				return c, previous
			}
		}
		atKey = false
	}
	return nil, nil
}
