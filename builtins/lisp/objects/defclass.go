package objects

import (
	"slices"

	"gridlisp/interp/value"
)

// A definition is the Details of a standard or condition class.
type definition struct {
	parentNames []Value
	parents     []*value.Class // nil for one that is not defined yet
	direct      []slot
	ownDefaults []defaultInitarg
	report      Value // of a condition: a string, a function, or NIL

	// These include what is inherited. They are set once all ancestors are defined.
	slots    []slot
	defaults []defaultInitarg
	awaited  Value // the name of an ancestor that is not, or NIL
	// layout is the slots as they were when their names or places last changed. An instance with another is out of date.
	layout *[]slot
}

type slot struct {
	name     Value
	initargs []Value
	initform Value  // a function, or NIL
	shared   *Value // the place, if the class has it and not each instance
	index    int
}

type defaultInitarg struct{ key, function Value }

func definitionOf(class *value.Class) *definition {
	if d, ok := class.Details.(*definition); ok {
		return d
	}
	return &definition{}
}

func (o *objectSystem) installDefclass() {
	o.in.Define("(%define-class form parents slots defaults conditionp report doc)", "", o.defineClass)
	o.in.Define("(%class-precedence class)", "", func(class Value) Value {
		return value.ListOfObjects(mustClass(class).Precedence)
	})
}

// defineClass takes each slot as (specifier . initform-function), and the
// defaults as a property list of functions.
func (o *objectSystem) defineClass(form, parentNames, slots, defaults, isCondition, report, doc Value) Value {
	name, kind := second(form), value.StandardClass
	if !isCondition.IsNil() {
		kind = value.ConditionClass
	}
	class := o.findClass(name, false)
	hidesLibraryClass := !o.in.InLibrary() && class == o.findClass(name, true)
	if class == nil || class.Kind != kind || class.Name != name || hidesLibraryClass {
		class = &value.Class{Name: name, Kind: kind}
		class.Precedence = []*value.Class{class, o.top}
		o.classes = append(o.classes, class)
	}
	d := &definition{parentNames: value.Slice(parentNames), report: report, layout: definitionOf(class).layout}
	for _, parentName := range d.parentNames {
		d.parents = append(d.parents, o.parentFor(class, parentName))
	}
	if d.parents == nil && kind == value.StandardClass {
		d.parents = append(d.parents, o.standardObject)
	} else if d.parents == nil {
		d.parents = append(d.parents, o.top)
	}
	for pair := range slices.Chunk(value.Slice(defaults), 2) {
		if getf(defaults, pair[0]) != pair[1] {
			panic(programError("the class %v has two defaults for %v", name, pair[0]))
		}
		d.ownDefaults = append(d.ownDefaults, defaultInitarg{pair[0], pair[1]})
	}
	var accessors []accessor
	for entry := range value.Elements(slots) {
		s := o.parseClassSlot(value.Car(entry), value.Cdr(entry), &accessors)
		if findSlot(d.direct, s.name) != nil {
			panic(programError("the class %v has two slots called %v", name, s.name))
		}
		o.share(&s, findSlot(definitionOf(class).direct, s.name))
		d.direct = append(d.direct, s)
	}
	o.install(class, d)
	for _, a := range accessors {
		o.defineAccessor(class, a, form)
	}
	o.recordType(name, form, doc)
	return value.Of(class)
}

func (o *objectSystem) parentFor(class *value.Class, name Value) *value.Class {
	parent := o.findClass(name, false)
	switch {
	case parent == nil && o.in.Unsupported(name) != nil:
		panic(o.in.Unsupported(name))
	case parent != nil && parent.Inherits(o.builtIn["STREAM"]), o.isMetaclass(parent):
		panic(value.Errorf("error", "%v cannot inherit from %v: Gray streams and the metaobject protocol are left out", class.Name, name))
	case name != class.Name && class.Kind == value.StandardClass && o.isLibraryStructure(parent):
		return nil // the user's own class of that name is still to come
	case name == class.Name || parent != nil && descends(parent, class):
		panic(value.Errorf("error", "the class %v cannot inherit from itself", class.Name))
	case parent == nil && class.Kind == value.ConditionClass:
		return o.namedClass(name)
	case parent != nil && parent.Kind != class.Kind && parent != o.top:
		panic(value.Errorf("error", "%v cannot inherit from %v, which is another kind of class", class.Name, name).
			Hinting("DEFCLASS extends only what DEFCLASS made; use DEFINE-CONDITION for conditions, and :INCLUDE for structures"))
	}
	return parent
}

// isMetaclass reports whether a class, which may be nil, is that of classes, methods or generic functions.
func (o *objectSystem) isMetaclass(class *value.Class) bool {
	return class != nil && class.Kind == value.BuiltInClass && class.Inherits(o.standardObject)
}

