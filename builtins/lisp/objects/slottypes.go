package objects

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// checkField refuses an item that is not of the field's :TYPE, if it has one.
func (w *objectSystem) checkField(st *structure, f *field, item Value) {
	if f.slotType != nil && !w.holds(f.slotType, item) {
		panic(value.Errorf("type-error", "the slot %v of a %v needs a value of type %v, but got %v", f.name, st.name, f.slotType.spec, item).
			With("datum", item).With("expected-type", f.slotType.spec))
	}
}

// checkSlot is checkField for slot i of an instance.
func (w *objectSystem) checkSlot(instance *value.Struct, i int, item Value) {
	if st := w.structures[instance.Class]; st != nil {
		w.checkField(st, &st.fields[i], item)
	}
}

// typedWriter takes the place of machine.SlotWriter, which checks nothing.
func (w *objectSystem) typedWriter(st *structure, i int, name Value) *machine.Function {
	f := &st.fields[i]
	writer := w.in.NewFunction(name, "(writer new structure)", func(item, v Value) Value {
		instance, ok := v.AsStruct()
		if !ok || !instance.Class.Inherits(st.class) {
			panic(st.wrongInstance(v))
		}
		w.checkField(st, f, item)
		*instance.Slot(i) = item
		return item
	})
	for element := range value.ElementCount {
		if value.Equal(f.slotType.spec, element.Specifier(w.in.Packages)) {
			writer.WriteInPlace(st.class, i, element)
		}
	}
	return writer
}
