package marking

import (
	"slices"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/lisp/copier"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A side is the interpreter of the tests, or that of the submission.
type side struct {
	*machine.Interp
	exam    *exam
	other   *side
	copies  copier.Side
	working *value.Package // where its code is mostly read
	classes map[*value.Class]*value.Class
	// A call from the other side sees none of hidden, and has that side's values of shared.
	hidden, shared              []*value.Symbol
	run, guessing, longestQueue *value.Symbol
	playing                     *value.Symbol
	isProblem                   bool // a handle can be searched
}

func newSide(e *exam, in *machine.Interp) *side {
	s := &side{Interp: in, exam: e, working: in.Packages.User, classes: map[*value.Class]*value.Class{}}
	s.copies = copier.Side{Interp: in, Symbol: s.symbolFor, Class: s.classFor, Other: s.standInFor}
	s.hidden = []*value.Symbol{in.Variable("%*handlers*"), in.Variable("%*restarts*"), in.Variable("*debugger-hook*")}
	s.shared = []*value.Symbol{in.Variable("*standard-output*"), in.Variable("*standard-input*"), in.Variable("*error-output*")}
	s.run, s.guessing, s.longestQueue = in.Variable("*run*"), in.Variable("*guessing*"), in.Variable("%*longest-queue*")
	s.playing = in.Variable("%*playing*")
	return s
}

// take returns what an object of the other side is on this one.
func (s *side) take(v Value) Value { return s.exam.copier.Copy(&s.copies, v) }

// find returns the first symbol of that name that passes a test, starting from the working package, or nil.
func (s *side) find(name string, accepts func(*value.Symbol) bool) *value.Symbol {
	if found, _ := s.working.Find(name); found != nil && accepts(found) {
		return found
	}
	for _, p := range slices.Backward(s.Packages.All) {
		if found, _ := p.Find(name); found != nil && p != s.Packages.Keyword && p != s.Packages.Library && accepts(found) {
			return found
		}
	}
	return nil
}

func (s *side) symbolFor(theirs *value.Symbol) Value {
	switch home := theirs.Home; {
	case home == s.other.Packages.Keyword:
		return s.Packages.Keyword.Intern(theirs.Name).Value()
	case home == s.other.Packages.Library && home.External[theirs.Name] != theirs:
		return s.Packages.Library.Intern(theirs.Name).Value()
	}
	if found := s.find(theirs.Name, func(*value.Symbol) bool { return true }); found != nil {
		return found.Value()
	}
	return s.working.Intern(theirs.Name).Value()
}

func (s *side) classNamed(name Value, library bool) *value.Class {
	class, _ := value.As[*value.Class](s.MeaningIn(s.Symbol(name), "class", library))
	return class
}

// classFor pairs classes by their names. The library's NODE and a program's own are paired only if that has all its slots.
func (s *side) classFor(theirs *value.Class) *value.Class {
	if known, ok := s.classes[theirs]; ok {
		return known
	}
	covers := func(a, b *value.Class) bool {
		return !slices.ContainsFunc(b.SlotNames, func(slot Value) bool { return copier.SlotIndex(a, slot) < 0 })
	}
	name := s.other.Symbol(theirs.Name).Name
	own, library := s.classNamed(s.symbolFor(&value.Symbol{Name: name}), false), s.classNamed(s.Name(name), true)
	switch isLibrarys := theirs == s.other.classNamed(s.other.Name(name), true); {
	case isLibrarys && (own == nil || !covers(own, theirs)):
		own = library
	case !isLibrarys && own != nil && own == library && !covers(theirs, own):
		own = nil
	}
	s.classes[theirs] = own
	return own
}

func (s *side) standInFor(v Value) Value {
	if fn, ok := machine.AsFunction(v); ok {
		// Only the tests may hand over a function of the library's: the submission must not choose which of theirs runs.
		if s == s.exam.work && fn.Name.IsSymbol() && s.other.FindLibraryFunction(fn.Name) == v {
			return s.LibraryFunction(value.SymbolName(fn.Name))
		}
		return s.standIn(s.take(fn.Name), func() Value { return v })
	} else if handle, ok := value.As[*value.Handle](v); ok {
		return handle.Object
	} else if moved, ok := binding.Transfer(s.Interp, v, s.take); ok {
		return moved
	} else if object := v.Object(); streams.IsStream(v) || object != nil && sharedTypes[object.TypeName()] {
		return v
	} else if object != nil && object.TypeName() == "RANDOM-STATE" {
		return s.CallLibrary("make-random-state", v)
	}
	handle := value.Of(&value.Handle{Object: v, Brief: s.other.Brief})
	if !s.isProblem {
		s.isProblem = true
		s.CallLibrary("class-of", handle)
		s.CallLibrary("%forward-problems", value.List(s.Name("foreign-object")))
	}
	return handle
}

// sharedTypes never change, and give out nothing that they hold.
var sharedTypes = map[string]bool{"PATHNAME": true, "STATE-KEY": true}

// standIn returns a function that calls one of the other side's.
func (s *side) standIn(name Value, target func() Value) Value {
	fn := s.NewFunction(name, "(stand-in &rest arguments)", func(args []Value) Value {
		function := target()
		if s == s.exam.tests && s.run.Binding.IsTrue() {
			return s.exam.callInRun(function, args)
		}
		return s.call(args, func(args []Value) Value { return s.other.CallValues(function, args...) })
	})
	fn.IsLibrary = false // or SOLVE would believe its claims
	return fn.Value()
}

// call runs body on the other side, with what the arguments are there, and returns what its values are here.
func (s *side) call(args []Value, body func(args []Value) Value) Value {
	to, ctx := s.other, s.Context()
	var results []Value
	calls := s.exam.countCall()
	isView := s == s.exam.tests && s.playing.Binding.IsTrue()
	defer s.Poll() // which notes where this side was, if the other has been stopped
	failure := machine.ErrorUnder(ctx, to.Interp, func() {
		mark := to.Bind(to.LibraryMode, value.Nil)
		for _, variable := range to.hidden {
			to.Bind(variable, value.Nil)
		}
		for i, variable := range s.shared {
			if streams.IsStream(variable.Binding) {
				to.Bind(to.shared[i], variable.Binding)
			}
		}
		results = to.AllValues(body(to.takeAll(slices.Clone(args), calls, isView)))
		to.Unbind(mark)
	})
	if failure != nil {
		s.signal(*failure)
	}
	return s.Values(s.takeAll(results, calls, false)...)
}

// takeAll takes the arguments or the values of a call, after a search has made that many.
// Lists wait longer than a game's states to lose their links, since the nodes of a graph may be looked up by EQ.
func (s *side) takeAll(values []Value, calls int, isView bool) []Value {
	const callsForStates, callsForLists = 100, 10_000
	const mostConses = 500 // beyond which the data may well be shared or circular
	for i, v := range values {
		if isView || calls > callsForLists || calls > callsForStates && !v.IsCons() {
			values[i] = s.takeLoosely(v, new(mostConses))
		} else {
			values[i] = s.take(v)
		}
	}
	return values
}

// signal makes an error that the other side has not handled an error of this one.
func (s *side) signal(failure machine.Error) {
	isRefusal := s == s.exam.tests && s.exam.reword(&failure)
	condition, _ := value.As[*value.Instance](failure.Condition)
	// A test that expects an error must not be satisfied by a function that is missing or forbidden.
	if failure.Condition = value.Nil; condition != nil && !isRefusal {
		failure.Condition = s.conditionFor(condition, failure.Message)
		s.CallLibrary("signal", failure.Condition)
	}
	here := s.Here("")
	if failure.Calls = slices.Clone(failure.Calls); failure.Place.Line == 0 {
		failure.Place = here.Place
	} else if n := len(failure.Calls); n > 0 && failure.Calls[n-1].Place.Line == 0 {
		failure.Calls[n-1].Place = here.Place
	}
	failure.Calls = append(failure.Calls, here.Calls[min(1, len(here.Calls)):]...) // the first is the stand-in
	s.Raise(&failure)
}

// conditionFor returns a condition of the nearest type that is standard, or that both programs define.
// So it is never one of those by which the library knows that a limit was met.
func (s *side) conditionFor(theirs *value.Instance, message string) Value {
	i := slices.IndexFunc(theirs.Class.Precedence, func(class *value.Class) bool {
		own := s.classFor(class)
		return own != nil && own.Kind == value.ConditionClass &&
			(s.Symbol(own.Name).Home == s.Packages.Lisp || own != s.classNamed(own.Name, true))
	})
	if i < 0 {
		return s.CallLibrary("make-condition", s.Name("error"), s.Name("%message"), value.String(message))
	}
	s.classes[theirs.Class] = s.classFor(theirs.Class.Precedence[i])
	condition := s.take(value.Of(theirs))
	s.Call(s.FindLibraryFunction(value.List(s.Name("setf"), s.Name("slot-value"))), value.String(message), condition, s.Name("%message"))
	return condition
}
