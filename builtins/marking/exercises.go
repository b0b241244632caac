package marking

import (
	"maps"
	"slices"
	"strings"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// How the tests reach what the submission has defined.

// own returns the submission's meaning of that kind for one of the tests' names, or NIL. No kind means a function.
func (e *exam) own(name Value, kind machine.Kind) (found Value) {
	w := e.work
	w.find(e.tests.Cell(name).Name, func(s *value.Symbol) bool {
		if name.IsCons() {
			s = w.Cell(value.List(w.Name("setf"), s.Value()))
		}
		if kind == "" && isOwn(s) {
			found = s.Function
		} else if fn, ok := machine.AsFunction(w.MeaningIn(s, kind, false)); ok && !fn.IsLibrary {
			found = fn.Value()
		}
		return found.IsTrue()
	})
	return found
}

// definitionOf returns the submission's function, or else its strategy. If it has neither, no handler can save the test.
func (e *exam) definitionOf(name Value) Value {
	t := e.tests
	if function := e.own(name, ""); function.IsTrue() {
		return function
	} else if strategy := e.own(name, "strategy"); strategy.IsTrue() {
		return strategy
	}
	failure := t.Here("the submission has no function called " + t.Brief(name))
	if e.own(name, machine.Macro).IsTrue() {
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
	for _, p := range w.Packages.All {
		for _, s := range slices.AppendSeq(slices.Collect(maps.Values(p.Internal)), maps.Values(p.External)) {
			isAtHome := s.Home == p || s.Home == w.Packages.Library // which exports names that are no function's, such as GREEDY
			if !isAtHome || p == w.Packages.Keyword || p == w.Packages.Lisp || s.Meanings == nil && !isOwn(s) {
				continue
			}
			for _, name := range []Value{t.symbolFor(s), value.List(t.Name("setf"), t.symbolFor(s))} {
				switch {
				case t.CallLibrary("fboundp", name).IsTrue():
				case e.own(name, "").IsTrue():
					t.SetFunction(name, e.exercise(name))
				case e.own(name, machine.Macro).IsTrue():
					t.SetMeaning(name, machine.Macro, e.exercise(name)) // so that its arguments do not fail first
				}
			}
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

// guardResults keeps what the tests do with a result from running its code on their side, and from spoiling their data.
func (e *exam) guardResults() {
	t := e.tests
	t.copies.Symbol = func(theirs *value.Symbol) Value {
		own := t.symbolFor(theirs)
		e.received[own] = !own.IsKeyword()
		return own
	}
	t.Designated = func(name Value) *machine.Function {
		if !e.isTheirName(name) {
			return nil
		}
		return t.Function(t.standIn(name, func() Value { return e.work.take(name) }))
	}
	t.wrap("%route-code", "eval compile coerce symbol-function fdefinition")
	t.wrap("%spare-lists", "sort stable-sort nreverse nbutlast delete delete-if delete-if-not delete-duplicates mapcan")
}

// wrap has the user's calls of some standard functions go through another. Nothing is loaded until then.
func (s *side) wrap(wrapper, names string) {
	for name := range strings.FieldsSeq(names) {
		symbol := s.Symbol(s.Name(name))
		symbol.Flags |= value.Overridden
		symbol.Function = s.NewFunction(symbol.Value(), "(wrapper &rest arguments)", func(args []Value) Value {
			list := value.List(args...)
			return s.TailCall(s.LibraryFunction(wrapper), symbol.Value(), s.LibraryFunction(name), list)
		}).Value()
	}
}

// isTheirName reports whether a symbol of the tests' can only have come from the submission.
func (e *exam) isTheirName(v Value) bool {
	if e.received[v] && e.quoted == nil {
		e.quoted = value.Slice(e.tests.CallLibrary("%quoted-symbols", value.List(e.forms...)))
	}
	return e.received[v] && !slices.Contains(e.quoted, v)
}

// isTheirCode reports whether the submission has made any part of a form.
func (e *exam) isTheirCode(form Value) bool {
	isTheirs := e.isTheirName(form)
	eachList(form, Value.IsCons, func(list *value.Cons) {
		isTheirs = isTheirs || e.copier.IsCopy(list.Value()) || e.isTheirName(list.Car)
	})
	return isTheirs
}

// callProtocol asks the other side about a problem, through START-STATE, SUCCESSORS or the like.
func (s *side) callProtocol(args []Value) Value {
	e, name := s.exam, args[0]
	function := s.other.LibraryFunction(value.SymbolName(name))
	if s == e.tests {
		own, isOwn := machine.AsFunction(e.own(name, ""))
		if slices.Contains(e.expected, value.SymbolName(name)) || isOwn && own.Owner() != nil {
			function = e.definitionOf(name)
		}
	}
	return s.call(args[1:], func(args []Value) Value { return s.other.CallValues(function, args...) })
}
