// Package value is Lisp's data: conses, symbols, numbers, arrays, structures
// and tables, with their equality and hashing.
//
// A Value is one machine word, so a cons is 16 bytes, == is Lisp's EQ, and
// integers, characters and single floats never allocate. The zero Value is NIL.
// A word is either a Go pointer with a tag in its low three bits, which the
// collector treats as a pointer into the object, or an immediate whose top byte
// puts it outside every address that Go can allocate, which the collector skips.
// This file alone knows that layout; it needs a 64-bit machine.
//
// Functions that need a certain type panic with a *Fault when they get another.
// The evaluator turns that into a Lisp condition.
package value

import (
	"math"
	"math/bits"
	"unsafe"
)

// Value is any Lisp object.
type Value struct{ word unsafe.Pointer }

// Tags of pointers.
const (
	tagCons = 1 + iota
	tagSymbol
	tagFunction
	tagStruct
	tagArray
	tagDouble
	tagObject
)

// Top bytes of immediates. Fixnums take all those from 0x40 to 0xBF.
const (
	topChar = (0x10 + iota) << 56
	topSingle
	topConstant
	topMarker

	topMask    = 0xFF << 56
	fixnumZero = 1 << 63
)

// The range of integers that fit in a word.
const (
	MaxFixnum = 1<<62 - 1
	MinFixnum = -1 << 62
)

// The constants. They are variables only because Go has no constant structs.
var (
	Nil Value
	T   = immediate(topConstant)
	// Missing stands for no value: an argument left out, or an unbound variable
	// or slot. Lisp programs never see it.
	Missing = immediate(topConstant + 1)
)

func immediate(bits uint64) Value { return Value{unsafe.Add(nil, bits)} }

func tagged[T any](object *T, tag int) Value { return Value{unsafe.Add(unsafe.Pointer(object), tag)} }

// Bits identifies v for as long as it lives; EQ tables hash it.
func (v Value) Bits() uint64 { return uint64(uintptr(v.word)) }

// turned brings the top byte round to the bottom, below the tag. Tests then need
// no 64-bit constants, which would take up the evaluator's registers.
func (v Value) turned() uint64 { return bits.RotateLeft64(v.Bits(), 8) }

// kindBits are the tag and the top byte of a turned word.
const kindBits = 7<<8 | 0xFF

func (v Value) hasTag(tag uint64) bool { return v.turned()&kindBits == tag<<8 }

// MayBeBoxedNumber is false of values for which EQL is the same as EQ. It takes
// tagDouble and tagObject together, since they differ only in their last bit.
func (v Value) MayBeBoxedNumber() bool { return v.turned()&(kindBits&^(1<<8)) == tagDouble<<8 }

func (v Value) isT() bool { return v.turned() == topConstant>>56 }

// Bool returns T or NIL.
func Bool(b bool) Value {
	if b {
		return immediate(topConstant)
	}
	return Value{}
}

// IsNil reports whether v is NIL.
func (v Value) IsNil() bool { return v.word == nil }

// IsMissing reports whether v is Missing.
func (v Value) IsMissing() bool { return v.turned() == 1<<8|topConstant>>56 }

// IsTrue reports whether v is neither NIL nor Missing.
func (v Value) IsTrue() bool { return !v.IsNil() && !v.IsMissing() }

// Or returns v, or fallback if v is Missing.
func (v Value) Or(fallback Value) Value {
	if v.IsMissing() {
		return fallback
	}
	return v
}

// Fixnum returns n, which must lie between MinFixnum and MaxFixnum. See Int.
func Fixnum(n int) Value { return immediate(uint64(n) ^ fixnumZero) }

// FitsFixnum reports whether n lies between MinFixnum and MaxFixnum.
func FitsFixnum(n int) bool { return n^n<<1 >= 0 }

// AsFixnum returns the integer that v is, if it is a fixnum.
func (v Value) AsFixnum() (int, bool) {
	return v.KnownFixnum(), v.IsFixnum()
}

// KnownFixnum is AsFixnum without the test.
func (v Value) KnownFixnum() int { return int(v.Bits() ^ fixnumZero) }

// fixnumSign is negative if v is a fixnum, whose top two bits differ.
func (v Value) fixnumSign() int64 { return int64(v.Bits() ^ v.Bits()<<1) }

// IsFixnum reports whether v is a fixnum.
func (v Value) IsFixnum() bool { return v.fixnumSign() < 0 }

// BothFixnums reports whether a and b are fixnums.
func BothFixnums(a, b Value) bool { return a.fixnumSign()&b.fixnumSign() < 0 }

// Below reports whether the fixnum v is less than another.
func (v Value) Below(other Value) bool { return v.Bits() < other.Bits() }

