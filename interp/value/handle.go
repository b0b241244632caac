package value

import (
	"unsafe"
	"weak"
)

// What copying between interpreters needs.

// A Handle stands for an object of another interpreter, and can only be passed back.
// EQUALP, and the keys of states, go by the object.
type Handle struct {
	Header
	Object Value
	Brief  func(Value) string // prints the object
}

func (*Handle) TypeName() string { return "FOREIGN-OBJECT" }

// PrintedForm is how the printer shows a handle.
func (h *Handle) PrintedForm(bool) string { return "#<FOREIGN-OBJECT " + h.Brief(h.Object) + ">" }

// Parts returns the cons's own storage.
func (c *Cons) Parts() []Value { return unsafe.Slice(&c.Car, 2) }

// PartsOf returns the storage of a cons, a structure or an array of any objects, and nil for anything else.
func PartsOf(v Value) []Value {
	if c, ok := v.AsCons(); ok {
		return c.Parts()
	}
	if s, ok := v.AsStruct(); ok {
		return s.Slots()
	}
	if a, ok := v.AsArray(); ok && a.Element == AnyElement {
		return a.All()
	}
	return nil
}

// A Weak refers to an object without keeping it alive.
type Weak struct{ pointer weak.Pointer[byte] }

// Weak returns a weak reference to v, which must be no number or character.
func (v Value) Weak() Weak { return Weak{weak.Make((*byte)(v.word))} }

// Value returns the object, or NIL once it has been collected.
func (w Weak) Value() Value { return Value{unsafe.Pointer(w.pointer.Value())} }
