package objects

import (
	"fmt"
	"slices"

	"gridlisp/interp/value"
)

// An accessor is a method that a slot's options ask for.
type accessor struct {
	name, slot, doc Value
	writes          bool
}

func findSlot(slots []slot, name Value) *slot {
	for i := range slots {
		if slots[i].name == name {
			return &slots[i]
		}
	}
	return nil
}

func (o *objectSystem) parseClassSlot(spec, initform Value, accessors *[]accessor) slot {
	parts := value.Slice(spec)
	if len(parts)%2 == 0 || !parts[0].IsSymbol() {
		panic(programError("a slot of a class is a name or (name option value...), but got %v", spec).
			Hinting("a default goes after :INITFORM, as in (size :initarg :size :initform 3)"))
	}
	s := slot{name: parts[0], initform: initform}
	doc := getf(value.Cdr(spec), o.in.Keyword("documentation"))
	var seen []string
	for option := range slices.Chunk(parts[1:], 2) {
		name, argument := "", option[1]
		if option[0].IsKeyword() {
			name = value.SymbolName(option[0])
		}
		switch name {
		case "INITARG":
			s.initargs = append(s.initargs, o.in.Symbol(argument).Value())
		case "READER", "WRITER":
			*accessors = append(*accessors, accessor{argument, s.name, doc, name == "WRITER"})
		case "ACCESSOR":
			*accessors = append(*accessors, accessor{argument, s.name, doc, false}, accessor{o.form("setf", argument), s.name, doc, true})
		case "ALLOCATION", "INITFORM", "TYPE", "DOCUMENTATION":
			if slices.Contains(seen, name) {
				panic(programError("the slot %v has the option %v twice", s.name, option[0]))
			}
			if seen = append(seen, name); name == "ALLOCATION" && value.MustChoose(argument, ":instance :class") == 1 {
				s.shared = new(value.Missing)
			}
		default:
			panic(programError("the slot %v has the unknown option %v", s.name, option[0]).
				Hinting("the options are :INITARG :INITFORM :ACCESSOR :READER :WRITER :ALLOCATION :TYPE :DOCUMENTATION"))
		}
	}
	return s
}

// share gives a shared slot its first value, or the place that it had before a redefinition.
func (o *objectSystem) share(s, old *slot) {
	switch {
	case s.shared == nil:
	case old != nil && old.shared != nil:
		s.shared = old.shared
	case !s.initform.IsNil():
		*s.shared = o.in.Call(s.initform)
	}
}

func (o *objectSystem) defineAccessor(class *value.Class, a accessor, form Value) {
	m := &method{name: a.name, form: form, accessorOf: class, direct: func(args []Value) Value { return o.slotValue(args[0], a.slot) }}
	if a.writes {
		m.direct = func(args []Value) Value { return o.setSlot(args[0], args[1], a.slot) }
		o.addGoMethod(m, o.top, class)
		return
	}
	g := o.addGoMethod(m, class)
	if o.in.InLibrary() && g.function.Doc == "" {
		text, ok := a.doc.AsString()
		if !ok {
			text = fmt.Sprintf("Return the %s of OBJECT, a %s.", value.SymbolName(a.slot), value.SymbolName(class.Name))
		}
		g.function.Doc = text
	}
}

// placeIn returns where an instance keeps the slot.
func (s *slot) placeIn(instance *value.Instance) *Value {
	if s.shared != nil {
		return s.shared
	}
	return &instance.Slots[s.index]
}

// place returns where an object keeps the slot with that name, or nil.
func (o *objectSystem) place(object, name Value) *Value {
	if instance, ok := value.As[*value.Instance](object); ok {
		if s := findSlot(o.slotsOf(instance), name); s != nil {
			return s.placeIn(instance)
		}
	} else if s, ok := object.AsStruct(); ok {
		if i := o.slotIndex(s, name); i >= 0 {
			return s.Slot(i)
		}
	}
	return nil
}

// slotIndex knows the library's slots by their names' text, since those are symbols of its own package.
func (o *objectSystem) slotIndex(s *value.Struct, name Value) int {
	return slices.IndexFunc(s.Class.SlotNames, func(slot Value) bool {
		return slot == name || o.in.Symbol(slot).Home == o.in.Packages.Library && sameName(slot, name)
	})
}

func (o *objectSystem) slotMissing(object, name Value, operation string, item ...Value) Value {
	return o.in.CallLibrary("slot-missing", append([]Value{value.Of(o.classOf(object)), object, name, o.in.Name(operation)}, item...)...)
}

func (o *objectSystem) slotValue(object, name Value) Value {
	switch place := o.place(object, name); {
	case place == nil:
		return o.slotMissing(object, name, "slot-value")
	case place.IsMissing():
		return o.in.CallLibrary("slot-unbound", value.Of(o.classOf(object)), object, name)
	default:
		return *place
	}
}

func (o *objectSystem) setSlot(item, object, name Value) Value {
	if place := o.place(object, name); place != nil {
		if s, ok := object.AsStruct(); ok {
			o.checkSlot(s, o.slotIndex(s, name), item)
		}
		*place = item
	} else {
		o.slotMissing(object, name, "setf", item)
	}
	return item
}

func (o *objectSystem) installSlots() {
	in := o.in
	in.Define("(slot-value object name)", "Return the value in the slot called NAME of OBJECT, an instance or a structure.", o.slotValue)
	in.Define("((setf slot-value) new object name)", "Put NEW in the slot of OBJECT called NAME.", o.setSlot)
	in.Define("(slot-exists-p object name)", "Return true if OBJECT has a slot called NAME.",
		func(object, name Value) bool { return o.place(object, name) != nil })
	in.Define("(slot-boundp object name)", "Return true if the slot of OBJECT called NAME has a value.", func(object, name Value) bool {
		if place := o.place(object, name); place != nil {
			return !place.IsMissing()
		}
		return !o.slotMissing(object, name, "slot-boundp").IsNil()
	})
	in.Define("(slot-makunbound instance name)", "Leave the slot of INSTANCE called NAME without a value, and return INSTANCE.",
		func(object, name Value) Value {
			if place := o.place(value.Of(mustInstance(object)), name); place != nil {
				*place = value.Missing
			} else {
				o.slotMissing(object, name, "slot-makunbound")
			}
			return object
		})
	in.Define("(%slot-names object)", "", func(object Value) Value { return value.List(o.classOf(object).SlotNames...) })
}
