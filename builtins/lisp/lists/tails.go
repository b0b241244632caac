package lists

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installTails(in *machine.Interp) {
	one := value.Fixnum(1)
	in.Define("(last list &optional n)", `Return the last N conses of LIST, or the last one: a list, not an element.
  (last '(a b c)) => (C)
  (first (last '(a b c))) => C`, func(list, n Value) Value {
		length, _ := measure(list)
		return drop(list, length-value.MustCount(n.Or(one)))
	})
	in.Define("(butlast list &optional n)", `Return a copy of LIST without its last N elements, or its last one.
  (butlast '(a b c)) => (A B)`, func(list, n Value) Value {
		length, _ := measure(list)
		return CopyFront(in, list, length-value.MustCount(n.Or(one)), value.Nil)
	})
	in.Define("(nbutlast list &optional n)", "Like BUTLAST, but cuts LIST short in place of copying it.",
		func(list, n Value) Value {
			length, _ := measure(list)
			kept := length - value.MustCount(n.Or(one))
			if kept <= 0 {
				return value.Nil
			}
			value.MustCons(drop(list, kept-1)).Cdr = value.Nil
			return list
		})
	in.Define("(ldiff list tail)", "Return a copy of the part of LIST that comes before TAIL, one of its own conses.",
		func(list, tail Value) Value {
			length, end := findTail(list, tail)
			if value.Eql(end, tail) {
				end = value.Nil
			}
			return CopyFront(in, list, length, end)
		})
	in.Define("(tailp object list)", "Return true if OBJECT is one of the conses of LIST, or the atom that ends it.",
		func(object, list Value) bool {
			_, end := findTail(list, object)
			return value.Eql(end, object)
		})
}

// findTail follows a list to tail or to its end, and returns how far it went and where it stopped.
func findTail(list, tail Value) (length int, end Value) {
	for end = mustList(list); end.IsCons() && end != tail; end = value.Cdr(end) {
		if length++; length == value.SuspiciouslyLong {
			measure(list)
		}
	}
	return length, end
}
