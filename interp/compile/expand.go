package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// MarkLibraryCall makes a call, or a FUNCTION form, keep the library's meaning
// of its name inside the user's code. The list itself stays as it is.
func (in *Frontend) MarkLibraryCall(form Value) Value {
	list, ok := form.AsCons()
	if !ok {
		return form
	}
	name := in.nameIn(form)
	// A standard name is seldom taken. Until then both meanings agree, and then
	// the functions that use it are expanded again.
	if !in.IsFunctionName(name) {
		return form
	}
	if s := in.Cell(name); (s.Is(value.Overridden|value.Shadowed) || in.isLibraryName(s)) && machine.IsLibraryOperator(in.Interp, s) {
		in.libraryCalls[list] = name
	}
	return form
}

// IsLibraryCall reports whether MarkLibraryCall had to mark the form.
func (in *Frontend) IsLibraryCall(form Value) bool {
	list, _ := form.AsCons()
	name, isMarked := in.libraryCalls[list]
	return isMarked && name == in.nameIn(form) // a program may have changed the list since
}

// nameIn returns the name that a call or a FUNCTION form uses.
func (in *Frontend) nameIn(form Value) Value {
	if value.Car(form) == in.function && hasLength(form, 2, 2) {
		return second(form)
	}
	return value.Car(form)
}

// LibraryCall returns a marked call of the library's operator with that name.
func (in *Frontend) LibraryCall(name string, args ...Value) Value {
	return in.MarkLibraryCall(value.NewCons(in.Name(name), value.List(args...)))
}

// viewOf says where the name in a call or FUNCTION form gets its meaning: from
// a local definition, or else from the library alone or not.
func (c compiler) viewOf(form, name Value) (local *scope, library bool) {
	if c.in.IsLibraryCall(form) {
		return nil, true
	}
	return c.scope.find(operators, c.in.Cell(name).Value()), c.library
}

// macroOf returns the macro that a list calls, or NIL.
func (c compiler) macroOf(form Value) Value {
	name := value.Car(form)
	if !name.IsSymbol() {
		return value.Nil
	}
	local, library := c.viewOf(form, name)
	if local != nil {
		return local.expansion.Or(value.Nil)
	}
	s := c.in.Symbol(name)
	macro := c.in.MeaningIn(s, machine.Macro, library) // first, since loading the library's forgets who depends on it
	c.dependOn(s)
	return macro
}

// symbolMacroOf returns what a symbol stands for, or Missing.
func (c compiler) symbolMacroOf(name Value) Value {
	if local := c.scope.find(variables, name); local != nil {
		return local.expansion
	}
	s := c.in.Symbol(name)
	if !s.Is(value.LibraryVariable) && !name.IsKeyword() {
		c.dependOn(s)
	}
	if global := c.in.MeaningIn(s, machine.SymbolMacro, c.library); !global.IsNil() {
		return value.Car(global)
	}
	return value.Missing
}

func (c compiler) expand(macro, form Value) Value {
	defer func(outer *unit) { c.in.expanding = outer }(c.in.expanding)
	c.in.expanding = c.unit
	if hook := c.in.expandHook.Binding; !c.library && hook != c.in.funcall {
		return c.in.Call(hook.Or(value.Nil), macro, form, c.scope.environment())
	}
	return c.in.Call(macro, form, c.scope.environment())
}

func (c compiler) expandOnce(form Value) (Value, bool) {
	switch {
	case form.IsSymbol():
		expansion := c.symbolMacroOf(form)
		if !expansion.IsMissing() {
			return expansion, true
		}
	case form.IsCons():
		if macro := c.macroOf(form); !macro.IsNil() {
			return c.expand(macro, form), true
		}
	}
	return form, false
}

// analyzeExpansion analyses what a macro makes of a form. If the macro fails,
// its error waits until the form is reached.
func (c compiler) analyzeExpansion(macro, form Value) node {
	expansion, failure := c.tryMacro(macro, form)
	if failure == nil {
		return c.analyze(expansion)
	}
	c.note(Note{Kind: Malformed, Failure: failure})
	if condition := failure.Condition; !c.library && !condition.IsNil() {
		c.lacksDefinition = c.lacksDefinition || c.in.CallLibrary("typep", condition, c.in.Name("cell-error")).IsTrue()
	}
	return failingNode(func() {
		if !failure.Condition.IsNil() {
			c.in.CallLibrary("signal", failure.Condition)
		}
		c.in.Raise(failure)
	})
}

