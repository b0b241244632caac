package lint

import (
	"slices"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// judge returns the mistake that a note shows, going by the definitions that there are now.
func (c *Linter) judge(n compile.Note) (finding, bool) {
	mistake := func(fault *value.Fault, g severity, variable Value) (finding, bool) {
		if fault == nil {
			return finding{}, false
		}
		e := c.in.Unsignalled(fault)
		return finding{at: n.At, message: e.Message, hint: e.Hint, variable: variable, grade: g}, true
	}
	switch n.Kind {
	case compile.Malformed:
		return finding{at: n.At, message: n.Failure.Message, hint: n.Failure.Hint, isTopLevel: !n.InFunction}, !c.lacksDefinition(n.Failure)
	case compile.VariableRead, compile.VariableSet:
		return mistake(c.undefinedVariable(n.Name), undefined, n.Name)
	case compile.VariableBound:
		return mistake(c.unusedVariable(n), needless, n.Name)
	case compile.LocalCall:
		return mistake(c.wrongLocalCall(n), wrong, value.Nil)
	}
	fn, isDefined := machine.AsFunction(c.in.FindFunction(n.Name))
	switch {
	case c.isPromised(n.Name, "function") || c.isPromised(n.Name, "macro"):
	case !isDefined:
		return mistake(c.undefinedFunction(n), undefined, value.Nil)
	case n.Kind == compile.FunctionCall:
		return mistake(c.wrongCall(fn, n.Form), wrong, value.Nil)
	}
	return finding{}, false
}

// lacksDefinition reports whether a macro failed for want of a function or a value, which it may have in a real run.
func (c *Linter) lacksDefinition(failure *machine.Error) bool {
	return !failure.Condition.IsNil() && c.in.CallLibrary("typep", failure.Condition, c.in.Name("cell-error")).IsTrue()
}

func (c *Linter) undefinedVariable(name Value) *value.Fault {
	s := c.in.VariableOf(name)
	if s.Is(value.Special) || !s.Binding.IsMissing() || c.isPromised(name, "variable") || isForeign(s) ||
		!c.in.Meaning(name, machine.SymbolMacro).IsNil() {
		return nil
	}
	return value.Errorf("warning", "there is no variable called %v", name)
}

func (c *Linter) undefinedFunction(n compile.Note) *value.Fault {
	base := n.Name
	if base.IsCons() {
		base = second(base)
	}
	if isForeign(c.in.Symbol(base)) || !c.in.MeaningIn(c.in.Symbol(base), "left-out", true).IsNil() || c.in.Meaning(n.Name, machine.FunctionType).IsTrue() ||
		n.Kind == compile.FunctionCall && c.isMacro(base) || n.Name.IsCons() && !c.in.Meaning(base, "setf-expander").IsNil() {
		return nil
	}
	return c.in.UndefinedFunction(n.Name)
}

// isForeign reports whether a name is another Lisp's, where the code may be right.
func isForeign(s *value.Symbol) bool { return s.Home != nil && s.Home.IsForeign }

func (c *Linter) isMacro(name Value) bool {
	return c.isPromised(name, "macro") || !c.in.Meaning(name, machine.Macro).IsNil()
}

// mayBeData reports whether a note is from the arguments of what seemed a call, but has since
// become a macro. An undefined operator outside any function is most likely one too.
func (c *Linter) mayBeData(n compile.Note) bool {
	for t := n.FormPath; t != nil; t = t.Outer {
		inFunction, seemedCall := c.seemedCalls[t]
		if !seemedCall {
			continue
		}
		if name := value.Car(t.Form); c.isMacro(name) || t != n.FormPath && !inFunction && c.in.FindFunction(name).IsNil() && !c.isPromised(name, "function") {
			return true
		}
	}
	return false
}

// hintFor asks for the advice that the error would come with.
func (c *Linter) hintFor(n compile.Note) (hint string) {
	asker := "%hint-for-function"
	switch n.Kind {
	case compile.VariableRead:
		asker = "%hint-for-variable"
	case compile.VariableSet:
		asker = "%hint-for-assignment"
	}
	machine.ErrorOf(c.in, func() {
		c.in.CallAt(n.At, func() Value {
			mark := c.in.Bind(c.in.Variable("%*handlers*"), value.Nil)
			hint, _ = c.in.CallLibrary(asker, n.Name).AsString()
			c.in.Unbind(mark)
			return value.Nil
		})
	})
	return hint
}

func (c *Linter) isPromised(name Value, as string) bool {
	return c.promised[pendingDefinition{c.in.Cell(name), as}]
}

// notePromises records the definitions that lie inside other forms, and the globals that a top-level SETQ makes.
func (c *Linter) notePromises(n compile.Note) {
	vow := func(name Value, as string) {
		if c.in.IsFunctionName(name) {
			c.promised[pendingDefinition{c.in.Cell(name), as}] = true
		}
	}
	switch n.Kind {
	case compile.VariableSet:
		if !n.InFunction {
			vow(n.Name, "variable")
		}
	case compile.FunctionCall:
		if c.in.Cell(n.Name).Home != c.in.Packages.Lisp {
			c.seemedCalls[n.FormPath] = n.InFunction
		}
		c.unsure = c.unsure || !n.InFunction && slices.Contains(loaders, c.libraryName(n.Name)) && n.Form != c.needed
	case compile.MacroCall:
		switch subject := second(n.Form); c.libraryName(n.Name) {
		case "DEFUN", "DEFGENERIC", "DEFMETHOD":
			vow(subject, "function")
		case "DEFMACRO", "DEFINE-MODIFY-MACRO":
			vow(subject, "macro")
		case "DEFVAR", "DEFPARAMETER", "DEFCONSTANT":
			vow(subject, "variable")
		case "DEFSTRUCT", "DEFCLASS", "DEFINE-CONDITION":
			c.unsure = true
		case "SETF":
			for _, place := range value.Slice(value.Cdr(n.Form)) {
				if accessor := c.operatorOf(place); accessor == "FDEFINITION" || accessor == "SYMBOL-FUNCTION" {
					vow(second(second(place)), "function")
				}
			}
		}
	}
}

// libraryName returns the name of a standard or library symbol that the user has left alone, and otherwise "".
func (c *Linter) libraryName(v Value) string {
	if s, ok := v.AsSymbol(); ok && (s.Home == c.in.Packages.Lisp || s.Home == c.in.Packages.Library) && !s.Is(value.Overridden) {
		return s.Name
	}
	return ""
}

// operatorOf returns the libraryName of what a form starts with.
func (c *Linter) operatorOf(form Value) string { return c.libraryName(part(form, 0)) }

// part returns an element of what may be no list, or too short a one; then it is NIL.
func part(list Value, index int) Value {
	for ; list.IsCons(); list, index = value.Cdr(list), index-1 {
		if index == 0 {
			return value.Car(list)
		}
	}
	return value.Nil
}

func second(list Value) Value { return part(list, 1) }

// parts returns the elements of what may be no proper list; then there are none.
func parts(list Value) []Value {
	if !value.IsProperList(list) {
		return nil
	}
	return value.Slice(list)
}
