package objects

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

type method struct {
	value.Header
	shape
	system       *objectSystem
	name, form   Value // form is its DEFMETHOD, the DEFCLASS of an accessor, or NIL
	qualifiers   Value
	specializers []specializer
	// function does the method's work; or, if the method wants the next one, it
	// takes that, or NIL, and the function to call as it, and returns the function that does.
	function   Value
	wantsNext  bool
	direct     func(args []Value) Value // the same work, if it is written in Go
	library    bool
	accessorOf *value.Class // the class whose slot it reads or writes, or nil
	inline     bool         // it is part of the DEFGENERIC
}

func (*method) TypeName() string { return "STANDARD-METHOD" }

// PrintedForm is how the printer shows the method.
func (m *method) PrintedForm(bool) string {
	o := m.system
	return "#<STANDARD-METHOD " + o.listed(slices.Concat([]Value{m.name}, value.Slice(m.qualifiers), []Value{o.specializerNames(m)})) + ">"
}

// A specializer is a class or, if that is nil, one object.
type specializer struct {
	class  *value.Class
	object Value
}

func (s specializer) same(other specializer) bool {
	return s.class == other.class && value.Eql(s.object, other.object)
}

// isBuiltIn reports whether it may accept what is neither a structure nor an instance.
func (s specializer) isBuiltIn() bool { return s.class == nil || s.class.Kind == value.BuiltInClass }

func (o *objectSystem) accepts(s specializer, arg Value) bool {
	if s.class == nil {
		return value.Eql(s.object, arg)
	}
	return o.classOf(arg).Inherits(s.class)
}

func (o *objectSystem) parseSpecializers(designators Value) (specializers []specializer) {
	for designator := range value.Elements(designators) {
		if designator.IsCons() {
			specializers = append(specializers, specializer{object: second(designator)})
		} else {
			specializers = append(specializers, specializer{class: o.namedClass(designator)})
		}
	}
	return specializers
}

func (o *objectSystem) specializerNames(m *method) Value {
	return value.ListOf(m.specializers, func(s specializer) Value {
		if s.class == nil {
			return o.form("eql", s.object)
		}
		return s.class.Name
	})
}

func mustMethod(v Value) *method { return value.Must[*method](v, "method") }

func (o *objectSystem) installMethods() {
	in := o.in
	in.Define("(%define-method name qualifiers specializers lambda-list function wants-next doc inline)", "",
		func(name, qualifiers, specializers, lambdaList, function, wantsNext, doc, inline Value) Value {
			m := &method{system: o, shape: o.shapeOf(lambdaList), name: name, qualifiers: qualifiers, specializers: o.parseSpecializers(specializers),
				function: function, wantsNext: !wantsNext.IsNil(), library: in.InLibrary(), inline: !inline.IsNil()}
			g := o.genericFor(name, m)
			g.add(m)
			if text, ok := doc.AsString(); ok && g.function.Doc == "" {
				g.function.Doc = text
			}
			return value.Of(m)
		})
	in.Define("(%record-method method form)", "", func(v, form Value) Value {
		m := mustMethod(v)
		if m.form = form; in.Meaning(m.name, "source").IsNil() || value.Car(in.Meaning(m.name, "source")) == value.Car(form) {
			in.SetMeaning(m.name, "source", form)
		}
		return v
	})
	in.Define("(%user-method-p function object)", "", hasUserMethod)
	in.Define("(%next-method-use code)", "", o.nextMethodUse)
	in.Define("(%describe-method method)", "", func(v Value) Value {
		m := mustMethod(v)
		return value.List(m.name, m.qualifiers, o.specializerNames(m), m.form)
	})
	in.Define("(%generic-methods function)", "", func(g Value) Value { return value.ListOfObjects(mustGeneric(g).methods) })
	in.Define("(method-qualifiers method)", "Return the list of METHOD's qualifiers, such as (:BEFORE).",
		func(m Value) Value { return mustMethod(m).qualifiers })
	in.Define("(find-method function qualifiers specializers &optional errorp)",
		"Return the method of the generic FUNCTION with just those QUALIFIERS and SPECIALIZERS.\nIf there is none, signal an error, or return NIL if ERRORP is NIL.",
		func(function, qualifiers, specializers, errorp Value) Value {
			g := mustGeneric(function)
			if i := g.indexOf(&method{qualifiers: qualifiers, specializers: o.parseSpecializers(specializers)}); i >= 0 {
				return value.Of(g.methods[i])
			}
			if errorp.IsNil() && value.ListLength(specializers) == g.Required {
				return value.Nil
			}
			panic(value.Errorf("error", "%v has no method for %v", g.function.Name, specializers))
		})
	in.Define("(add-method function method)", "Add METHOD to the generic FUNCTION, and return FUNCTION.", func(function, v Value) Value {
		g, m := mustGeneric(function), mustMethod(v)
		if !g.admits(m.shape) {
			panic(g.incongruent("this method", m.shape))
		}
		g.add(m)
		return function
	})
	in.Define("(remove-method function method)", "Take METHOD out of the generic FUNCTION, and return FUNCTION.", func(function, v Value) Value {
		g, removed := mustGeneric(function), mustMethod(v)
		g.methods = slices.DeleteFunc(g.methods, func(m *method) bool { return m == removed })
		g.forget()
		return function
	})
	in.Define("(compute-applicable-methods function arguments)",
		"Return the methods of the generic FUNCTION that fit the list ARGUMENTS, the most specific first.",
		func(function, arguments Value) Value {
			g, args := mustGeneric(function), value.Slice(arguments)
			if fault := g.wrongCount(args); fault != nil {
				panic(fault)
			}
			return value.ListOfObjects(g.applicable(args))
		})
	in.Define("(%custom-printer object)", "", func(object Value) Value {
		in.FindLibraryFunction(in.Name("print-object"))
		// A method for T leaves the built-in types alone, as if each had one of its own.
		fits := func(m *method) bool { return m.specializers[0].class != o.top && o.accepts(m.specializers[0], object) }
		if printer.HasClass(object) && o.printObject.customizes(object) || slices.ContainsFunc(o.printObject.methods, fits) {
			return o.printObject.function.Value()
		}
		return value.Nil
	})
}

