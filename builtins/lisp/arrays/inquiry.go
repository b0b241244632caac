package arrays

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installInquiry(in *machine.Interp) {
	predicate := func(name, what string, holds func(*value.Array) bool) {
		in.Define("("+name+" object)", "Return true if OBJECT is "+what, func(v Value) bool {
			a, ok := v.AsArray()
			return ok && holds(a)
		})
	}
	isBitVector := func(a *value.Array) bool { return a.Element == value.BitElement && a.IsVector() }
	predicate("arrayp", "an array. Vectors and strings are arrays too.", func(*value.Array) bool { return true })
	predicate("vectorp", "an array of one dimension. Strings are vectors too.", (*value.Array).IsVector)
	predicate("simple-vector-p", "a vector that can hold anything and cannot change its length.", isSimpleVector)
	predicate("bit-vector-p", "a vector of bits.", isBitVector)
	predicate("simple-bit-vector-p", "a vector of bits that cannot change its length.",
		func(a *value.Array) bool { return isBitVector(a) && a.IsSimple() })

	property := func(name, doc string, get func(*value.Array) Value) {
		in.Define("("+name+" array)", doc, func(v Value) Value { return get(value.MustArray(v)) })
	}
	property("array-rank", "Return the number of dimensions of ARRAY.",
		func(a *value.Array) Value { return value.Fixnum(len(a.Dimensions())) })
	property("array-total-size", "Return the number of elements in ARRAY, those past a fill pointer too.",
		func(a *value.Array) Value { return value.Fixnum(cap(a.Items)) })
	property("array-dimensions", `Return a list of the dimensions of ARRAY.
  (array-dimensions #2A((a b c) (d e f))) => (2 3)`,
		func(a *value.Array) Value {
			return value.ListOf(a.Dimensions(), value.Fixnum)
		})
	property("array-element-type", "Return the type of what ARRAY can hold.\n  (array-element-type (make-array 2 :element-type 'fixnum)) => FIXNUM",
		func(a *value.Array) Value { return a.Element.Specifier(in.Packages) })
	property("adjustable-array-p", "Return true if ADJUST-ARRAY changes ARRAY itself, not a copy.",
		func(a *value.Array) Value { return value.Bool(!a.IsSimple()) })
	property("array-has-fill-pointer-p", "Return true if ARRAY has a fill pointer.",
		func(a *value.Array) Value { return value.Bool(a.HasFillPointer) })
	property("array-displacement", "Return the array that ARRAY is displaced to and the offset, or NIL and 0.",
		func(a *value.Array) Value {
			if target := targetOf(a); target != nil {
				return in.Values(target.Value(), value.Fixnum(a.Shape.Offset))
			}
			return in.Values(value.Nil, value.Fixnum(0))
		})

	in.Define("(array-dimension array axis)", `Return the size of ARRAY along AXIS. For two dimensions, 0 gives the rows and 1 the columns.
  (array-dimension #2A((a b c) (d e f)) 1) => 3`,
		func(array, axis Value) Value {
			dimensions := value.MustArray(array).Dimensions()
			i, ok := axis.AsFixnum()
			if !ok || i < 0 || i >= len(dimensions) {
				panic(BadIndex(axis, len(dimensions)).Needs("an axis from 0 up and below the array's rank, which is %d", len(dimensions)))
			}
			return value.Fixnum(dimensions[i])
		})
}
