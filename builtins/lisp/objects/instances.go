package objects

import (
	"slices"

	"gridlisp/interp/value"
)

func mustInstance(v Value) *value.Instance {
	return value.MustAs[*value.Instance](v, "standard-object", "an instance of a class made by DEFCLASS")
}

func (o *objectSystem) installInstances() {
	in := o.in
	in.Define("(%allocate-instance class)", "", func(class Value) Value { return o.newObject(o.namedClass(class)) })
	in.Define("(%make-instance class initargs)", "", o.makeInstance)
	in.Define("(%fill-slots instance names initargs)", "", func(instance, names, initargs Value) Value {
		value.ListLength(initargs)
		if instance.Kind() != value.KindStruct {
			o.fill(mustInstance(instance), names, initargs)
		}
		return instance
	})
	in.Define("(%check-initargs instance initargs function)", "", func(instance, initargs, function Value) Value {
		o.checkInitargs(instance, initargs, mustGeneric(function))
		return value.Nil
	})
	in.Define("(%switch-class instance class)", "", func(instance, class Value) Value {
		return value.Of(o.switchClass(mustInstance(instance), o.slotsOf(mustInstance(instance)), o.namedClass(class)))
	})
}

// newObject returns an instance whose slots are unbound, or a structure whose slots have their defaults.
func (o *objectSystem) newObject(class *value.Class) Value {
	if st := o.structures[class]; st != nil {
		return o.buildFromKeywords(st, nil)
	}
	return value.Of(o.allocate(class))
}

func (o *objectSystem) allocate(class *value.Class) *value.Instance {
	if class.Details == nil && class != o.standardObject {
		panic(value.Errorf("error", "%v was not made by DEFCLASS, so MAKE-INSTANCE cannot make one", class.Name))
	}
	d := definitionOf(class)
	if !d.awaited.IsNil() {
		panic(value.Errorf("error", "%v inherits from the class %v, which is not defined", class.Name, d.awaited))
	}
	return &value.Instance{Class: class, Slots: slices.Repeat([]Value{value.Missing}, len(d.slots)), Layout: d.layout}
}

func (o *objectSystem) withDefaults(class *value.Class, initargs Value) Value {
	if value.ListLength(initargs)%2 != 0 {
		panic(programError("the arguments for a new %v come in pairs of a keyword and a value, but got %v", class.Name, initargs))
	}
	for _, d := range definitionOf(class).defaults {
		if getf(initargs, d.key).IsMissing() {
			initargs = value.ListOnto(value.Slice(initargs), value.List(d.key, o.in.Call(d.function)))
		}
	}
	return initargs
}

func (o *objectSystem) makeInstance(designator, initargs Value) Value {
	var object Value
	class := o.namedClass(designator)
	initargs = o.withDefaults(class, initargs)
	if o.allocateInstance.customizes(value.Of(class)) {
		object = o.in.CallLibrary("apply", o.allocateInstance.function.Value(), value.Of(class), initargs)
	} else {
		object = o.newObject(class)
	}
	o.checkInitargs(object, initargs, o.initializeInstance)
	if o.initializeInstance.customizes(object) || o.sharedInitialize.customizes(object) {
		o.in.CallLibrary("apply", o.in.LibraryFunction("initialize-instance"), object, initargs)
	} else if instance, ok := value.As[*value.Instance](object); ok {
		o.fill(instance, value.T, initargs)
	}
	return object
}

// checkInitargs allows the keys of slots, and of the methods of ALLOCATE-INSTANCE, SHARED-INITIALIZE
// and initializer, which may be nil.
func (o *objectSystem) checkInitargs(object, initargs Value, initializer *generic) {
	class := o.classOf(object)
	slots := definitionOf(class).slots
	for rest := initargs; rest.IsCons(); rest = value.Cdr(value.Cdr(rest)) {
		key := value.Car(rest)
		if slices.ContainsFunc(slots, func(s slot) bool { return slices.Contains(s.initargs, key) }) ||
			initializer.takesKey(object, key) || o.sharedInitialize.takesKey(object, key) ||
			o.allocateInstance.takesKey(value.Of(class), key) || o.allowsKey(value.Slice(initargs), key) {
			continue
		}
		var known []Value
		for _, s := range slots {
			known = append(known, s.initargs...)
		}
		fault := programError("the class %v has no initarg %v", class.Name, key)
		switch {
		case class.Kind == value.StructureClass:
			panic(fault.Hinting("a structure has a constructor of its own, such as MAKE-%s", value.SymbolName(class.Name)))
		case known == nil:
			panic(fault.Hinting("a slot gets one from the option :INITARG, as in (size :initarg :size)"))
		}
		panic(fault.Hinting("its initargs are %s", o.listed(known)))
	}
}