// unlessTaken lets a function that the user defines later replace one of GRIDLISP's
// macros, even in a closure, which cannot be compiled afresh.
func (c compiler) unlessTaken(form Value, expansion node) node {
	s := c.in.Symbol(value.Car(form))
	local, library := c.viewOf(form, s.Value())
	mayBeTaken := !library && local == nil && !s.Is(value.Overridden) && c.in.isLibraryName(s)
	if !mayBeTaken || c.canRecompile() || c.lambda.IsThunk {
		return expansion
	}
	c.path = nil // the call is only a possibility
	return ifNode{definedNode{s}, c.analyzeCall(form), expansion}
}

type definedNode struct{ function *value.Symbol }

func (n definedNode) emit(g *generator, k continuation) *machine.Step {
	return g.run(k, func(machine.Frame) Value { return n.function.Function })
}

// isLibraryName reports whether s is one of the names that GRIDLISP offers, and users may take.
func (in *Frontend) isLibraryName(s *value.Symbol) bool {
	return s.Home == in.Packages.Library && s.Home.External[s.Name] == s
}

func (c compiler) tryMacro(macro, form Value) (expansion Value, failure *machine.Error) {
	failure = c.try(func() { expansion = c.expand(macro, form) })
	return expansion, failure
}

// try runs Lisp code for the compiler, and returns its error unseen by the program's handlers.
func (c compiler) try(body func()) *machine.Error {
	in := c.in
	return machine.ErrorOf(in.Interp, func() {
		in.CallAt(c.at, func() Value {
			mark := in.Bind(in.handlers, value.Nil)
			in.Bind(in.debuggerHook, value.Nil)
			body()
			in.Unbind(mark)
			return value.Nil
		})
	})
}

func (in *Frontend) compilerIn(environment Value) compiler {
	c := in.newCompiler(0)
	if in.expanding != nil { // a macro such as SETF asks on behalf of the function that uses it
		c.dependent = in.expanding.dependent
	}
	if environment.IsTrue() {
		c.scope = value.Must[*scope](environment, "null")
	}
	return c
}

// Macroexpand1 expands a macro call or symbol macro once, in the environment
// that a macro was given, or NIL. It reports whether the form was either.
func (in *Frontend) Macroexpand1(form, environment Value) (Value, bool) {
	return in.compilerIn(environment).expandOnce(form)
}

// MacroFunction returns the macro that a symbol names in an environment, or NIL.
func (in *Frontend) MacroFunction(name, environment Value) Value {
	return in.compilerIn(environment).macroOf(value.List(name))
}

// SetfExpander returns the function that expands a place in an environment, or NIL.
func (in *Frontend) SetfExpander(place, environment Value) Value {
	if !place.IsCons() || !value.Car(place).IsSymbol() {
		return value.Nil
	}
	c, s := in.compilerIn(environment), in.Symbol(value.Car(place))
	local, library := c.viewOf(place, s.Value())
	if local != nil {
		return value.Nil
	}
	return in.MeaningIn(s, "setf-expander", library)
}

// macroFunction makes the function of a local macro. It sees the macros around
// it, but no variables or functions: they do not exist yet.
func (c compiler) macroFunction(definition Value) Value {
	c.scope = c.scope.macrosOnly()
	thunk := c.compileThunk(value.NewCons(c.in.Name("%macro-lambda"), definition))
	return c.in.Call(thunk.Value())
}

func (c compiler) openMacrolet(args []Value) (compiler, []Value) {
	inner := c
	for _, definition := range elementsOf(args[0], "macros") {
		name := c.localName(definition)
		inner.scope = inner.scope.withMacro(operators, name, c.macroFunction(definition))
	}
	return inner.openLocally(args[1:])
}

func (c compiler) openSymbolMacrolet(args []Value) (compiler, []Value) {
	body := c.in.parseBody(args[1:], false)
	for _, definition := range elementsOf(args[0], "symbol macros") {
		if !hasLength(definition, 2, 2) {
			panic(malformed("a symbol macro is written (name expansion), not %v", definition))
		}
		name := value.Car(definition)
		if c.bindsDynamically(name, body) {
			panic(malformed("%v is a special variable, so it cannot be a symbol macro", name))
		}
		c.scope = c.scope.withMacro(variables, name, second(definition))
	}
	return c.declaring(body), body.forms
}