// Offset returns v plus n, and whether v and the sum are both fixnums. No other
// word lies near enough to the fixnums to need a test of its own.
func (v Value) Offset(n int32) (int, bool) {
	sum := v.Bits() + uint64(n)
	return int(sum ^ fixnumZero), int64(sum^sum<<1) < 0
}

// Index returns the fixnum from 0 up that v is. For any other value it is too large to be an index.
func (v Value) Index() uint { return uint(v.Bits() ^ fixnumZero) }

// IsChar reports whether v is a character.
func (v Value) IsChar() bool { return v.Bits()>>56 == topChar>>56 }

// Char returns the character r.
func Char(r rune) Value { return immediate(topChar | uint64(uint32(r))) }

// AsChar returns the character that v is, if it is one.
func (v Value) AsChar() (rune, bool) { return rune(v.Bits()), v.Bits()>>56 == topChar>>56 }

// Single returns the single float f.
func Single(f float32) Value { return immediate(topSingle | uint64(math.Float32bits(f))) }

// AsSingle returns the single float that v is, if it is one.
func (v Value) AsSingle() (float32, bool) {
	return math.Float32frombits(uint32(v.Bits())), v.Bits()>>56 == topSingle>>56
}

// BothSingles returns the single floats that a and b are, if both are.
func BothSingles(a, b Value) (x, y float32, ok bool) {
	x, ok = a.AsSingle()
	return x, math.Float32frombits(uint32(b.Bits())), ok && (a.Bits()^b.Bits())>>56 == 0
}

// Double returns the double float f.
func Double(f float64) Value { return tagged(&f, tagDouble) }

// AsDouble returns the double float that v is, if it is one.
func (v Value) AsDouble() (float64, bool) {
	if v.hasTag(tagDouble) {
		return *(*float64)(unsafe.Add(v.word, -tagDouble)), true
	}
	return 0, false
}

// Marker returns the nth of the words that are no Lisp object. The evaluator
// returns them in place of a value to steer control.
func Marker(n int) Value { return immediate(topMarker | uint64(n)) }

// IsMarker reports whether v was made by Marker.
func (v Value) IsMarker() bool { return v.Bits()>>56 == topMarker>>56 }

// IsNoMarker is the opposite. Go lays out the code for a test that holds so that it needs no jump, but not if there is a ! before it.
func (v Value) IsNoMarker() bool { return v.Bits()>>56 != topMarker>>56 }

// Value returns the cons as a Value.
func (c *Cons) Value() Value { return tagged(c, tagCons) }

// IsCons reports whether v is a cons.
func (v Value) IsCons() bool { return v.hasTag(tagCons) }

// AsCons returns the cons that v is, if it is one.
func (v Value) AsCons() (*Cons, bool) {
	if v.hasTag(tagCons) {
		return (*Cons)(unsafe.Add(v.word, -tagCons)), true
	}
	return nil, false
}

// KnownCons is AsCons without the test, for a value known to be a cons.
func (v Value) KnownCons() *Cons { return (*Cons)(unsafe.Add(v.word, -tagCons)) }

// AsSymbol returns the record of a symbol other than NIL and T. Those two are
// the same word in every interpreter; Packages.Symbol finds their records.
func (v Value) AsSymbol() (*Symbol, bool) {
	if v.hasTag(tagSymbol) {
		return (*Symbol)(unsafe.Add(v.word, -tagSymbol)), true
	}
	return nil, false
}

// Callable is the first field of the evaluator's functions: the part of them
// that data and the printer know.
type Callable struct {
	Name Value // a symbol, (SETF symbol), or NIL for a LAMBDA
}

// Value returns the function as a Value.
func (c *Callable) Value() Value { return tagged(c, tagFunction) }

// AsCallable returns the function that v is, if it is one.
func (v Value) AsCallable() (*Callable, bool) {
	if v.hasTag(tagFunction) {
		return (*Callable)(unsafe.Add(v.word, -tagFunction)), true
	}
	return nil, false
}

// IsCallable reports whether v is a function.
func (v Value) IsCallable() bool { return v.hasTag(tagFunction) }

// KnownCallable is AsCallable without the test, for a value known to be a function.
func (v Value) KnownCallable() *Callable { return (*Callable)(unsafe.Add(v.word, -tagFunction)) }

// Struct is an instance of a DEFSTRUCT type. Its slots follow it in memory.
type Struct struct{ Class *Class }

// NewStruct returns a structure whose slots are all NIL.
func NewStruct(class *Class) *Struct {
	s := (*Struct)(unsafe.Pointer(&make([]Value, 1+len(class.SlotNames))[0]))
	s.Class = class
	return s
}

