package marking

import (
	"slices"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// How the tests reach what the submission has defined.

// ownFunction returns the submission's function for one of the tests' function names, or NIL.
func (e *exam) ownFunction(name Value) Value {
	w, cell := e.work, func(s *value.Symbol) *value.Symbol { return s }
	if name.IsCons() {
		cell = func(s *value.Symbol) *value.Symbol { return w.Cell(value.List(w.Name("setf"), s.Value())) }
	}
	if s := w.find(e.tests.Cell(name).Name, func(s *value.Symbol) bool { return isOwn(cell(s)) }); s != nil {
		return cell(s).Function
	}
	return value.Nil
}

// ownMeaning returns the submission's macro or strategy of that name, or NIL.
func (e *exam) ownMeaning(name string, kind machine.Kind) Value {
	isUsers := func(s *value.Symbol) bool {
		fn, ok := machine.AsFunction(e.work.MeaningIn(s, kind, false))
		return ok && !fn.IsLibrary
	}
	if s := e.work.find(name, isUsers); s != nil {
		return e.work.MeaningIn(s, kind, false)
	}
	return value.Nil
}

// definitionOf returns the submission's function, or else its strategy. If it has neither, no handler can save the test.
func (e *exam) definitionOf(name Value) Value {
	t := e.tests
	if function := e.ownFunction(name); function.IsTrue() {
		return function
	} else if strategy := e.ownMeaning(t.Cell(name).Name, "strategy"); strategy.IsTrue() {
		return strategy
	}
	failure := t.Here("the submission has no function called " + t.Brief(name))
	if e.ownMeaning(t.Cell(name).Name, machine.Macro).IsTrue() {
		failure.Hint = "it has a macro of that name, which a test can use only inside IN-SUBMISSION"
	}
	t.Raise(failure)
	return value.Nil
}

// exercise returns a function that calls whatever the submission has under that name at the time.
func (e *exam) exercise(name Value) Value {
	return e.tests.standIn(name, func() Value { return e.definitionOf(name) })
}

func (e *exam) submitted(name Value) Value {
	if e.isLoaded {
		return e.tests.take(e.definitionOf(name))
	}
	return e.exercise(name)
}

// adopt gives the submission's meanings to the names that have none in the tests.
func (e *exam) adopt() {
	t, w := e.tests, e.work
	var names []Value
	for _, p := range w.Packages.All {
		for _, table := range []map[string]*value.Symbol{p.Internal, p.External} {
			for _, s := range table {
				if s.Home == p && p != w.Packages.Keyword && p != w.Packages.Lisp && (s.Meanings != nil || isOwn(s)) {
					names = append(names, t.symbolFor(s), value.List(t.Name("setf"), t.symbolFor(s)))
				}
			}
		}
	}
	for _, name := range names {
		switch {
		case t.CallLibrary("fboundp", name).IsTrue():
		case e.ownFunction(name).IsTrue():
			t.SetFunction(name, e.exercise(name))
		case name.IsSymbol() && e.ownMeaning(value.SymbolName(name), machine.Macro).IsTrue():
			t.SetMeaning(name, machine.Macro, e.exercise(name)) // so that its arguments do not fail first
		}
	}
	for name := range value.Elements(w.Variable("*user-strategies*").Binding) {
		t.CallLibrary("%adopt-strategy", t.take(name), t.take(w.Meaning(name, "strategy")))
	}
	t.CallLibrary("%define-exercises", value.List(e.forms...))
}

// evaluateThere evaluates a form on the submission's side. Given arguments, it calls the form's value on them.
func (e *exam) evaluateThere(form Value, args []Value) Value {
	return e.tests.call(append([]Value{form}, args...), func(args []Value) Value {
		e.trust(args[0], false)
		result := compile.For(e.work.Interp).Eval(args[0])
		if len(args) > 1 {
			return e.work.CallValues(result, args[1:]...)
		}
		return result
	})
}

// routeEval has the tests' EVAL leave code that the submission has made to that side.
func (e *exam) routeEval() {
	t, eval := e.tests, e.tests.LibraryFunction("eval")
	t.Symbol(t.Name("eval")).Function = t.NewFunction(t.Name("eval"), "(eval form)", func(form Value) Value {
		isTheirs := false
		eachList(form, Value.IsCons, func(list *value.Cons) { isTheirs = isTheirs || e.copier.IsCopy(list.Value()) })
		if isTheirs {
			return e.evaluateThere(form, nil)
		}
		return t.TailCall(eval, form)
	}).Value()
}

// callProtocol asks the other side about a problem, through START-STATE, SUCCESSORS or the like.
func (s *side) callProtocol(args []Value) Value {
	e, name := s.exam, args[0]
	function := s.other.LibraryFunction(value.SymbolName(name))
	if s == e.tests {
		own, isOwn := machine.AsFunction(e.ownFunction(name))
		if slices.Contains(e.expected, value.SymbolName(name)) || isOwn && own.Owner() != nil {
			function = e.definitionOf(name)
		}
	}
	return s.call(args[1:], func(args []Value) Value { return s.other.CallValues(function, args...) })
}
