package objects

import (
	"gridlisp/builtins/lisp/arrays"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// checkField refuses an item that is not of the field's :TYPE, if it has one.
func (o *objectSystem) checkField(st *structure, f *field, item Value) {
	if f.slotType != nil && !o.holds(f.slotType, item) {
		panic(value.Errorf("type-error", "the slot %v of a %v needs a value of type %v, but got %v", f.name, st.name, f.slotType.spec, item).
			With("datum", item).With("expected-type", f.slotType.spec))
	}
}

// checkSlot is checkField for slot i of an instance.
func (o *objectSystem) checkSlot(instance *value.Struct, i int, item Value) {
	if st := o.structures[instance.Class]; st != nil {
		o.checkField(st, &st.fields[i], item)
	}
}

// typedWriter takes the place of machine.SlotWriter, which checks nothing.
func (o *objectSystem) typedWriter(st *structure, i int, name Value) *machine.Function {
	f := &st.fields[i]
	writer := o.in.NewFunction(name, "(writer new structure)", func(item, v Value) Value {
		instance := st.mustInstance(v)
		o.checkField(st, f, item)
		*instance.Slot(i) = item
		return item
	})
	for element := range value.ElementCount {
		if value.Equal(f.slotType.spec, element.Specifier(o.in.Packages)) {
			writer.WriteInPlace(st.class, i, element)
		}
	}
	return writer
}

// The option :TYPE makes a structure's instances plain lists or vectors.

func (s *structSyntax) chooseRepresentation(st *structure) {
	switch given := s.representation; {
	case s.standardName(given) == "LIST":
		st.isList = true
	case given.IsCons() && s.standardName(value.Car(given)) == "VECTOR":
		st.vector = arrays.Upgrade(s.in, second(given))
	case s.standardName(given) != "VECTOR":
		panic(programError("the :TYPE of a structure is LIST or VECTOR, but got %v", given))
	}
}

// element returns the place of field i in a list or vector, or nil if v has none.
func (st *structure) element(v Value, i int) *Value {
	if a, ok := v.AsArray(); ok && !st.isList && a.IsVector() && a.Element == st.vector && i < len(a.Items) {
		return &a.Items[i]
	}
	for cell, ok := v.AsCons(); ok && st.isList; cell, ok = cell.Cdr.AsCons() {
		if i--; i < 0 {
			return &cell.Car
		}
	}
	return nil
}

func (o *objectSystem) sequenceAccessors(st *structure, i int, name, writerName Value) (reader, writer *machine.Function) {
	reader = o.in.NewFunction(name, signature(name, "structure"), func(v Value) Value {
		if place := st.element(v, i); place != nil {
			return *place
		}
		// As with NTH, a list that is too short has NIL there.
		if !st.isList || !value.IsProperList(v) {
			panic(st.wrongInstance(v))
		}
		return value.Nil
	})
	writer = o.in.NewFunction(writerName, "(writer new structure)", func(item, v Value) Value {
		place := st.element(v, i)
		if place == nil {
			panic(st.wrongInstance(v))
		}
		o.checkField(st, &st.fields[i], item)
		if a, ok := v.AsArray(); ok {
			a.Check(item)
		}
		*place = item
		return item
	})
	return reader, writer
}
