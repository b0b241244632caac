package value

import (
	"strings"
	"unicode/utf8"
	"weak"
)

// Element is the type that an array's elements are confined to.
type Element uint8

// The element types. Every other type is upgraded to AnyElement.
const (
	AnyElement Element = iota
	CharElement
	BitElement
)

// String returns the name of the type.
func (e Element) String() string {
	return [...]string{AnyElement: "T", CharElement: "CHARACTER", BitElement: "BIT"}[e]
}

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
	// Borrowers are arrays that were displaced to this one, if it is adjustable.
	Borrowers []weak.Pointer[Array]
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
		element.blank(a.Items)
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

// Storage returns room for n elements, filled as NewArray fills it.
func (e Element) Storage(n int) []Value {
	var items []Value
	if e == AnyElement {
		items = make([]Value, n)
	} else {
		items = makeImmediates(n)
	}
	return e.blank(items)
}

func (e Element) blank(items []Value) []Value {
	blank := Fixnum(0)
	if e == CharElement {
		blank = Char(0)
	}
	fillFresh(items, blank)
	return items
}

// Initialize gives every element of an array that NewArray has just made the same value.
func (a *Array) Initialize(item Value) { fillFresh(a.Items, a.Check(item)) }

// Vector returns a simple vector that keeps items as its storage.
func Vector(items ...Value) Value { return (&Array{Items: items[:len(items):len(items)]}).Value() }

// String returns a fresh string.
func String(text string) Value {
	items := makeImmediates(utf8.RuneCountInString(text))
	i := 0
	for _, r := range text {
		items[i] = Char(r)
		i++
	}
	return (&Array{Items: items, Element: CharElement}).Value()
}

// All returns every element, those past the fill pointer too.
func (a *Array) All() []Value { return a.Items[:cap(a.Items)] }

// IsVector reports whether the array has one dimension.
func (a *Array) IsVector() bool { return a.Shape == nil || len(a.Shape.Dimensions) == 1 }

// IsSimple reports whether the array is not adjustable or displaced, and has no fill pointer.
func (a *Array) IsSimple() bool {
	return !a.Adjustable && !a.HasFillPointer && (a.Shape == nil || a.Shape.DisplacedTo == nil)
}

// Dimensions returns the array's dimensions, which the caller must not change.
func (a *Array) Dimensions() []int {
	if a.Shape == nil {
		return []int{cap(a.Items)}
	}
	return a.Shape.Dimensions
}

// Admits reports whether item may be stored in the array.
func (a *Array) Admits(item Value) bool {
	switch a.Element {
	case CharElement:
		_, ok := item.AsChar()
		return ok
	case BitElement:
		return item.Index() <= 1
	}
	return true
}

// Check returns item, which the array must admit.
func (a *Array) Check(item Value) Value {
	if a.Admits(item) {
		return item
	}
	if a.Element == CharElement {
		panic(TypeError(item, "character"))
	}
	panic(TypeError(item, "bit"))
}

// IsString reports whether v is a string.
func (v Value) IsString() bool {
	a, ok := v.AsArray()
	return ok && a.Element == CharElement && a.IsVector()
}

// AsString returns the text of the string that v is, if it is one.
func (v Value) AsString() (string, bool) {
	if !v.IsString() {
		return "", false
	}
	a, _ := v.AsArray()
	return Text(a.Items), true
}

// Text returns the text that some characters spell.
func Text(chars []Value) string {
	var text strings.Builder
	text.Grow(len(chars))
	for _, c := range chars {
		text.WriteRune(MustChar(c))
	}
	return text.String()
}
