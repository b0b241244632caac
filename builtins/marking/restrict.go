package marking

import (
	"maps"
	"slices"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// restrictions hold the submission to what the assignment lets it use. A forbidden name loses its
// meaning in the user's view, so there is nothing to call in any way, and the library still has its own.
type restrictions struct {
	expected  []string
	forbidden map[*value.Symbol]Value // the submission's function names, by their cells
	// kept are the library's names, beside the standard ones, that mean the library's in the teacher's code on that side.
	kept map[string]bool
}

// prepareSubmission gives the submission's side what the assignment shares with it, and takes away what that forbids.
func (e *exam) prepareSubmission(names, shared Value) {
	w := e.work
	e.expected, e.forbidden = e.strings("*expected*"), map[*value.Symbol]Value{}
	e.kept = map[string]bool{"SOLVE": true, "FIND-STRATEGY": true}
	e.hidePrivateNames()
	w.CallLibrary("%restrict-solving", w.take(e.tests.Variable("*allowed*").Binding))
	for name := range value.Elements(names) {
		own := w.Name(value.SymbolName(name))
		for _, name := range []Value{own, value.List(w.Name("setf"), own)} {
			if s := w.Cell(name); machine.IsLibraryOperator(w.Interp, s) {
				e.forbidden[s], e.kept[s.Name] = name, true
				s.Flags |= value.Overridden // from now on the library's macros mark their calls of it
			}
		}
	}
	e.loadStarters()
	code := w.take(shared)
	e.trust(code, false)
	compile.For(w.Interp).Eval(code)
	for _, name := range e.forbidden {
		e.forbid(name)
	}
	// An ordinary function that it was given makes way for a method of its own, as the library's do.
	for _, s := range w.Packages.User.Internal {
		writer := w.Cell(value.List(w.Name("setf"), s.Value()))
		s.LibraryFunction, writer.LibraryFunction = s.Function, writer.Function
	}
	syntax.SetFallback(w.Interp, &e.loading)
}

func (e *exam) forbid(name Value) {
	w := e.work
	w.SetMeaning(name, "refusal", value.T)
	if !e.kept[w.Cell(name).Name] { // a starter file has its own
		return
	} else if w.MeaningIn(w.Cell(name), machine.Macro, true).IsNil() {
		w.SetFunction(name, value.Nil)
		return
	}
	w.SetMeaning(name, machine.Macro, w.NewFunction(name, "(forbidden form environment)", func(_, _ Value) Value {
		panic(w.UndefinedFunction(name))
	}).Value())
}

// reword says so if an error comes of calling what is forbidden.
func (e *exam) reword(failure *machine.Error) bool {
	condition, _ := value.As[*value.Instance](failure.Condition)
	if condition == nil || condition.Class != e.work.classNamed(e.work.Name("undefined-function"), true) {
		return false
	}
	name := condition.Slots[slices.Index(condition.Class.SlotNames, e.work.Name("name"))]
	if !e.work.IsFunctionName(name) || e.forbidden[e.work.Cell(name)].IsNil() {
		return false
	}
	failure.Message, failure.Hint = "a submission may not use "+e.work.Cell(name).Name, ""
	if slices.Contains(e.expected, e.work.Cell(name).Name) {
		failure.Hint = "it is an exercise, so the submission must define its own"
	}
	return true
}

// hidePrivateNames gives the submission a GRIDLISP package that has only the public names.
func (e *exam) hidePrivateNames() {
	w := e.work
	library, packages := w.Packages.Library, w.Packages
	public := &value.Package{Name: library.Name, Uses: library.Uses, External: maps.Clone(library.External)}
	public.Internal = map[string]*value.Symbol{}
	library.Uses = []*value.Package{{External: maps.Clone(packages.Lisp.External)}}
	packages.All[slices.Index(packages.All, library)] = public
	packages.User.Uses = []*value.Package{packages.Lisp, public}
	homeOf := w.LibraryFunction("symbol-package")
	w.Define("(symbol-package symbol)", "", func(symbol Value) Value {
		if w.Symbol(symbol).Home == library {
			return value.Of(public)
		}
		return w.Call(homeOf, symbol)
	})
}

// eachList visits the lists in a form that pass a test, but not what is quoted.
func eachList(form Value, accepts func(Value) bool, visit func(*value.Cons)) {
	seen := map[Value]bool{}
	for pending := []Value{form}; len(pending) > 0; pending = pending[1:] {
		if list := pending[0]; list.IsCons() && !seen[list] && accepts(list) {
			visit(list.KnownCons())
			isQuoted := startsWith(list, "QUOTE")
			for ; list.IsCons() && !seen[list] && !isQuoted; list = value.Cdr(list) {
				seen[list], pending = true, append(pending, value.Car(list))
			}
		}
	}
}

// trust has the teacher's code on the submission's side call the library's functions and macros,
// whatever is forbidden, and whatever the submission has defined. Only exercises are left to it.
func (e *exam) trust(form Value, isOwn bool) {
	w := e.work
	eachList(form, func(list Value) bool { return isOwn || e.copier.IsCopy(list) }, func(call *value.Cons) {
		place := &call.Car
		if call.Car == w.Name("function") && call.Cdr.IsCons() {
			place = &call.Cdr.KnownCons().Car
		}
		s, ok := place.AsSymbol()
		if !ok || s.Home == nil || slices.Contains(e.expected, s.Name) || !e.kept[s.Name] && w.Packages.Lisp.External[s.Name] == nil {
			return
		}
		if e.isTheirName(e.tests.symbolFor(s)) {
			return
		} else if e.isLoaded && !s.Value().IsKeyword() && s.Is(value.Overridden) {
			*place = w.Name(s.Name) // its package may have shadowed the name
		}
		compile.For(w.Interp).MarkLibraryCall(call.Value())
	})
}