// Slots returns the structure's own storage, in the order of Class.SlotNames.
func (s *Struct) Slots() []Value {
	return unsafe.Slice((*Value)(unsafe.Pointer(s)), 1+len(s.Class.SlotNames))[1:]
}

// Slot returns the place of slot i, which the class must have.
func (s *Struct) Slot(i int) *Value { return (*Value)(unsafe.Add(unsafe.Pointer(s), 8+8*i)) }

// Value returns the structure as a Value.
func (s *Struct) Value() Value { return tagged(s, tagStruct) }

// AsStruct returns the structure that v is, if it is one.
func (v Value) AsStruct() (*Struct, bool) {
	if v.hasTag(tagStruct) {
		return (*Struct)(unsafe.Add(v.word, -tagStruct)), true
	}
	return nil, false
}

// StructAs returns the structure that v is as a Layout, which is a Struct and then a Value for each slot, if it has that size.
func StructAs[Layout any](v Value) (*Layout, bool) {
	s, ok := v.AsStruct()
	layout := (*Layout)(unsafe.Pointer(s))
	return layout, ok && uintptr(8+8*len(s.Class.SlotNames)) == unsafe.Sizeof(*layout)
}

// Value returns the array as a Value.
func (a *Array) Value() Value { return tagged(a, tagArray) }

// AsArray returns the array, vector or string that v is, if it is one.
func (v Value) AsArray() (*Array, bool) {
	if v.hasTag(tagArray) {
		return (*Array)(unsafe.Add(v.word, -tagArray)), true
	}
	return nil, false
}

// withRoom returns an array whose first size items lie in a Room, an array of Values, just after it.
func withRoom[Room any](size int) *Array {
	together := &struct {
		Array
		room Room
	}{}
	together.Items = unsafe.Slice((*Value)(unsafe.Pointer(&together.room)), size)
	return &together.Array
}

// makeImmediates returns storage that the collector does not scan, so it may
// hold only immediates.
func makeImmediates(n int) []Value {
	return unsafe.Slice((*Value)(unsafe.Pointer(unsafe.SliceData(make([]uint64, n)))), n)
}

// fillFresh fills storage that holds no pointers yet. Unless the item is one, the
// collector need not hear of it.
func fillFresh(items []Value, item Value) {
	if !item.isImmediate() && !item.IsNil() {
		for i := range items {
			items[i] = item
		}
		return
	}
	words := unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(items))), len(items))
	for i := range words {
		words[i] = item.Bits()
	}
}

// Object is every other kind of datum: a pointer to a Go struct that embeds Header.
type Object interface {
	header() *Header
	// TypeName is the name of the object's Lisp type, such as "HASH-TABLE".
	TypeName() string
}

// Header lets the struct that embeds it be a Value.
type Header struct{ self Object }

func (h *Header) header() *Header { return h }

// Of returns the object as a Value; the same one each time.
func Of(object Object) Value {
	h := object.header()
	if h.self == nil {
		h.self = object
	}
	return tagged(h, tagObject)
}

// Object returns the Object that v is, or nil.
func (v Value) Object() Object {
	if v.hasTag(tagObject) {
		return (*Header)(unsafe.Add(v.word, -tagObject)).self
	}
	return nil
}

// As returns the Object of type T that v is, if it is one.
func As[T any](v Value) (T, bool) {
	object, ok := v.Object().(T)
	return object, ok
}

// Is reports whether v is an Object of type T.
func Is[T any](v Value) bool {
	_, ok := As[T](v)
	return ok
}

// Kind sorts values by representation.
type Kind uint8

// The kinds. NIL and T are of KindSymbol.
const (
	KindFixnum   Kind = 0
	KindCons     Kind = tagCons
	KindSymbol   Kind = tagSymbol
	KindFunction Kind = tagFunction
	KindStruct   Kind = tagStruct
	KindArray    Kind = tagArray
	KindDouble   Kind = tagDouble
	KindObject   Kind = tagObject
	KindChar     Kind = topChar >> 56
	KindSingle   Kind = topSingle >> 56
	KindMarker   Kind = topMarker >> 56 // Missing too
)

// Group is a quicker Kind, below 64, in which NIL, T and the fixnums have other numbers.
func (v Value) Group() uint64 {
	if top := v.Bits() >> 56; top != 0 {
		return min(top, 63)
	}
	return v.Bits() & 7
}

// Kind returns the representation of v.
func (v Value) Kind() Kind {
	switch top := v.Bits() >> 56; {
	case top >= 0x40:
		return KindFixnum
	case v.IsNil() || v.isT():
		return KindSymbol
	case top == 0:
		return Kind(v.Bits() & 7)
	case v.IsMissing():
		return KindMarker
	default:
		return Kind(top)
	}
}
