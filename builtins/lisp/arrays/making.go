package arrays

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// request is the arguments that MAKE-ARRAY and ADJUST-ARRAY share.
type request struct {
	dimensions, elementType, initialElement, initialContents, fillPointer, displacedTo, offset Value
}

const requestKeys = " &key element-type initial-element initial-contents fill-pointer displaced-to displaced-index-offset"

func requestOf(args []Value) request {
	return request{args[0], args[1], args[2], args[3], args[4], args[5], args[6]}
}

func installMaking(in *machine.Interp) {
	in.DefineConstant("array-rank-limit", "One more than the most dimensions that an array can have.", value.Fixnum(value.MaxRank+1))
	in.DefineConstant("array-dimension-limit", "A bound on each dimension of an array. Memory sets a lower one.", value.Fixnum(value.MaxFixnum))
	in.DefineConstant("array-total-size-limit", "A bound on the size of an array. Memory sets a lower one.", value.Fixnum(value.MaxFixnum))

	in.Define("(vector &rest items)", `Return a new vector of the ITEMS.
  (vector 1 'a) => #(1 A)`, func(items []Value) Value { return value.Vector(slices.Clone(items)...) })
	in.Define("(make-array dimensions"+requestKeys+" adjustable)", `Return a new array. DIMENSIONS is a length, or a list with one for each dimension.
  (make-array 3 :initial-element 'x) => #(X X X)
  (make-array '(2 2) :initial-contents '((1 2) (3 4))) => #2A((1 2) (3 4))`,
		func(args []Value) Value {
			r := requestOf(args)
			a := r.make(in, Upgrade(in, r.elementType))
			a.Adjustable = args[7].IsTrue() || !a.IsSimple()
			return a.Value()
		})
	in.Define("(adjust-array array dimensions"+requestKeys+")", `Return ARRAY with new DIMENSIONS, keeping the elements that still fit. It is a copy
unless ARRAY is adjustable.
  (adjust-array (vector 1 2) 3 :initial-element 0) => #(1 2 0)`,
		func(args []Value) Value { return adjust(in, value.MustArray(args[0]), requestOf(args[1:])).Value() })
	in.Define("(upgraded-array-element-type type &optional environment)",
		"Return the element type of an array made to hold TYPE.\n  (upgraded-array-element-type '(integer 0 200)) => (UNSIGNED-BYTE 8)",
		func(specifier, _ Value) Value { return Upgrade(in, specifier).Specifier(in.Packages) })
}

// make returns the array asked for.
func (r *request) make(in *machine.Interp, element value.Element) *value.Array {
	var room [4]int
	dimensions := r.parseDimensions(room[:0])
	hasElement, hasContents := !r.initialElement.IsMissing(), !r.initialContents.IsMissing()
	if hasElement && hasContents || r.displacedTo.IsTrue() && (hasElement || hasContents) {
		panic(value.Errorf("simple-error", "give only one of :INITIAL-ELEMENT, :INITIAL-CONTENTS and :DISPLACED-TO"))
	}
	var a *value.Array
	if r.displacedTo.IsTrue() {
		a = displaced(element, slices.Clone(dimensions), value.MustArray(r.displacedTo), value.MustIndex(r.offset.Or(value.Fixnum(0))))
	} else {
		if r.offset.IsTrue() {
			panic(value.Errorf("simple-error", ":DISPLACED-INDEX-OFFSET needs :DISPLACED-TO as well"))
		}
		a = New(in, element, dimensions...)
		if hasContents {
			storeContents(in, a, a.Items[:0], dimensions, r.initialContents)
		} else if hasElement {
			a.Initialize(r.initialElement)
		}
	}
	if r.fillPointer.IsTrue() {
		if !a.IsVector() {
			panic(value.Errorf("simple-error", "only an array of one dimension can have a fill pointer"))
		}
		if a.HasFillPointer = true; r.fillPointer != value.T {
			setFillPointer(a, r.fillPointer)
		}
	}
	return a
}

func (r *request) parseDimensions(dimensions []int) []int {
	size := func(v Value) int {
		n, ok := v.AsFixnum()
		if !ok || n < 0 {
			panic(value.TypeError(v, "(and fixnum unsigned-byte)").Needs("a size from 0 up for each dimension"))
		}
		return n
	}
	if !r.dimensions.IsList() {
		return append(dimensions, size(r.dimensions))
	}
	if value.ListLength(r.dimensions) > value.MaxRank {
		panic(value.Errorf("simple-error", "an array can have at most %d dimensions", value.MaxRank))
	}
	for d := range value.Elements(r.dimensions) {
		dimensions = append(dimensions, size(d))
	}
	return dimensions
}

// storeContents appends the elements of nested sequences to stored, which is a's storage.
func storeContents(in *machine.Interp, a *value.Array, stored []Value, dimensions []int, contents Value) []Value {
	if len(dimensions) == 0 {
		return append(stored, a.Check(contents))
	}
	in.Poll()
	var parts []Value
	if vector, ok := contents.AsArray(); ok && vector.IsVector() {
		parts = vector.Items
	} else if contents.IsList() {
		parts = value.Slice(contents)
	} else {
		panic(value.TypeError(contents, "sequence").Needs("a list or vector of length %d in :INITIAL-CONTENTS", dimensions[0]))
	}
	if len(parts) != dimensions[0] {
		panic(value.Errorf("simple-error", "%v in :INITIAL-CONTENTS has length %d, but the array's dimension is %d",
			contents, len(parts), dimensions[0]))
	}
	for _, part := range parts {
		stored = storeContents(in, a, stored, dimensions[1:], part)
	}
	return stored
}

func adjust(in *machine.Interp, a *value.Array, r request) *value.Array {
	if !r.elementType.IsMissing() && Upgrade(in, r.elementType) != a.Element {
		panic(value.Errorf("simple-error", "ADJUST-ARRAY cannot change the element type, which is %s", a.Element.String()))
	}
	if r.fillPointer.IsTrue() {
		mustHaveFillPointer(a.Value())
	} else if a.HasFillPointer {
		r.fillPointer = value.Fixnum(len(a.Items))
	}
	fresh := r.make(in, a.Element)
	if rank := len(a.Dimensions()); len(fresh.Dimensions()) != rank {
		panic(value.Errorf("simple-error", "ADJUST-ARRAY cannot change the number of dimensions, which is %d", rank))
	}
	if r.initialContents.IsMissing() && !r.displacedTo.IsTrue() {
		copyCorner(fresh.All(), fresh.Dimensions(), a.All(), a.Dimensions())
	}
	if a.IsSimple() {
		return fresh
	}
	become(a, fresh)
	return a
}

// copyCorner copies the elements whose subscripts are valid in both arrays.
func copyCorner(to []Value, toDimensions []int, from []Value, fromDimensions []int) {
	if len(toDimensions) <= 1 || len(to) == 0 || len(from) == 0 {
		copy(to, from)
		return
	}
	toRow, fromRow := len(to)/toDimensions[0], len(from)/fromDimensions[0]
	for i := range min(toDimensions[0], fromDimensions[0]) {
		copyCorner(to[i*toRow:][:toRow], toDimensions[1:], from[i*fromRow:][:fromRow], fromDimensions[1:])
	}
}
