package objects

import (
	"slices"
	"strings"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A generic is the state of a generic function, and that function's Owner.
type generic struct {
	*objectSystem
	function *machine.Function
	shape
	methods    []*method
	library    bool
	qualifier  Value // that of the primary methods, unless they combine in the standard way
	combiner   Value // makes one function of a list of theirs; NIL for the standard way
	leastFirst bool
	// order lists the required parameters, the one that counts most first.
	order []int
	// hidden is the library's function of the same name, or NIL. It gets the calls that no method takes.
	hidden           Value
	hiddenParameters machine.Parameters
	dispatcher
}

// shape is what matters of a lambda list to a generic function.
type shape struct {
	machine.Parameters
	lambdaList Value
}

func (o *objectSystem) shapeOf(lambdaList Value) shape {
	parameters, ok := compile.For(o.in).ParametersOf(lambdaList)
	if !ok {
		panic(programError("%v is not a list of parameters", lambdaList))
	}
	return shape{parameters, lambdaList}
}

// admits reports whether a method's lambda list is congruent with a generic function's.
func (s shape) admits(m shape) bool {
	lacksKey := slices.ContainsFunc(s.Keys, func(key Value) bool { return !slices.Contains(m.Keys, key) })
	return s.Required == m.Required && s.Optional == m.Optional && s.Unbounded() == m.Unbounded() &&
		(!lacksKey || m.OtherKeys || !m.HasKeys)
}

func asGeneric(function Value) *generic {
	if fn, ok := machine.AsFunction(function); ok {
		g, _ := fn.Owner().(*generic)
		return g
	}
	return nil
}

func mustGeneric(function Value) *generic {
	g := asGeneric(function)
	if g == nil {
		panic(value.TypeError(function, "generic-function"))
	}
	return g
}

func (o *objectSystem) installGenerics() {
	o.in.Define("(%runs-builtin-p function first second)", "", runsBuiltin)
	o.in.Define("(%define-generic form doc combination precedence)", "", o.defineGeneric)
}

// newGeneric defines name as a generic function without methods.
func (o *objectSystem) newGeneric(name Value, s shape) *generic {
	g := &generic{objectSystem: o, library: o.in.InLibrary()}
	if old := asGeneric(o.in.FindFunction(name)); old != nil && !old.library {
		g.hidden, g.hiddenParameters = old.hidden, old.hiddenParameters
	} else if fn, ok := machine.AsFunction(o.in.FindFunction(name)); ok && !g.library {
		g.hidden, g.hiddenParameters = fn.Value(), o.shapeOf(fn.LambdaList).Parameters
		if fn.IsNative {
			g.hiddenParameters = o.in.NativeParameters(fn)
		}
	}
	parameters := " &rest arguments"
	if s.Optional == 0 && !s.Unbounded() && g.hidden.IsNil() {
		parameters = strings.Repeat(" argument", s.Required)
	}
	g.function = o.in.NewFunction(name, "(generic"+parameters+")", g.call)
	g.function.SetOwner(g)
	g.reshape(s)
	o.generics = append(o.generics, g)
	o.in.SetFunction(name, g.function.Value())
	consulted := map[string]**generic{"PRINT-OBJECT": &o.printObject, "ALLOCATE-INSTANCE": &o.allocateInstance,
		"INITIALIZE-INSTANCE": &o.initializeInstance, "SHARED-INITIALIZE": &o.sharedInitialize}
	if place := consulted[o.standardName(name)]; place != nil && g.library {
		*place = g
	}
	return g
}

func (g *generic) reshape(s shape) {
	g.shape, g.order = s, make([]int, s.Required)
	for i := range g.order {
		g.order[i] = i
	}
	g.function.SetSignature(machine.CallForm(g.function.Name, s.lambdaList))
	g.forget()
}

// baseName returns the symbol in a function's name.
func baseName(name Value) Value {
	if name.IsCons() {
		return second(name)
	}
	return name
}

// findGeneric returns the generic function called name, or nil if the name is
// free to become one. The user's may hide an ordinary function of the library.
func (o *objectSystem) findGeneric(name Value) *generic {
	function, macro := o.in.FindFunction(name), o.in.Meaning(name, machine.Macro)
	if g := asGeneric(function); g != nil {
		return g
	}
	if fault := o.in.Unsupported(name); fault != nil {
		panic(fault)
	}
	isUsersFunction := !function.IsNil() && function != o.in.FindLibraryFunction(name) && o.in.Cell(name).Is(value.Overridden)
	isUsersMacro := !macro.IsNil() && macro != o.in.MeaningIn(o.in.Cell(name), machine.Macro, true)
	if isUsersFunction || isUsersMacro {
		panic(programError("%v is already an ordinary function or a macro, so it cannot have methods", name).
			Hinting("choose another name, or remove the old definition with (fmakunbound '%s)", strings.ToLower(o.in.Brief(name))))
	}
	return nil
}

// isSeenFromUser reports whether the user's code is looking at the library's function.
func (g *generic) isSeenFromUser() bool { return g.library && !g.in.InLibrary() }

// yieldsTo reports whether the user's code, which was given this function, means another one by such parameters.
func (g *generic) yieldsTo(s shape) bool {
	return !g.library && !g.admits(s) && g.function.Value() == g.in.FindLibraryFunction(g.function.Name)
}

func (g *generic) incongruent(what string, s shape) *value.Fault {
	name := g.function.Name
	return programError("%s of %v has the parameters %s, which do not match the %s that it has so far",
		what, name, machine.PlainText(s.lambdaList, 0), machine.PlainText(g.lambdaList, 0)).
		Hinting("all methods need as many required and optional parameters; to start afresh, use (fmakunbound '%s)", strings.ToLower(g.in.Brief(name)))
}

func (o *objectSystem) defineGeneric(form, doc, combinationOption, precedence Value) Value {
	name, lambdaList := second(form), second(value.Cdr(form))
	combination, order := value.Car(combinationOption), second(combinationOption)
	if value.Car(lambdaList).IsCons() {
		panic(programError("the parameters of DEFGENERIC are plain names, but got %v", lambdaList).Hinting("their classes go in a DEFMETHOD"))
	}
	s := o.shapeOf(lambdaList)
	g := o.findGeneric(name)
	if g != nil && (g.isSeenFromUser() || g.yieldsTo(s)) {
		if s.admits(g.shape) && (combination.IsNil() || o.standardName(combination) == "STANDARD") {
			return g.function.Value()
		}
		g = nil
	}
	if g != nil {
		g.methods = slices.DeleteFunc(g.methods, func(m *method) bool { return m.inline })
		g.forget()
		if slices.ContainsFunc(g.methods, func(m *method) bool { return !s.admits(m.shape) }) {
			panic(g.incongruent("this definition", s))
		}
	}
	if g == nil || !s.admits(g.shape) && len(g.methods) == 0 {
		g = o.newGeneric(name, s)
	}
	g.reshape(s)
	g.setCombination(combination, order)
	parameters := value.Slice(lambdaList)[:s.Required]
	for i, parameter := range value.Slice(precedence) {
		k := slices.Index(parameters, parameter)
		if k < 0 || value.ListLength(precedence) != s.Required || slices.Contains(g.order[:i], k) {
			panic(programError("the :ARGUMENT-PRECEDENCE-ORDER of %v must name each required parameter once", name))
		}
		g.order[i] = k
	}
	o.in.SetMeaning(name, "source", form)
	g.function.Doc, _ = doc.AsString()
	return g.function.Value()
}

// genericFor returns the generic function that a new method belongs to. The user's
// method extends the library's function if it fits and is specialised. Otherwise
// the user gets a function of their own, with the methods that they have written.
func (o *objectSystem) genericFor(name Value, m *method) *generic {
	old := o.findGeneric(name)
	fits := old != nil && old.admits(m.shape)
	switch {
	case old == nil || old.yieldsTo(m.shape):
	case !old.isSeenFromUser() || o.standardName(baseName(name)) != "":
		if !fits {
			panic(old.incongruent("this method", m.shape))
		}
		return old
	case fits && slices.ContainsFunc(m.specializers, func(s specializer) bool { return s.class != o.top }):
		return old
	}
	s := m.shape
	s.Keys, s.OtherKeys = nil, false
	g := o.newGeneric(name, s)
	if fits {
		g.methods = slices.DeleteFunc(slices.Clone(old.methods), func(m *method) bool { return m.library })
		g.forget()
	}
	return g
}
