package copier

import (
	"slices"

	"gridlisp/interp/value"
)

// A Container is an object of another package that holds Lisp data, such as a queue.
type Container interface {
	Parts() []Value
	// Empty returns another of its kind.
	Empty() value.Object
	// Fill makes it hold what Parts returned.
	Fill(parts []Value)
}

// partsOf returns what an object holds, which may be its own storage, or nil if it is no container.
func partsOf(v Value) []Value {
	if cell, ok := v.AsCons(); ok {
		return cell.Parts()
	} else if a, ok := v.AsArray(); ok {
		return a.All()
	} else if s, ok := v.AsStruct(); ok {
		return s.Slots()
	}
	switch object := v.Object().(type) {
	case *value.Instance:
		return object.Slots
	case *value.Table:
		parts := []Value{}
		for key, item := range object.All() {
			parts = append(parts, key, item)
		}
		return parts
	case Container:
		return object.Parts()
	}
	return nil
}

func classOf(v Value) *value.Class {
	if s, ok := v.AsStruct(); ok {
		return s.Class
	} else if instance, ok := value.As[*value.Instance](v); ok {
		return instance.Class
	}
	return nil
}

// sumOf returns a number that changes when one of an object's own parts is replaced.
func sumOf(v Value) uint64 {
	const multiplier = 0x9E3779B97F4A7C15
	sum := uint64(1)
	if a, ok := v.AsArray(); ok {
		sum += uint64(len(a.Items))
	}
	for _, part := range partsOf(v) {
		sum = (sum ^ sum>>32 + part.Bits()) * multiplier
	}
	return sum
}

// emptyLike returns an object to copy v into, or NIL if it is not to be copied.
func emptyLike(to *Side, v Value) Value {
	if v.IsCons() {
		return new(value.Cons).Value()
	} else if v.IsSymbol() {
		return value.NewSymbol(value.SymbolName(v)).Value()
	} else if a, ok := v.AsArray(); ok {
		fresh := value.NewArray(a.Element, a.Dimensions()...)
		fresh.HasFillPointer, fresh.Adjustable = a.HasFillPointer, a.Adjustable
		return fresh.Value()
	} else if table, ok := value.As[*value.Table](v); ok && table.Custom() == nil {
		return value.Of(value.NewTable(table.Test()))
	} else if container, ok := value.As[Container](v); ok {
		return value.Of(container.Empty())
	} else if classOf(v) == nil {
		return value.Nil
	}
	switch class := to.Class(classOf(v)); {
	case class == nil:
		return value.Nil
	case class.Kind == value.StructureClass:
		return value.NewStruct(class).Value()
	default:
		return to.CallLibrary("%allocate-instance", value.Of(class))
	}
}

// fill gives v the parts that have crossed from another object.
func fill(to *Side, v, from Value, parts []Value, isFresh bool) {
	if a, ok := v.AsArray(); ok {
		model := value.MustArray(from)
		if !slices.Equal(a.Dimensions(), model.Dimensions()) {
			adjusted := value.NewArray(a.Element, model.Dimensions()...)
			a.Items, a.Shape = adjusted.Items, adjusted.Shape
		}
		a.Items = a.Items[:len(model.Items)]
	}
	if table, ok := value.As[*value.Table](v); ok {
		table.Clear()
		for pair := range slices.Chunk(parts, 2) {
			table.Put(pair[0], pair[1])
		}
	} else if container, ok := value.As[Container](v); ok {
		container.Fill(parts)
	} else if class := classOf(v); class == nil {
		copy(partsOf(v), parts)
	} else if extra := fillSlots(v, classOf(from), parts); extra != nil && isFresh {
		giveDefaults(to, v, extra)
	}
}

// SlotIndex returns where a class has a slot of that name, in any package, or -1.
func SlotIndex(class *value.Class, name Value) int {
	return slices.IndexFunc(class.SlotNames, func(slot Value) bool { return value.SymbolName(slot) == value.SymbolName(name) })
}

// fillSlots returns the names of v's slots that the other class lacks.
func fillSlots(v Value, from *value.Class, parts []Value) (extra []Value) {
	slots := partsOf(v)
	for i, name := range classOf(v).SlotNames[:len(slots)] {
		if k := SlotIndex(from, name); k >= 0 && k < len(parts) {
			slots[i] = parts[k]
		} else {
			extra = append(extra, name)
		}
	}
	return extra
}

func giveDefaults(to *Side, v Value, extra []Value) {
	s, isStruct := v.AsStruct()
	if !isStruct {
		to.CallLibrary("%fill-slots", v, value.List(extra...), value.Nil)
		return
	}
	var given []Value
	for i, name := range s.Class.SlotNames {
		if !slices.Contains(extra, name) {
			given = append(given, to.Keyword(value.SymbolName(name)), *s.Slot(i))
		}
	}
	copy(s.Slots(), partsOf(to.CallLibrary("%make-structure", s.Class.Name, value.List(given...))))
}
