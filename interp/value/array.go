package value

import "weak"

const (
	// MaxRank is the most dimensions that an array can have.
	MaxRank = 128
	// ElementBytes is the room that an element of any array takes.
	ElementBytes = 8
)

// Array is an array of any rank, a vector or a string. All keep their elements
// as Values, so one piece of code serves every kind of vector.
type Array struct {
	// Items are the elements in row-major order. Its length is the fill pointer,
	// if there is one, and its capacity is always the total size.
	// Store into it only what Check has passed.
	Items          []Value
	Shape          *Shape // nil for a vector that has no part in any displacement
	Element        Element
	HasFillPointer bool
	Adjustable     bool
}

// Shape is what most vectors can do without.
type Shape struct {
	Dimensions  []int
	DisplacedTo *Array
	Offset      int
	// Displaced are arrays that were displaced to this one, if it is adjustable.
	Displaced []weak.Pointer[Array]
}

// NewArray returns an array of zeros, or of null characters.
func NewArray(element Element, dimensions ...int) *Array {
	size := 1
	for _, d := range dimensions {
		size *= d
	}
	a := withRoomFor(size)
	if a.Element = element; a.Items == nil {
		a.Items = element.Storage(size)
	} else {
		fillFresh(a.Items, element.zero())
	}
	if len(dimensions) != 1 {
		a.Shape = &Shape{Dimensions: append([]int{}, dimensions...)}
	}
	return a
}

// withRoomFor returns an array that has its items in the same allocation, if they are few.
// The sizes fill Go's size classes.
func withRoomFor(size int) *Array {
	switch {
	case size <= 5:
		return withRoom[[5]Value](size)
	case size <= 9:
		return withRoom[[9]Value](size)
	case size <= 17:
		return withRoom[[17]Value](size)
	}
	return &Array{}
}

// Initialize gives every element of an array that NewArray has just made the same value.
func (a *Array) Initialize(item Value) { fillFresh(a.Items, a.Check(item)) }

// Vector returns a simple vector that keeps items as its storage.
func Vector(items ...Value) Value { return (&Array{Items: items[:len(items):len(items)]}).Value() }

// All returns every element, those past the fill pointer too.
func (a *Array) All() []Value { return a.Items[:cap(a.Items)] }

// IsVector reports whether the array has one dimension.
func (a *Array) IsVector() bool { return a.Shape == nil || len(a.Shape.Dimensions) == 1 }

// IsSimple reports whether the array is not adjustable or displaced, and has no fill pointer.
func (a *Array) IsSimple() bool {
	return !a.Adjustable && !a.HasFillPointer && (a.Shape == nil || a.Shape.DisplacedTo == nil)
}

// Layout numbers the simple vectors and matrices by rank and element type. It is 63 for any other array.
func (a *Array) Layout() uint64 {
	if !a.IsSimple() {
		return 63
	} else if a.Shape == nil {
		return uint64(a.Element)
	}
	return min(uint64(a.Element)+32*uint64(uint8(len(a.Shape.Dimensions)-1)), 63)
}

// Dimensions returns the array's dimensions, which the caller must not change.
func (a *Array) Dimensions() []int {
	if a.Shape == nil {
		return []int{cap(a.Items)}
	}
	return a.Shape.Dimensions
}

// Check returns item, which must be of the array's element type.
func (a *Array) Check(item Value) Value {
	if !a.Element.Admits(item) {
		panic(a.Element.refusal(item))
	}
	return item
}