func (o *objectSystem) isLibraryStructure(class *value.Class) bool {
	return class != nil && class.Kind == value.StructureClass &&
		o.in.Symbol(class.Name).Home == o.in.Packages.Library && class == o.findClass(class.Name, true)
}

// descends is Inherits for classes that may be incomplete.
func descends(class, ancestor *value.Class) bool {
	if d := definitionOf(class); !d.awaited.IsNil() {
		return class == ancestor || slices.Contains(d.parentNames, ancestor.Name) ||
			slices.ContainsFunc(d.parents, func(p *value.Class) bool { return p != nil && descends(p, ancestor) })
	}
	return class.Inherits(ancestor)
}

// install gives a class its definition, and brings its descendants up to date.
func (o *objectSystem) install(class *value.Class, d *definition) {
	class.Details = d
	o.inherit(class)
	o.defineType(class.Name, classMeaning, value.Of(class))
	for _, other := range o.classes {
		waiting := definitionOf(other)
		if i := slices.Index(waiting.parentNames, class.Name); i >= 0 && waiting.parents[i] == nil {
			waiting.parents[i] = class
		}
	}
	for _, other := range o.classes {
		if other != class && other.Details != nil && descends(other, class) {
			o.inherit(other)
		}
	}
	for _, g := range o.generics {
		g.methods = slices.DeleteFunc(g.methods, func(m *method) bool { return m.accessorOf == class })
		g.forget()
	}
}

// inherit works out a class's precedence, slots and defaults.
func (o *objectSystem) inherit(class *value.Class) {
	d := definitionOf(class)
	var ancestors []*value.Class
	if d.awaited = collectAncestors(class, &ancestors); !d.awaited.IsNil() {
		return
	}
	class.Precedence = linearize(ancestors)
	d.slots, d.defaults, class.SlotNames = nil, nil, nil
	for _, ancestor := range slices.Backward(class.Precedence) {
		for _, s := range definitionOf(ancestor).direct {
			if old := findSlot(d.slots, s.name); old == nil {
				s.index = len(d.slots)
				d.slots, class.SlotNames = append(d.slots, s), append(class.SlotNames, s.name)
			} else {
				old.override(s)
			}
		}
	}
	if d.layout == nil || !slices.EqualFunc(*d.layout, d.slots, func(a, b slot) bool { return a.name == b.name && a.shared == b.shared }) {
		d.layout = new(d.slots)
	}
	for _, ancestor := range class.Precedence {
		d.defaults = append(d.defaults, definitionOf(ancestor).ownDefaults...)
	}
}

func (s *slot) override(specific slot) {
	s.initargs, s.shared = slices.Concat(specific.initargs, s.initargs), specific.shared
	if !specific.initform.IsNil() {
		s.initform = specific.initform
	}
}

func parentsOf(class *value.Class) []*value.Class {
	if class.Details == nil {
		return class.Precedence[1:min(2, len(class.Precedence))]
	}
	return definitionOf(class).parents
}

// collectAncestors collects a class and its ancestors. It returns the name of one that is undefined, or NIL.
func collectAncestors(class *value.Class, found *[]*value.Class) Value {
	if slices.Contains(*found, class) {
		return value.Nil
	}
	*found = append(*found, class)
	for i, parent := range parentsOf(class) {
		if parent == nil {
			return definitionOf(class).parentNames[i]
		}
		if awaited := collectAncestors(parent, found); !awaited.IsNil() {
			return awaited
		}
	}
	return value.Nil
}

// linearize orders classes so that each precedes its parents, and those keep their
// order. Of several that could come next, the parent of the latest class wins.
func linearize(classes []*value.Class) []*value.Class {
	type pair struct{ earlier, later *value.Class }
	var pairs []pair
	for _, class := range classes {
		earlier := class
		for _, parent := range parentsOf(class) {
			pairs, earlier = append(pairs, pair{earlier, parent}), parent
		}
	}
	order := []*value.Class{classes[0]}
	ready := func(c *value.Class) bool {
		return !slices.Contains(order, c) && !slices.ContainsFunc(pairs, func(p pair) bool { return p.later == c })
	}
next:
	for len(order) < len(classes) {
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return p.earlier == order[len(order)-1] })
		for _, class := range slices.Backward(order) {
			if i := slices.IndexFunc(parentsOf(class), ready); i >= 0 {
				order = append(order, parentsOf(class)[i])
				continue next
			}
		}
		panic(value.Errorf("error", "the ancestors of %v cannot be put in one order", classes[0].Name).
			Hinting("in a list of superclasses, write each class before those that it inherits from"))
	}
	return order
}
