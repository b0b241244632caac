package lint

import (
	"slices"
	"strings"

	"gridlisp/interp/compile"
	"gridlisp/interp/value"
)

// unusedVariable blames only a variable that the user made with a plain binding form, and whose
// name its body does not even mention. That spares what is declared ignored, what a macro such
// as DOTIMES binds, and what a macro or a malformed form has dropped.
func (l *Linter) unusedVariable(n compile.Note) *value.Fault {
	if n.IsUsed() {
		return nil
	}
	t := n.FormPath
	for t.Outer != nil && l.in.Sources.PositionOf(t.Form) == 0 {
		t = t.Outer
	}
	if !slices.ContainsFunc(l.scopesOf(t.Form), func(scope Value) bool {
		return scope.IsCons() && mentions(value.Car(scope), n.Name, true) && !mentions(value.NewCons(value.Nil, value.Cdr(scope)), n.Name, false)
	}) {
		return nil
	}
	return value.Errorf("style-warning", "the variable %v is never used", n.Name).
		Hinting("if that is meant, begin the body with (declare (ignore %s))", strings.ToLower(l.in.Brief(n.Name)))
}

// scopesOf returns the scopes that a form opens, each as a list of variables followed by a body.
func (l *Linter) scopesOf(form Value) (scopes []Value) {
	items := parts(form)
	after := func(n int) Value { return value.List(items[min(n, len(items)):]...) }
	switch l.operatorOf(form) {
	case "LET", "LET*", "LAMBDA", "MULTIPLE-VALUE-BIND", "DESTRUCTURING-BIND":
		return []Value{after(1)}
	case "DEFUN", "DEFMACRO":
		return []Value{after(2)}
	case "FLET", "LABELS":
		for _, definition := range parts(second(form)) {
			if definition.IsCons() {
				scopes = append(scopes, value.Cdr(definition))
			}
		}
		return scopes
	}
	// A LAMBDA among the arguments may have been compiled in place.
	for _, item := range items {
		if l.operatorOf(item) == "FUNCTION" {
			item = second(item)
		}
		if l.operatorOf(item) == "LAMBDA" {
			scopes = append(scopes, value.Cdr(item))
		}
	}
	return scopes
}

// mentions reports whether name is in a tree. It may count the first place of a list or
// not, where the name is that of a function.
func mentions(tree, name Value, first bool) bool {
	seen := map[Value]bool{} // a quoted constant may be circular
	for waiting := []Value{tree}; len(waiting) > 0; {
		list := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for counts := first; list.IsCons() && !seen[list]; list, counts = value.Cdr(list), true {
			if seen[list] = true; counts && value.Car(list) == name || value.Cdr(list) == name {
				return true
			}
			waiting = append(waiting, value.Car(list))
		}
	}
	return false
}
