package arrays

import (
	"slices"
	"weak"

	"gridlisp/interp/value"
)

// displaced returns an array whose elements are those of target from offset on.
func displaced(element value.Element, dimensions []int, target *value.Array, offset int) *value.Array {
	if target.Element != element {
		panic(value.Errorf("simple-error", "a displaced array needs the same :ELEMENT-TYPE as its target %v", target.Value()))
	}
	if size := totalSize(dimensions); size+float64(offset) > float64(cap(target.Items)) {
		panic(value.Errorf("simple-error", "the displaced array needs %.0f elements from index %d on, but its target has only %d in all",
			size, offset, cap(target.Items)))
	}
	a := &value.Array{Element: element, Shape: &value.Shape{Dimensions: dimensions, DisplacedTo: target, Offset: offset}}
	borrow(a)
	enlist(a)
	return a
}

func targetOf(a *value.Array) *value.Array {
	if a == nil || a.Shape == nil {
		return nil
	}
	return a.Shape.DisplacedTo
}

// borrow points a displaced array at its target's storage. If the target has
// become too small, the array is left with no elements.
func borrow(a *value.Array) {
	all, start := targetOf(a).All(), a.Shape.Offset
	end := start + int(totalSize(a.Shape.Dimensions))
	if end > len(all) {
		a.Items, a.Shape.Dimensions = nil, make([]int, len(a.Shape.Dimensions))
		if len(a.Shape.Dimensions) == 0 {
			a.Items = a.Element.Storage(1)
		}
		return
	}
	if a.HasFillPointer {
		a.Items = all[start : start+len(a.Items) : end]
	} else {
		a.Items = all[start:end:end]
	}
}

// enlist makes a displaced array known to its target, if that can change.
func enlist(a *value.Array) {
	target := targetOf(a)
	if target == nil || target.IsSimple() {
		return
	}
	if target.Shape == nil {
		target.Shape = &value.Shape{Dimensions: target.Dimensions()}
	}
	known := target.Shape.Displaced
	if len(known) == cap(known) {
		known = slices.DeleteFunc(known, func(p weak.Pointer[value.Array]) bool { return targetOf(p.Value()) != target })
		known = slices.Grow(known, len(known))
	}
	target.Shape.Displaced = append(known, weak.Make(a))
}

// become gives a the shape and storage of fresh, which must not be used again.
func become(a, fresh *value.Array) {
	for target := targetOf(fresh); target != nil; target = targetOf(target) {
		if target == a {
			panic(value.Errorf("simple-error", "an array cannot be displaced to itself"))
		}
	}
	shape, oldTarget := fresh.Shape, targetOf(a)
	if a.Shape != nil && a.Shape.Displaced != nil {
		if shape == nil {
			shape = &value.Shape{Dimensions: fresh.Dimensions()}
		}
		shape.Displaced = a.Shape.Displaced
	}
	a.Items, a.Shape, fresh.Shape = fresh.Items, shape, nil
	if targetOf(a) != oldTarget {
		enlist(a)
	}
	for moved := []*value.Array{a}; len(moved) > 0 && a.Shape != nil; moved = moved[1:] {
		for _, p := range moved[0].Shape.Displaced {
			if borrower := p.Value(); targetOf(borrower) == moved[0] {
				borrow(borrower)
				moved = append(moved, borrower)
			}
		}
	}
}
