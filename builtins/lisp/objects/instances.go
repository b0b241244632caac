package objects

import (
	"slices"

	"gridlisp/interp/value"
)

func mustInstance(v Value) *value.Instance {
	instance, ok := value.As[*value.Instance](v)
	if !ok {
		panic(value.TypeError(v, "standard-object").Needs("an instance of a class made by DEFCLASS"))
	}
	return instance
}

func (w *objectSystem) installInstances() {
	in := w.in
	in.Define("(%allocate-instance class)", "", func(class Value) Value { return value.Of(w.allocate(w.namedClass(class))) })
	in.Define("(%make-instance class initargs)", "", w.makeInstance)
	in.Define("(%fill-slots instance names initargs)", "", func(instance, names, initargs Value) Value {
		value.ListLength(initargs)
		w.fill(mustInstance(instance), names, initargs)
		return instance
	})
	in.Define("(%check-initargs instance initargs function)", "", func(instance, initargs, function Value) Value {
		w.checkInitargs(mustInstance(instance), initargs, mustGeneric(function))
		return value.Nil
	})
	in.Define("(%switch-class instance class)", "", func(instance, class Value) Value {
		return w.switchClass(mustInstance(instance), w.namedClass(class))
	})
}

func (w *objectSystem) allocate(class *value.Class) *value.Instance {
	if class.Details == nil && class != w.standardObject {
		fault := value.Errorf("error", "%v was not made by DEFCLASS, so MAKE-INSTANCE cannot make one", class.Name)
		if class.Kind == value.StructureClass {
			fault.Hinting("a structure has a constructor of its own, such as MAKE-%s", value.SymbolName(class.Name))
		}
		panic(fault)
	}
	if awaited := definitionOf(class).awaited; !awaited.IsNil() {
		panic(value.Errorf("error", "%v inherits from the class %v, which is not defined", class.Name, awaited))
	}
	return &value.Instance{Class: class, Slots: unboundSlots(len(class.SlotNames))}
}

func (w *objectSystem) withDefaults(class *value.Class, initargs Value) Value {
	if value.ListLength(initargs)%2 != 0 {
		panic(programError("the arguments for a new %v come in pairs of a keyword and a value, but got %v", class.Name, initargs))
	}
	for _, d := range definitionOf(class).defaults {
		if getf(initargs, d.key).IsMissing() {
			initargs = value.ListOnto(value.Slice(initargs), value.List(d.key, w.in.Call(d.function)))
		}
	}
	return initargs
}

func (w *objectSystem) makeInstance(designator, initargs Value) Value {
	instance := w.allocate(w.namedClass(designator))
	object := value.Of(instance)
	initargs = w.withDefaults(instance.Class, initargs)
	w.checkInitargs(instance, initargs, w.initializeInstance)
	if w.initializeInstance.customizes(object) || w.sharedInitialize.customizes(object) {
		w.in.CallLibrary("%initialize", object, initargs)
	} else {
		w.fill(instance, value.T, initargs)
	}
	return object
}

// checkInitargs allows the keys of slots, and of the methods of SHARED-INITIALIZE
// and of initializer, which may be nil.
func (w *objectSystem) checkInitargs(instance *value.Instance, initargs Value, initializer *generic) {
	slots := definitionOf(instance.Class).slots
	for rest := initargs; rest.IsCons(); rest = value.Cdr(value.Cdr(rest)) {
		key := value.Car(rest)
		if slices.ContainsFunc(slots, func(s slot) bool { return slices.Contains(s.initargs, key) }) ||
			initializer.takesKey(instance, key) || w.sharedInitialize.takesKey(instance, key) || w.excuses(value.Slice(initargs), key) {
			continue
		}
		var known []Value
		for _, s := range slots {
			known = append(known, s.initargs...)
		}
		fault := programError("the class %v has no initarg %v", instance.Class.Name, key)
		if known == nil {
			panic(fault.Hinting("a slot gets one from the option :INITARG, as in (size :initarg :size)"))
		}
		panic(fault.Hinting("its initargs are %s", w.listed(known)))
	}
}

func (g *generic) takesKey(instance *value.Instance, key Value) bool {
	return g != nil && slices.ContainsFunc(g.methods, func(m *method) bool {
		return (m.OtherKeys || slices.Contains(m.Keys, key)) &&
			slices.ContainsFunc(m.specializers, func(s specializer) bool { return g.accepts(s, value.Of(instance)) })
	})
}

// fill sets slots from the initargs. Of those that are left unbound, it evaluates
// the initforms of the ones in the list names, or of all if that is T.
func (w *objectSystem) fill(instance *value.Instance, names, initargs Value) {
	slots := definitionOf(instance.Class).slots
	for i := range slots {
		s := &slots[i]
		rest := initargs
		for rest.IsCons() && !slices.Contains(s.initargs, value.Car(rest)) {
			rest = value.Cdr(value.Cdr(rest))
		}
		switch {
		case rest.IsCons():
			*w.placeOf(instance, s) = second(rest)
		case s.initform.IsNil() || !w.placeOf(instance, s).IsMissing():
		case names == value.T || slices.Contains(value.Slice(names), s.name):
			initial := w.in.Call(s.initform)
			*w.placeOf(instance, s) = initial
		}
	}
}

// switchClass makes an instance one of another class, keeping the slots that both
// have, and returns a copy of what it was.
func (w *objectSystem) switchClass(instance *value.Instance, class *value.Class) Value {
	fresh := w.allocate(class)
	previous := value.Of(&value.Instance{Class: instance.Class, Slots: instance.Slots})
	for _, s := range definitionOf(class).slots {
		if place := w.place(previous, s.name); place != nil && s.shared == nil {
			fresh.Slots[s.index] = *place
		}
	}
	instance.Class, instance.Slots = class, fresh.Slots
	return previous
}
