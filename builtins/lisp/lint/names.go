package lint

import (
	"slices"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// judge returns the mistake that a note shows, going by the definitions that there are now.
func (l *Linter) judge(n compile.Note) (finding, bool) {
	mistake := func(fault *value.Fault, g severity, variable Value) (finding, bool) {
		if fault == nil {
			return finding{}, false
		}
		e := l.in.Unsignalled(fault)
		return finding{at: n.At, message: e.Message, hint: e.Hint, variable: variable, grade: g}, true
	}
	switch n.Kind {
	case compile.Malformed:
		return finding{at: n.At, message: n.Failure.Message, hint: n.Failure.Hint, isTopLevel: !n.InFunction}, !l.lacksDefinition(n.Failure)
	case compile.VariableRead, compile.VariableSet:
		return mistake(l.undefinedVariable(n.Name), undefined, n.Name)
	case compile.VariableBound:
		return mistake(l.unusedVariable(n), needless, n.Name)
	case compile.LocalCall:
		return mistake(l.wrongLocalCall(n), wrong, value.Nil)
	}
	fn, isDefined := machine.AsFunction(l.in.FindFunction(n.Name))
	switch {
	case l.isPending(n.Name, "function") || l.isPending(n.Name, "macro"):
	case !isDefined:
		return mistake(l.undefinedFunction(n), undefined, value.Nil)
	case n.Kind == compile.FunctionCall:
		return mistake(l.wrongCall(fn, n.Form), wrong, value.Nil)
	}
	return finding{}, false
}

// lacksDefinition reports whether a macro failed for want of a function or a value, which it may have in a real run.
func (l *Linter) lacksDefinition(failure *machine.Error) bool {
	return !failure.Condition.IsNil() && l.in.CallLibrary("typep", failure.Condition, l.in.Name("cell-error")).IsTrue()
}

func (l *Linter) undefinedVariable(name Value) *value.Fault {
	s := l.in.VariableOf(name)
	isForeign := s.Home != nil && s.Home.IsForeign // in another Lisp the code may be right
	if s.Is(value.Special) || !s.Binding.IsMissing() || l.isPending(name, "variable") || isForeign ||
		!l.in.Meaning(name, machine.SymbolMacro).IsNil() {
		return nil
	}
	return value.Errorf("warning", "there is no variable called %v", name)
}

func (l *Linter) undefinedFunction(n compile.Note) *value.Fault {
	base := n.Name
	if base.IsCons() {
		base = second(base)
	}
	isDeclared := l.in.Meaning(n.Name, machine.FunctionType).IsTrue()
	isMacroCall := n.Kind == compile.FunctionCall && l.isMacro(base)
	hasExpander := n.Name.IsCons() && !l.in.Meaning(base, "setf-expander").IsNil()
	if l.in.Unsupported(base) != nil || isDeclared || isMacroCall || hasExpander {
		return nil
	}
	return l.in.UndefinedFunction(n.Name)
}

func (l *Linter) isMacro(name Value) bool {
	return l.isPending(name, "macro") || !l.in.Meaning(name, machine.Macro).IsNil()
}

// mayBeData reports whether a note is from the arguments of what seemed a call, but has since
// become a macro. An undefined operator outside any function is most likely one too.
func (l *Linter) mayBeData(n compile.Note) bool {
	for t := n.FormPath; t != nil; t = t.Outer {
		inFunction, seemedCall := l.seemedCalls[t]
		if !seemedCall {
			continue
		}
		name := value.Car(t.Form)
		isUndefined := t != n.FormPath && !inFunction && l.in.FindFunction(name).IsNil() && !l.isPending(name, "function")
		if l.isMacro(name) || isUndefined {
			return true
		}
	}
	return false
}

// hintFor asks for the advice that the error would come with.
func (l *Linter) hintFor(n compile.Note) (hint string) {
	hinter := "%hint-for-function"
	switch n.Kind {
	case compile.VariableRead:
		hinter = "%hint-for-variable"
	case compile.VariableSet:
		hinter = "%hint-for-assignment"
	}
	machine.ErrorOf(l.in, func() {
		l.in.CallAt(n.At, func() Value {
			mark := l.in.Bind(l.in.Variable("%*handlers*"), value.Nil)
			hint, _ = l.in.CallLibrary(hinter, n.Name).AsString()
			l.in.Unbind(mark)
			return value.Nil
		})
	})
	return hint
}

func (l *Linter) isPending(name Value, as string) bool {
	return l.pending[pendingDefinition{l.in.Cell(name), as}]
}

// notePending records the definitions that lie inside other forms, and the globals that a top-level SETQ makes.
func (l *Linter) notePending(n compile.Note) {
	addPending := func(name Value, as string) {
		if l.in.IsFunctionName(name) {
			l.pending[pendingDefinition{l.in.Cell(name), as}] = true
		}
	}
	switch n.Kind {
	case compile.VariableSet:
		if !n.InFunction {
			addPending(n.Name, "variable")
		}
	case compile.FunctionCall:
		if l.in.Cell(n.Name).Home != l.in.Packages.Lisp {
			l.seemedCalls[n.FormPath] = n.InFunction
		}
		l.unsure = l.unsure || !n.InFunction && slices.Contains(loaders, l.libraryName(n.Name)) && n.Form != l.needed
	case compile.MacroCall:
		switch subject := second(n.Form); l.libraryName(n.Name) {
		case "DEFUN", "DEFGENERIC", "DEFMETHOD":
			addPending(subject, "function")
		case "DEFMACRO", "DEFINE-MODIFY-MACRO":
			addPending(subject, "macro")
		case "DEFVAR", "DEFPARAMETER", "DEFCONSTANT":
			addPending(subject, "variable")
		case "DEFSTRUCT", "DEFCLASS", "DEFINE-CONDITION":
			l.unsure = true
		case "SETF":
			for _, place := range value.Slice(value.Cdr(n.Form)) {
				if accessor := l.operatorOf(place); accessor == "FDEFINITION" || accessor == "SYMBOL-FUNCTION" {
					addPending(second(second(place)), "function")
				}
			}
		}
	}
}

// libraryName returns the name of a standard or library symbol that the user has left alone, and otherwise "".
func (l *Linter) libraryName(v Value) string {
	if s, ok := v.AsSymbol(); ok && (s.Home == l.in.Packages.Lisp || s.Home == l.in.Packages.Library) && !s.Is(value.Overridden) {
		return s.Name
	}
	return ""
}

// operatorOf returns the libraryName of what a form starts with.
func (l *Linter) operatorOf(form Value) string { return l.libraryName(part(form, 0)) }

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
