package interp

import "gridlisp/interp/value"

// compilerState is what the compiler keeps between forms.
type compilerState struct {
	libraryMode, currentPackage, handlers *value.Symbol
	// Names that the compiler looks for.
	setf, lambda, function, quote, declare, special, allowOtherKeys Value

	preparing    *Function // stands in the frame of a call that has not begun
	libraryCalls map[*value.Cons]bool
	expansions   int // macros that are running
	specials     int // how many variables the user has declared special
}

func (in *Interp) startCompiler() {
	in.setf, in.lambda, in.function = in.Name("setf"), in.Name("lambda"), in.Name("function")
	in.quote, in.declare, in.special = in.Name("quote"), in.Name("declare"), in.Name("special")
	in.allowOtherKeys = in.Keyword("allow-other-keys")
	in.preparing = &Function{template: &template{thunk: true}}
	in.libraryCalls = map[*value.Cons]bool{}
	in.libraryMode = in.DefineVariable("%*library*", "", value.Nil)
	in.currentPackage = in.DefineVariable("*package*", "The package in which the reader looks names up.", value.Of(in.Packages.User))
	in.handlers = in.DefineVariable("%*handlers*", "", value.Nil)
	in.defineSpecialForms()
}

// Eval evaluates a form and keeps all its values; see Values.
func (in *Interp) Eval(form Value) Value { return in.newCompiler(in.CallPosition()).evaluate(form) }

// EvalTopLevel is Eval for a form that LOAD or the prompt read at that position:
// one in the shape of a grid evaluates to itself.
func (in *Interp) EvalTopLevel(form Value, at value.Position) Value {
	if in.HasGridShape(form) {
		return form
	}
	return in.newCompiler(at).evaluate(form)
}

// HasGridShape recognises a list of one or two atoms followed by a list of lists.
// Such a form could not be a call.
func (in *Interp) HasGridShape(form Value) bool {
	if !hasLength(form, 2, 2) || !hasLength(value.Car(form), 1, 2) {
		return false
	}
	head, rows := value.Car(form), second(form)
	if value.Car(head) == in.lambda || value.Car(head).IsCons() || second(head).IsCons() || !value.IsProperList(rows) {
		return false
	}
	for row := range value.Elements(rows) {
		if !row.IsList() {
			return false
		}
	}
	return true
}

// evaluate compiles and runs a top-level form. The parts of a PROGN are taken
// one by one, so that each sees the macros that the ones before it define.
func (c compiler) evaluate(form Value) Value {
	in := c.in
	if !form.IsCons() && !form.IsSymbol() {
		return form
	}
	c.unit = &unit{in: in, library: in.InLibrary(), specials: in.specials}
	c.at = c.positionOf(form)
	return in.callAt(c.at, func() Value {
		c = c.inside(form)
		for expanded := true; expanded && in.specialFormOf(form) == nil; c = c.inside(form) {
			form, expanded = c.expandOnce(form)
		}
		if inner, forms, ok := c.topLevelParts(form); ok {
			return inner.evaluateEach(forms)
		}
		return in.CallValues(c.compileThunk(form).Value())
	})
}

func (c compiler) evaluateEach(forms []Value) Value {
	result := value.Nil
	for _, form := range forms {
		result = c.evaluate(form)
	}
	return result
}

func (c compiler) topLevelParts(form Value) (compiler, []Value, bool) {
	special := c.in.specialFormOf(form)
	if special == nil || special.open == nil {
		return c, nil, false
	}
	inner, forms := special.open(c, special.arguments(form))
	return inner, forms, true
}

func (c compiler) compileThunk(form Value) *Function {
	lambda := &lambdaNode{template: &template{thunk: true, library: c.library}}
	c.lambda = lambda
	lambda.body = c.analyze(form)
	lambda.compile(c.in)
	return &Function{template: lambda.template}
}
