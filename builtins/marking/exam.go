package marking

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gridlisp/builtins/lisp/copier"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/lisp/teaching"
	"gridlisp/examples"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An exam is an assignment and a submission, each in its own interpreter.
type exam struct {
	tests, work *side
	copier      copier.Copier
	mirror      mirror
	search      Value // the tests' latest run
	searchCalls int

	rules   Rules
	ctx     context.Context
	abandon context.CancelCauseFunc // once the memory has run out
	clock   clock
	printed excerpt
	report  func(Step)
	ifStuck func(why string) Step

	forms    []Value        // the assignment's own
	received map[Value]bool // the symbols that the submission has given the running test
	quoted   []Value        // those that the assignment has as data
	trials   []Value
	list     []Test
	restrictions
	loading
	number int // of the test that is running
	result Result
}

func newExam(ctx context.Context, rules Rules, report func(Step)) *exam {
	e := &exam{rules: rules, report: report, received: map[Value]bool{}}
	e.ctx, e.abandon = context.WithCancelCause(ctx)
	e.clock.start = time.Now()
	config := rules.Config
	config.Stdin, config.Stdout, config.Stderr, config.Args, config.Restricted = nil, &e.printed, &e.printed, nil, true
	e.tests, e.work = newSide(e, rules.New(config)), newSide(e, rules.New(config))
	e.tests.other, e.work.other, e.work.copies.TakesChanges = e.work, e.tests, true
	for _, s := range []*side{e.tests, e.work} {
		*machine.State[*side](s.Interp) = s
		s.removeChance()
		s.Define("(%call-across name &rest arguments)", "", s.callProtocol)
	}
	return e
}

// removeChance takes away what would make one run differ from the next: fresh random states, and time spent asleep off the clock.
func (s *side) removeChance() {
	copyState, sleep := s.LibraryFunction("make-random-state"), s.LibraryFunction("sleep")
	states := 0
	s.Define("(make-random-state &optional state)", "", func(state Value) Value {
		if state != value.T {
			return s.Call(copyState, state.Or(value.Nil))
		}
		states++
		return s.CallLibrary("%seeded-random-state", value.Fixnum(states))
	})
	s.Define("(sleep seconds)", "", func(seconds Value) Value {
		if numbers.IsReal(seconds) {
			s.exam.clock.sleeps(teaching.Seconds(seconds))
		}
		return s.Call(sleep, seconds)
	})
}

// attempt runs body on one side, with the other ready for calls, and returns what ended it early.
func (s *side) attempt(ctx context.Context, limit time.Duration, body func()) (err error) {
	e := s.exam
	ctx, stop := e.clock.limit(ctx, limit, func(why error) {
		if e.rules.GiveUp != nil && e.ifStuck != nil {
			e.report(e.ifStuck(why.Error()))
			e.rules.GiveUp()
		}
	})
	defer stop()
	around := streams.Run(ctx, s.other.Interp, func() {
		err = streams.Run(s.other.Context(), s.Interp, func() { teaching.Unwatched(s.Interp, body) })
		s.other.Poll()
	})
	// Where the submission had got to says more than where the test had.
	if stopped, ok := errors.AsType[*machine.Stopped](around); ok && s == e.tests && stopped.Where.Place.Line > 0 {
		return around
	}
	return cmp.Or(err, around)
}

// setUp is attempt for the assignment's own code, since a short limit is meant for the submissions.
func (s *side) setUp(body func()) error {
	limit := s.exam.rules.Timeout
	if limit > 0 {
		limit = max(limit, DefaultTimeout)
	}
	return s.attempt(s.exam.ctx, limit, body)
}

