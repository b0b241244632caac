package arrays

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installFillPointers(in *machine.Interp) {
	in.Define("(fill-pointer vector)", "Return how many elements of VECTOR are in use.",
		func(vector Value) Value { return value.Fixnum(len(mustHaveFillPointer(vector).Items)) })
	in.Define("((setf fill-pointer) new vector)", "Set how many elements of VECTOR are in use.",
		func(index, vector Value) Value {
			setFillPointer(mustHaveFillPointer(vector), index)
			return index
		})
	in.Define("(vector-push item vector)", "Add ITEM at the fill pointer of VECTOR and return its index, or NIL if VECTOR is full.",
		func(item, vector Value) Value { return push(mustHaveFillPointer(vector), item) })
	in.Define("(vector-push-extend item vector &optional extension)", `Like VECTOR-PUSH, but makes VECTOR larger if it is full.
  (let ((v (make-array 0 :adjustable t :fill-pointer 0))) (vector-push-extend 'a v) v) => #(A)`,
		func(item, vector, extension Value) Value {
			a, least := mustHaveFillPointer(vector), value.MustIndex(extension.Or(value.Fixnum(1)))
			if n := len(a.Items); n == cap(a.Items) {
				larger := New(in, a.Element, n+max(n, least, 1))
				larger.Items = append(larger.Items[:0], a.Items...)
				become(a, larger)
			}
			return push(a, item)
		})
	in.Define("(vector-pop vector)", "Take the last element in use off VECTOR, and return it.",
		func(vector Value) Value {
			a := mustHaveFillPointer(vector)
			last := len(a.Items) - 1
			if last < 0 {
				panic(value.Errorf("simple-error", "VECTOR-POP has nothing to pop: the vector is empty"))
			}
			item := a.Items[last]
			a.Items = a.Items[:last]
			return item
		})
}

func mustHaveFillPointer(v Value) *value.Array {
	a, ok := v.AsArray()
	if !ok || !a.HasFillPointer {
		panic(value.TypeError(v, "(and vector (satisfies array-has-fill-pointer-p))").Needs("a vector with a fill pointer").
			Hinting("(make-array 0 :adjustable t :fill-pointer 0) makes one"))
	}
	return a
}

func setFillPointer(a *value.Array, index Value) {
	a.Items = a.Items[:value.MustBetween(index, 0, cap(a.Items), "a fill pointer")]
}

func push(a *value.Array, item Value) Value {
	index := len(a.Items)
	if index == cap(a.Items) {
		return value.Nil
	}
	a.Items = append(a.Items, a.Check(item))
	return value.Fixnum(index)
}
