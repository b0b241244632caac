package machine

import (
	"fmt"
	"strings"

	"gridlisp/interp/value"
)

// Define adds a function written in Go to the library.
//
//	in.Define("(nthcdr n list)", "Return LIST without its first N elements.",
//		func(n, list Value) Value { … })
//
// The signature is a plain lambda list with &optional, and &key or &rest; the
// name may be (setf name). A name that starts with % is private to the library,
// and any other is exported. The body gets one Value for each parameter, in
// order, with value.Missing for those left out. It is one of:
//
//	func(Value, …) Value      with up to eight parameters
//	func(Value) bool, func(Value, Value) bool
//	func(args []Value) Value  for &rest, whose arguments come last, and long lists
//
// The slice args is part of the stack: the body may not keep it.
func (in *Interp) Define(signature, doc string, body any) *Function {
	text, isSetf := strings.CutPrefix(signature[1:], "(setf ")
	text = text[:strings.IndexAny(text, " )")]
	name := in.publicName(text).Value()
	if isSetf {
		name = value.List(in.setf, name)
	}
	fn := in.NewFunction(name, signature, body)
	fn.Doc = doc
	cell := in.Cell(name)
	cell.Function, cell.LibraryFunction = fn.Value(), fn.Value()
	return fn
}

// DefineVariable adds a special variable to the library, named as by Define.
// Its value is the record's Binding.
func (in *Interp) DefineVariable(name, doc string, initial Value) *value.Symbol {
	s := in.publicName(name)
	s.Binding = initial
	s.Flags |= value.Special | value.LibraryVariable
	meaningsOf(s).variableDoc = doc
	return s
}

// DefineConstant adds a constant to the library.
func (in *Interp) DefineConstant(name, doc string, v Value) {
	in.DefineVariable(name, doc, v).Flags |= value.Constant
}

func (in *Interp) publicName(name string) *value.Symbol {
	s := in.Symbol(in.Name(name))
	if s.Home == in.Packages.Library && name[0] != '%' {
		s.Home.Export(s)
	}
	return s
}

// NewFunction makes a builtin as Define does, but binds no name to it.
func (in *Interp) NewFunction(name Value, signature string, body any) *Function {
	t := &Template{arity: -1, IsNative: true, IsLibrary: true, GoBody: body, signature: signature}
	// Most builtins are never called, so start-up does not parse their signatures.
	t.prepare = func() {
		t.Parameters = in.parseSignature(signature)
		t.size = t.SlotCount()
		t.body = adapt(body, &t.Parameters, signature)
		t.arity, t.prepare = t.directArity(), nil
	}
	return &Function{Callable: value.Callable{Name: name}, Template: t}
}

func (in *Interp) parseSignature(signature string) (p Parameters) {
	words := strings.Fields(strings.Trim(signature, "()"))
	if strings.HasPrefix(signature, "((") {
		words = words[1:]
	}
	section := ""
	for _, word := range words[1:] {
		switch {
		case word[0] == '&':
			section = word
			p.restSlots = p.restSlots || word == "&rest"
			p.HasKeys = p.HasKeys || word == "&key" && !p.restSlots
			p.OtherKeys = p.OtherKeys || word == "&allow-other-keys"
		case section == "":
			p.Required++
		case section == "&optional":
			p.Optional++
		case p.HasKeys:
			p.Keys = append(p.Keys, in.Keyword(word))
		}
	}
	return p
}

