package value

import (
	"fmt"
	"math"
	"unicode"
)

// Element is the type that an array's elements are confined to.
type Element uint8

// The element types that Go code names. The others are ranges of integers.
const (
	AnyElement Element = iota
	CharElement
	SingleElement
	DoubleElement
	complexSingleElement
	complexDoubleElement
	BitElement
)

// An elementType is a row of elementTypes.
type elementType struct {
	// The words from low to low+span need no other test.
	low, span uint64
	// The type specifier is name, or a list of it and one of the next two.
	name string
	bits int
	part Element
}

const signedByte, unsignedByte = "SIGNED-BYTE", "UNSIGNED-BYTE"

// ElementCount is how many element types there are.
const ElementCount Element = 23

// elementTypes are those of SBCL. From BitElement on, none is a subtype of an earlier one.
// The length is a power of two, so that a mask can stand in for the check of an index.
var elementTypes = [32]elementType{
	AnyElement:           {name: "T", span: math.MaxUint64},
	CharElement:          {name: "CHARACTER", low: Char(0).Bits(), span: unicode.MaxRune},
	SingleElement:        {name: "SINGLE-FLOAT", low: Single(0).Bits(), span: math.MaxUint32},
	DoubleElement:        {name: "DOUBLE-FLOAT", low: Missing.Bits()},
	complexSingleElement: {name: "COMPLEX", part: SingleElement, low: Missing.Bits()},
	complexDoubleElement: {name: "COMPLEX", part: DoubleElement, low: Missing.Bits()},
	BitElement:           {name: "BIT", low: Fixnum(0).Bits(), span: 1},
	unsigned(2), unsigned(4), unsigned(7), unsigned(8), signed(8), unsigned(15), unsigned(16), signed(16),
	unsigned(31), unsigned(32), signed(32), unsigned(62),
	{name: "FIXNUM", low: Fixnum(MinFixnum).Bits(), span: MaxFixnum - MinFixnum},
	unsigned(63), unsigned(64), signed(64),
}

func unsigned(bits int) elementType {
	return elementType{name: unsignedByte, bits: bits, low: Fixnum(0).Bits(), span: 1<<min(bits, 62) - 1}
}

func signed(bits int) elementType {
	half := 1 << min(bits-1, 62)
	return elementType{name: signedByte, bits: bits, low: Fixnum(-half).Bits(), span: 2*uint64(half) - 1}
}

// String returns the text of the type's specifier.
func (e Element) String() string {
	t := &elementTypes[e]
	switch {
	case t.bits > 0:
		return fmt.Sprintf("(%s %d)", t.name, t.bits)
	case t.part != AnyElement:
		return fmt.Sprintf("(%s %s)", t.name, t.part)
	}
	return t.name
}

// Specifier returns the type as Lisp writes it.
func (e Element) Specifier(ps *Packages) Value {
	t := &elementTypes[e]
	name := ps.Lisp.Intern(t.name).Value()
	switch {
	case t.bits > 0:
		return List(name, Fixnum(t.bits))
	case t.part != AnyElement:
		return List(name, t.part.Specifier(ps))
	}
	return name
}

// PlainlyAdmits is the part of Admits that needs no call. It is false of bignums and complex numbers.
func (e Element) PlainlyAdmits(item Value) bool {
	if e == AnyElement {
		return true
	}
	t := &elementTypes[e&31]
	return item.Bits()-t.low <= t.span || e == DoubleElement && item.hasTag(tagDouble)
}

// Admits reports whether item is of the type.
func (e Element) Admits(item Value) bool {
	if e.PlainlyAdmits(item) {
		return true
	}
	switch t := &elementTypes[e]; n := item.Object().(type) {
	case *Bignum:
		return t.name == signedByte && t.bits == 64 && n.Int.IsInt64() ||
			t.name == unsignedByte && n.Int.Sign() > 0 && n.Int.BitLen() <= t.bits
	case *Complex:
		return t.part != AnyElement && t.part.PlainlyAdmits(n.Real)
	}
	return false
}

// refusal returns the fault of storing an item that is not of the type.
func (e Element) refusal(item Value) *Fault {
	fault := TypeError(item, e.String())
	if e == CharElement {
		return fault.Needs("a character")
	}
	return fault.Needs("a value of the array's element type, %s", e)
}

// isImmediate reports whether no value of the type is a pointer.
func (e Element) isImmediate() bool {
	return e == CharElement || e == SingleElement || e >= BitElement && elementTypes[e].bits <= 62
}

// zero is what a new array is filled with.
func (e Element) zero() Value {
	switch e {
	case CharElement:
		return Char(0)
	case SingleElement:
		return Single(0)
	case DoubleElement:
		return Double(0)
	case complexSingleElement, complexDoubleElement:
		part := elementTypes[e].part.zero()
		return Of(&Complex{Real: part, Imag: part})
	}
	return Fixnum(0)
}

// Storage returns room for n elements, filled as NewArray fills it.
func (e Element) Storage(n int) []Value {
	var items []Value
	if e.isImmediate() {
		items = makeImmediates(n)
	} else {
		items = make([]Value, n)
	}
	fillFresh(items, e.zero())
	return items
}