// loadAssignment readies both sides.
func (e *exam) loadAssignment(source Source) error {
	t := e.tests
	t.Config.Root = string(source.Folder)
	syntax.SetFallback(t.Interp, examples.Files)
	syntax.OnLoad(t.Interp, func(step syntax.Loaded) {
		if step.Form.IsCons() && t.Variable("*starting*").Binding.IsNil() {
			e.forms, t.working = append(e.forms, step.Form), t.currentPackage()
		}
	})
	var forbidden, shared Value
	if err := t.setUp(func() {
		e.guardResults()
		syntax.LoadText(t.Interp, string(source.File), t.Config.Encoding.Decode(source.Text))
		for trial := range value.Elements(t.CallLibrary("%checked-trials")) {
			test := Test{
				Name:     strings.ToLower(value.SymbolName(t.CallLibrary("trial-name", trial))),
				Doc:      t.Function(t.CallLibrary("trial-function", trial)).Doc,
				Points:   numbers.ToFloat64(t.CallLibrary("trial-points", trial)),
				IsHidden: t.CallLibrary("trial-hidden", trial).IsTrue(),
			}
			if e.rules.Only == nil || slices.ContainsFunc(e.rules.Only, test.isCalled) {
				e.trials, e.list = append(e.trials, trial), append(e.list, test)
			}
		}
		forbidden, shared = t.CallLibrary("%forbidden-names"), t.CallLibrary("%shared-code", value.List(e.forms...))
	}); err != nil {
		return err
	}
	defer func(kept []byte) { e.printed.kept = kept }(e.printed.kept) // the starter files have printed once already
	e.work.Config.Root = t.Config.Root
	return e.work.setUp(func() { e.prepareSubmission(forbidden, shared) })
}

func (s *side) currentPackage() *value.Package {
	p, _ := value.As[*value.Package](s.Variable("*package*").Binding)
	return cmp.Or(p, s.Packages.User)
}

// strings returns the items of one of the tests' variables, the oldest first.
func (e *exam) strings(variable string) (items []string) {
	for item := range value.Elements(e.tests.Variable(variable).Binding) {
		items = append(items, value.MustName(item))
	}
	slices.Reverse(items)
	return items
}

// soFar returns the result that the running test has if it ends now, for a reason.
func (e *exam) soFar(why string) Step {
	r := Result{Test: e.result.Test, Score: e.result.Score, Failures: []Failure{{Text: why}}}
	return Step{Number: e.number, Result: &r}
}

const died = "its process died, perhaps for want of memory"

func (e *exam) test(number int) Result {
	t, hasChanged := e.tests, e.copier.Watch(&e.work.copies)
	e.number, e.result, e.ifStuck = number, Result{Test: e.list[number]}, e.soFar
	e.report(e.soFar(died))
	clear(e.received)
	var ending error
	attempt := t.NewFunction(value.Nil, "(attempt function timeout)", func(function, timeout Value) Value {
		dice := e.work.Variable("*random-state*")
		defer func(state Value) { dice.Binding = state }(dice.Binding)
		ending = t.attempt(e.ctx, cmp.Or(teaching.Seconds(timeout), e.rules.Timeout), func() {
			t.call(nil, func([]Value) Value {
				dice.Binding = e.work.CallLibrary("make-random-state")
				return value.Nil
			})
			t.Call(function)
		})
		return value.Bool(ending != nil)
	})
	r := &e.result
	err := t.Run(e.ctx, func() {
		for fault := range value.Elements(t.CallLibrary("trial-faults", e.trials[number], attempt.Value())) {
			if fault.IsCons() {
				place := t.Sources.PlaceOf(value.Position(value.Car(fault).KnownFixnum()))
				r.Failures = append(r.Failures, failureAt(place, value.MustString(value.Cdr(fault))))
			}
		}
	})
	if err = cmp.Or(ending, err); err != nil {
		r.Failures = append(r.Failures, e.failureOf(err))
	}
	if printed := e.printed.take(); r.Failures == nil {
		r.Passed, r.Score = true, r.Points
	} else if r.Measures, r.Printed = nil, printed; hasChanged() {
		r.Failures = append(r.Failures, Failure{Text: "The submission changed data that the test gave it. That was a copy, so the test did not see the change."})
	}
	if e.report(Step{Number: number, Result: r}); errors.Is(err, machine.ErrMemory) {
		e.abandon(err)
	}
	return *r
}

func (e *exam) failureOf(err error) Failure {
	var place machine.Place
	if _, isStopped := errors.AsType[*machine.Stopped](err); isStopped && e.rules.Repeatable {
		return Failure{Text: err.Error()}
	} else if failure, _ := machine.KeptCalls(err); failure != nil {
		place = failure.Place
	}
	return failureAt(place, teaching.Explain(err))
}