func adapt(body any, p *Parameters, signature string) Code {
	type V = Value
	n := p.SlotCount()
	if fn, ok := body.(func([]V) V); ok {
		if p.restSlots {
			return func(f Frame) V { return fn(f.slots(max(n, f.count()))) }
		}
		return func(f Frame) V { return fn(f.slots(n)) }
	}
	takes, adapted := -1, Code(nil)
	switch fn := body.(type) {
	case func(V) bool:
		takes, adapted = 1, func(f Frame) V { return value.Bool(fn(f.get(0))) }
	case func(V, V) bool:
		takes, adapted = 2, func(f Frame) V { return value.Bool(fn(f.get(0), f.get(1))) }
	case func() V:
		takes, adapted = 0, func(Frame) V { return fn() }
	case func(V) V:
		takes, adapted = 1, func(f Frame) V { return fn(f.get(0)) }
	case func(V, V) V:
		takes, adapted = 2, func(f Frame) V { return fn(f.get(0), f.get(1)) }
	case func(V, V, V) V:
		takes, adapted = 3, func(f Frame) V { return fn(f.get(0), f.get(1), f.get(2)) }
	case func(V, V, V, V) V:
		takes, adapted = 4, func(f Frame) V { a := f.slots(4); return fn(a[0], a[1], a[2], a[3]) }
	case func(V, V, V, V, V) V:
		takes, adapted = 5, func(f Frame) V { a := f.slots(5); return fn(a[0], a[1], a[2], a[3], a[4]) }
	case func(V, V, V, V, V, V) V:
		takes, adapted = 6, func(f Frame) V { a := f.slots(6); return fn(a[0], a[1], a[2], a[3], a[4], a[5]) }
	case func(V, V, V, V, V, V, V) V:
		takes, adapted = 7, func(f Frame) V { a := f.slots(7); return fn(a[0], a[1], a[2], a[3], a[4], a[5], a[6]) }
	case func(V, V, V, V, V, V, V, V) V:
		takes, adapted = 8, func(f Frame) V { a := f.slots(8); return fn(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]) }
	}
	if takes != n || p.restSlots {
		panic(fmt.Sprintf("the builtin %s has a body of type %T", signature, body))
	}
	return adapted
}

// slotAccess is a structure's slot, as its reader and writer know it.
type slotAccess struct {
	class     *value.Class
	index     int
	Arguments int32         // 1 to read, 2 to write
	element   value.Element // what may be written without a call
}

func (s slotAccess) place(v Value) *Value {
	if instance, ok := v.AsStruct(); ok && instance.Class.Inherits(s.class) {
		return instance.Slot(s.index)
	}
	return nil
}

func (s slotAccess) mustPlace(v Value) *Value {
	place := s.place(v)
	if place == nil {
		panic(value.TypeError(v, "structure-object").Needs("a %s", value.SymbolName(s.class.Name)).
			With("expected-type", s.class.Name))
	}
	return place
}

// ReadSlot does the work of a call to fn, if it is a structure's accessor and v is such a structure.
func (fn *Function) ReadSlot(v Value) (Value, bool) {
	if fn.Field != nil && fn.Field.Arguments == 1 {
		if place := fn.Field.place(v); place != nil {
			return *place, true
		}
	}
	return value.Nil, false
}

// SlotReader returns the accessor of a structure's slot. Calls to it are compiled in place.
func SlotReader(in *Interp, name Value, class *value.Class, index int) *Function {
	slot := slotAccess{class: class, index: index, Arguments: 1}
	fn := in.NewFunction(name, "(reader structure)", func(v Value) Value { return *slot.mustPlace(v) })
	fn.signature, fn.Field = PlainText(value.List(name, class.Name), 0), &slot
	return fn
}

// SlotWriter returns the (SETF accessor) function that goes with SlotReader.
func SlotWriter(in *Interp, name Value, class *value.Class, index int) *Function {
	slot := slotAccess{class: class, index: index, Arguments: 2}
	fn := in.NewFunction(name, "(writer new structure)", func(item, v Value) Value {
		*slot.mustPlace(v) = item
		return item
	})
	fn.signature, fn.Field = PlainText(value.List(name, in.Name("new"), class.Name), 0), &slot
	return fn
}

// WriteInPlace lets calls to a function that checks and writes a slot be compiled in place, for values of one type.
func (fn *Function) WriteInPlace(class *value.Class, index int, element value.Element) {
	fn.Field = &slotAccess{class, index, 2, element}
}
