// Package arrays holds the functions on arrays, vectors and bit arrays.
//
// A displaced array's storage is a slice of its target's, so reading it costs
// nothing extra. In return, an adjustable target keeps track of the arrays
// displaced to it, and points them at its new storage when it is adjusted.
package arrays

import (
	"fmt"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installMaking(in)
	installAccess(in)
	installInquiry(in)
	installFillPointers(in)
	installBits(in)
}

// New returns a blank array, if there is memory for it.
func New(in *machine.Interp, element value.Element, dimensions ...int) *value.Array {
	in.Reserve(value.ElementBytes * totalSize(dimensions))
	return value.NewArray(element, dimensions...)
}

// totalSize is a float so that it cannot overflow.
func totalSize(dimensions []int) float64 {
	size := 1.0
	for _, d := range dimensions {
		if d == 0 {
			return 0
		}
		size *= float64(d)
	}
	return size
}

// BadIndex returns the fault of an index that is not one of size elements.
func BadIndex(index Value, size int) *value.Fault {
	fault := value.TypeError(index, fmt.Sprintf("(integer 0 (%d))", size))
	if size == 0 {
		return fault.Needs("an index below the length, which is 0")
	}
	if index == value.Fixnum(size) {
		fault.Hinting("indexes count from 0, so the last of %d is %d", size, size-1)
	}
	return fault.Needs("an index from 0 to %d", size-1)
}
