// Package compile is the front of the kernel: it turns forms into the steps that
// package machine runs.
//
// Analysis (analyze*.go) expands macros (expand.go) and turns a form into a tree of
// nodes, noting which variables closures capture. Generation (generate*.go) turns the
// tree into a graph of steps, whose loops optimize.go shortens. Each special form's
// analysis and generation stand together in a form_*.go, and forms.go lists them.
package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// A Frontend is an interpreter's compiler, with what that keeps between forms.
type Frontend struct {
	*machine.Interp
	// IsLiteral, if set, says which top-level lists stand for themselves.
	IsLiteral func(form Value) bool
	// Reviewer, if set, is given the other top-level forms to deal with: see review.go.
	Reviewer func(form Value, at value.Position) Value
	// CompileType belongs to the object system. It reports whether the type has been defined yet.
	CompileType func(spec Value) (*machine.Type, bool)

	// Names that the compiler looks for.
	lambda, function, funcall, pause, declare, allowOtherKeys              Value
	currentPackage, handlers, debuggerHook, expandHook, safety, situations *value.Symbol

	specialForms map[Value]*specialForm
	libraryCalls map[*value.Cons]Value
	expanding    *unit                 // whose macro is running, if any is
	specialSince map[*value.Symbol]int // for each variable that the user has declared special, how many came before it
}

// Install gives a fresh interpreter its special forms.
func Install(host *machine.Interp) {
	in := For(host)
	in.Interp = host
	in.lambda, in.function, in.declare = in.Name("lambda"), in.Name("function"), in.Name("declare")
	in.funcall, in.pause, in.allowOtherKeys = in.Name("funcall"), in.Name("break"), in.Keyword("allow-other-keys")
	in.currentPackage = in.Variable("*package*")
	in.handlers = in.DefineVariable("%*handlers*", "", value.Nil)
	in.safety = in.DefineVariable("%*safety*", "", value.Fixnum(1))
	in.situations = in.DefineVariable("%*situations*", "", value.Fixnum(int(Execute)))
	in.debuggerHook = in.DefineVariable("*debugger-hook*", "NIL, or a function that is called with an unhandled condition and itself.", value.Nil)
	in.expandHook = in.DefineVariable("*macroexpand-hook*",
		"The function that expands a macro in your code. It gets the macro's function, the form and the environment.", in.funcall)
	in.specialForms, in.libraryCalls, in.specialSince = map[Value]*specialForm{}, map[*value.Cons]Value{}, map[*value.Symbol]int{}
	in.defineSpecialForms()
}

// For returns the compiler of an interpreter.
func For(in *machine.Interp) *Frontend { return machine.State[Frontend](in) }

// EvalTopLevel is Eval for a form that LOAD or the prompt read at that position.
func (in *Frontend) EvalTopLevel(form Value, at value.Position) Value {
	if in.IsLiteral != nil && in.IsLiteral(form) {
		return form
	}
	if in.Reviewer != nil {
		return in.Reviewer(form, at)
	}
	return in.Review(form, at, nil)
}

// Eval evaluates a form and keeps all its values; see Values.
// A program may do that by the million, so a full listing is made only when a debugger is expected.
func (in *Frontend) Eval(form Value) Value {
	c := in.newCompiler(in.CallPosition())
	c.listsOnlyArguments = !in.IsGuarded()
	return c.evaluate(form)
}

// evaluate compiles and runs a top-level form. The parts of a PROGN are taken
// one by one, so that each sees the macros that the ones before it define.
func (c compiler) evaluate(form Value) Value {
	in := c.in
	if !form.IsCons() && !form.IsSymbol() {
		return form
	}
	c.unit = in.newUnit()
	c = c.locate(form)
	return in.CallAt(c.at, func() Value {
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

func (c compiler) compileThunk(form Value) *machine.Function {
	lambda := &lambdaNode{Template: &machine.Template{IsThunk: true, IsLibrary: c.library}, at: c.at, listsOnlyArguments: c.listsOnlyArguments}
	c.lambda = lambda
	lambda.body = c.listed(c.written, c.analyze(form))
	lambda.compile(c.in)
	return machine.ClosureMaker{Template: lambda.Template}.Allocate()
}
