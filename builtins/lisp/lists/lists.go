// Package lists holds the functions on conses: lists, trees, sets, association
// lists and property lists.
//
// Where the standard leaves open the order of a result, or which conses a
// destructive function reuses, these do as SBCL does, because programs come to
// rely on it.
package lists

import (
	"iter"

	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	options := match.NewOptions(in)
	installConses(in)
	installAccessors(in)
	installBuilding(in)
	installTails(in)
	installMapping(in, options)
	installLookup(in, options)
	installProperties(in)
	installSets(in, options)
	installTrees(in, options)
}

// conses iterates over the conses of a list, which must be proper as far as the loop goes.
func conses(list Value) iter.Seq[*value.Cons] {
	return func(yield func(*value.Cons) bool) {
		for rest, count := list, 1; !rest.IsNil(); count++ {
			c, ok := rest.AsCons()
			if !ok || count == value.SuspiciouslyLong {
				value.ListLength(list)
			}
			if !ok || !yield(c) {
				return
			}
			rest = c.Cdr
		}
	}
}

func mustList(v Value) Value {
	if !v.IsList() {
		panic(value.TypeError(v, "list"))
	}
	return v
}

// measure returns the number of conses in a list that may be dotted, and the atom that ends it.
func measure(list Value) (int, Value) {
	length, end := value.Measure(mustList(list))
	if end.IsMissing() {
		return value.ListLength(list), end
	}
	return length, end
}
