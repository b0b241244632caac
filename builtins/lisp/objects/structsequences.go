package objects

import (
	"gridlisp/builtins/lisp/arrays"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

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

func (w *objectSystem) sequenceAccessors(st *structure, i int, name, writerName Value) (reader, writer *machine.Function) {
	reader = w.in.NewFunction(name, signature(name, "structure"), func(v Value) Value {
		if place := st.element(v, i); place != nil {
			return *place
		}
		// As with NTH, a list that is too short has NIL there.
		if !st.isList || !value.IsProperList(v) {
			panic(st.wrongInstance(v))
		}
		return value.Nil
	})
	writer = w.in.NewFunction(writerName, "(writer new structure)", func(item, v Value) Value {
		place := st.element(v, i)
		if place == nil {
			panic(st.wrongInstance(v))
		}
		w.checkField(st, &st.fields[i], item)
		if a, ok := v.AsArray(); ok {
			a.Check(item)
		}
		*place = item
		return item
	})
	return reader, writer
}
