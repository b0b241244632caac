package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A review hears what analysis finds in the user's code, and leaves the judging to its
// listener. It rides on the real compilation, so no macro runs twice for its sake.

// A FormPath is a form under review and, through Outer, those that it lies in or was expanded from.
type FormPath struct {
	Form   Value
	Outer  *FormPath
	listen func(Note)
}

// A NoteKind says what a Note is about.
type NoteKind uint8

// The kinds of note. Those of names are about global ones, unless they say otherwise.
const (
	MacroCall NoteKind = iota
	FunctionCall
	LocalCall
	FunctionName // after #'
	VariableRead
	VariableSet
	VariableBound // lexically
	Malformed
)

// A Note is one finding of analysis.
type Note struct {
	Kind NoteKind
	Name Value
	*FormPath
	At         value.Position
	InFunction bool           // so the code is not run at once
	Failure    *machine.Error // of a malformed form
	variable   *variable
}

// IsUsed reports whether anything refers to the variable of a VariableBound, once its scope is analysed.
func (n Note) IsUsed() bool { return n.variable.uses > 0 }

func (t *FormPath) enter(form Value) *FormPath {
	if t == nil {
		return nil
	}
	return &FormPath{form, t, t.listen}
}

func (c compiler) note(n Note) {
	if c.path != nil {
		n.FormPath, n.At, n.InFunction = c.path, c.at, c.lambda != nil && (!c.lambda.IsThunk || c.lambda.outer != nil)
		c.path.listen(n)
	}
}

func (c compiler) noteFault(fault *value.Fault) {
	if c.path != nil {
		c.note(Note{Kind: Malformed, Failure: c.in.Unsignalled(fault)})
	}
}

// noteForm reports the names that a form itself uses.
func (c compiler) noteForm(form Value) {
	if c.path == nil {
		return
	}
	if form.IsSymbol() {
		c.noteVariable(VariableRead, form)
		return
	}
	operator := value.Car(form)
	switch special := c.in.specialFormOf(form); {
	case !operator.IsSymbol() || !value.IsProperList(form) || operator == c.in.declare || operator == c.in.lambda:
	case special == nil && !c.macroOf(form).IsNil():
		c.note(Note{Kind: MacroCall, Name: operator})
	case special == nil:
		if local, library := c.viewOf(form, operator); local != nil {
			c.note(Note{Kind: LocalCall, Name: operator})
		} else if !library {
			c.note(Note{Kind: FunctionCall, Name: operator})
		}
	case special.name == "function" && c.in.IsFunctionName(second(form)):
		if local, library := c.viewOf(form, second(form)); local == nil && !library {
			c.note(Note{Kind: FunctionName, Name: second(form)})
		}
	case special.name == "setq":
		for rest := value.Cdr(form); rest.IsCons(); rest = value.Cdr(value.Cdr(rest)) {
			c.noteVariable(VariableSet, value.Car(rest))
		}
	}
}

func (c compiler) noteVariable(kind NoteKind, name Value) {
	if name.IsSymbol() && c.scope.find(variables, name) == nil && c.symbolMacroOf(name).IsMissing() {
		c.note(Note{Kind: kind, Name: name})
	}
}

// Review evaluates a top-level form, and tells listen, which may be nil, what is in it.
func (in *Frontend) Review(form Value, at value.Position, listen func(Note)) Value {
	return in.reviewer(at, listen).evaluate(form)
}

func (in *Frontend) reviewer(at value.Position, listen func(Note)) compiler {
	c := in.newCompiler(at)
	c.situations = Situations(in.situations.Binding.Index())
	if listen != nil {
		c.path = &FormPath{listen: listen}
	}
	return c
}

// DryRun is Review that evaluates only what later forms need in order to be compiled: that
// which EVAL-WHEN asks for, and the top-level parts of which isNeeded is true.
func (in *Frontend) DryRun(form Value, at value.Position, listen func(Note), isNeeded func(Value) bool) {
	c := in.reviewer(at, listen)
	c.situations = CompileTopLevel
	c.dryRun(form, isNeeded)
}

func (c compiler) dryRun(form Value, isNeeded func(Value) bool) {
	in := c.in
	c.unit = in.newUnit()
	c = c.inside(form)
	failure := c.try(func() {
		if isNeeded(form) {
			c.evaluate(form)
		} else if expansion, expanded := c.expandUnlessSpecial(form); expanded {
			c.noteForm(form)
			c.dryRun(expansion, isNeeded)
		} else if form.IsCons() && value.Car(form) == in.Name("eval-when") {
			args := in.specialFormOf(form).arguments(form)
			inner, _ := c.evalWhen(args[0])
			for _, part := range args[1:] {
				inner.dryRun(part, isNeeded)
			}
		} else if inner, parts, ok := c.topLevelParts(form); ok {
			for _, part := range parts {
				inner.dryRun(part, isNeeded)
			}
		} else if c.situations&Execute != 0 {
			c.evaluate(form)
		} else {
			c.compileThunk(form)
		}
	})
	if failure != nil {
		c.note(Note{Kind: Malformed, Failure: failure})
	}
}

func (c compiler) expandUnlessSpecial(form Value) (Value, bool) {
	if c.in.specialFormOf(form) != nil {
		return form, false
	}
	return c.expandOnce(form)
}

// ParametersOf returns what a function's lambda list accepts, or false if it is malformed.
func (in *Frontend) ParametersOf(lambdaList Value) (p machine.Parameters, ok bool) {
	fault := machine.FaultOf(in.Interp, func() { p = in.parseLambdaList(lambdaList, false).parameters() })
	return p, fault == nil
}