// addGoMethod completes and adds a primary method, which has a name and a direct body, and a required parameter for each class.
func (o *objectSystem) addGoMethod(m *method, classes ...*value.Class) *generic {
	m.system, m.library = o, o.in.InLibrary()
	parameters := value.List(o.in.Name("object"))
	if len(classes) == 2 {
		parameters = value.NewCons(o.in.Name("new"), parameters)
	}
	m.shape = o.shapeOf(parameters)
	for _, class := range classes {
		m.specializers = append(m.specializers, specializer{class: class})
	}
	m.function = o.in.NewFunction(m.name, machine.CallForm(o.in.Name("method"), m.lambdaList), m.direct).Value()
	g := o.genericFor(m.name, m)
	g.add(m)
	return g
}

func (g *generic) indexOf(m *method) int {
	return slices.IndexFunc(g.methods, func(old *method) bool {
		return value.Equal(old.qualifiers, m.qualifiers) && slices.EqualFunc(old.specializers, m.specializers, specializer.same)
	})
}

func (g *generic) add(m *method) {
	if (g == g.initializeInstance || g == g.sharedInitialize) && g.isMetaclass(m.specializers[0].class) {
		panic(value.Errorf("error", "%v would never be called, since the metaobject protocol is left out", value.Of(m)))
	}
	if g.combiner.IsNil() {
		g.role(m) // refuses a wrong qualifier now, and not at the first call
	}
	if i := g.indexOf(m); i >= 0 {
		g.methods[i] = m
	} else {
		g.methods = append(g.methods, m)
	}
	if g == g.printObject && m.specializers[0].class != g.top && m.specializers[0].isBuiltIn() {
		g.in.Variable("%*built-ins-have-printers*").Binding = value.T
	}
	g.forget()
}

// moveMethods keeps a structure's methods when it is redefined with other slots.
func (o *objectSystem) moveMethods(from, to *value.Class) {
	for _, g := range o.generics {
		for _, m := range g.methods {
			for i := range m.specializers {
				if m.specializers[i].class == from {
					m.specializers[i].class = to
				}
			}
		}
		g.forget()
	}
}

// customizes reports whether g may do more with object, as its first argument,
// than the library's default does. It is false of a function that is not loaded.
func (g *generic) customizes(object Value) bool {
	return g != nil && slices.ContainsFunc(g.methods, func(m *method) bool {
		first := m.specializers[0]
		return !(m.library && first.class == g.top) && g.accepts(first, object)
	})
}