func (g *generic) takesKey(object, key Value) bool {
	return g != nil && slices.ContainsFunc(g.methods, func(m *method) bool {
		return (m.OtherKeys || slices.Contains(m.Keys, key)) &&
			slices.ContainsFunc(m.specializers, func(s specializer) bool { return g.accepts(s, object) })
	})
}

// fill sets slots from the initargs. Of those that are left unbound, it evaluates
// the initforms of the ones in the list names, or of all if that is T.
func (o *objectSystem) fill(instance *value.Instance, names, initargs Value) {
	slots := o.slotsOf(instance)
	for i := range slots {
		s := &slots[i]
		rest := initargs
		for rest.IsCons() && !slices.Contains(s.initargs, value.Car(rest)) {
			rest = value.Cdr(value.Cdr(rest))
		}
		switch {
		case rest.IsCons():
			*s.placeIn(instance) = second(rest)
		case s.initform.IsNil() || !s.placeIn(instance).IsMissing():
		case names == value.T || slices.Contains(value.Slice(names), s.name):
			initial := o.in.Call(s.initform)
			*s.placeIn(instance) = initial
		}
	}
}

// switchClass makes an instance with the old slots one of a class, keeping the values
// of those that the class has too. It returns a copy of what the instance was.
func (o *objectSystem) switchClass(instance *value.Instance, old []slot, class *value.Class) *value.Instance {
	fresh, previous := o.allocate(class), &value.Instance{Class: instance.Class, Slots: instance.Slots, Layout: instance.Layout}
	for _, s := range definitionOf(class).slots {
		if kept := findSlot(old, s.name); kept != nil && s.shared == nil {
			fresh.Slots[s.index] = *kept.placeIn(instance)
		}
	}
	instance.Class, instance.Slots, instance.Layout = class, fresh.Slots, fresh.Layout
	return previous
}

// slotsOf returns the slots of an instance, after updating it if its class has been redefined.
func (o *objectSystem) slotsOf(instance *value.Instance) []slot {
	if old, ok := instance.Layout.(*[]slot); ok && old != definitionOf(instance.Class).layout {
		o.update(instance, *old)
	}
	return definitionOf(instance.Class).slots
}

func (o *objectSystem) update(instance *value.Instance, old []slot) {
	previous, slots := o.switchClass(instance, old, instance.Class), definitionOf(instance.Class).slots
	var added, discarded, values []Value
	for _, s := range slots {
		if s.shared == nil && findSlot(old, s.name) == nil {
			added = append(added, s.name)
		}
	}
	for _, s := range old {
		if kept := findSlot(slots, s.name); s.shared == nil && (kept == nil || kept.shared != nil) {
			if discarded = append(discarded, s.name); !previous.Slots[s.index].IsMissing() {
				values = append(values, s.name, previous.Slots[s.index])
			}
		}
	}
	o.in.CallLibrary("update-instance-for-redefined-class", value.Of(instance), value.List(added...), value.List(discarded...), value.List(values...))
}

func (o *objectSystem) installConditions() {
	in := o.in
	in.Define("(%make-condition type initargs)", "", func(name, initargs Value) Value {
		class := o.conditionClass(name)
		condition := o.allocate(class)
		o.fill(condition, value.T, o.withDefaults(class, initargs))
		return value.Of(condition)
	})
	in.Define("(%class-report class)", "", func(class Value) Value { return definitionOf(mustClass(class)).report })
	in.Define("(%fail condition message hint)", "", func(condition, message, hint Value) Value {
		advice, _ := hint.AsString()
		in.Fail(condition, value.MustString(message), advice)
		return value.Nil
	})
}

func (o *objectSystem) conditionClass(designator Value) *value.Class {
	class, _ := value.As[*value.Class](designator)
	if designator.IsSymbol() {
		class = o.findClass(designator, false)
	}
	if class == nil || class.Kind != value.ConditionClass {
		panic(value.Errorf("type-error", "%v is not the name of a condition type", designator).
			With("datum", designator).With("expected-type", o.in.Name("condition")).
			Hinting("to give a message, put it in double quotes; to make a type, use DEFINE-CONDITION"))
	}
	return class
}
