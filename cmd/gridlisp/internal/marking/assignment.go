// Package marking runs an assignment's tests on submissions, and words the marks.
//
// The heap limit and the processor's clock belong to a process, so each submission gets a
// process of the command itself (marker.go), which is replaced if it runs out of memory or
// dies. There the assignment is loaded as guarded code (assignment.go), the interpreter is locked
// (lock.go), and the submission is loaded and tested (worker.go) against the clock (clock.go).
package marking

import (
	"context"
	"io"
	"strings"
	"time"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/lisp/teaching"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Rules are what the command line says. A worker has the same one.
type Rules struct {
	// NewInterp makes a restricted interpreter that prints on output.
	NewInterp func(output io.Writer) *machine.Interp
	Timeout   time.Duration // for loading a submission and for each test; zero is none
	// Repeatable leaves out the calls that a stopped submission was in, which differ from run to run.
	Repeatable bool
}

// An Assignment is a file of tests that is known to load.
type Assignment struct {
	File         string
	Folder, Text []byte
	Tests        []Test
	// Shadowed are the library's names that it defines for itself.
	Shadowed []string
}

// A Test is what there is to earn.
type Test struct {
	Name   string
	Points float64
}

// An exam is an interpreter with an assignment in it.
type exam struct {
	*machine.Interp
	trials []value.Value
	clock  clock
}

// Examine loads the assignment once, to find its tests. What it prints goes to output.
func (a *Assignment) Examine(ctx context.Context, rules Rules, output io.Writer) error {
	printed := new(excerpt)
	e, err := a.load(ctx, rules, printed)
	// It may have failed only because one of its functions has a library's name.
	for name := range value.Elements(e.Variable("*user-strategies*").Binding) {
		if e.MeaningIn(e.Symbol(name), "strategy", true).IsTrue() {
			a.Shadowed = append(a.Shadowed, value.SymbolName(name))
		}
	}
	if e.eachDefinition(func(s *value.Symbol) {
		if e.isLibrarys(s) && s.Is(value.Overridden) {
			a.Shadowed = append(a.Shadowed, s.Name)
		}
	}); a.Shadowed != nil {
		printed.take()
		e, err = a.load(ctx, rules, printed)
	}
	if io.WriteString(output, machine.Visible(printed.take())); err != nil {
		return err
	}
	return e.Run(ctx, func() {
		for _, trial := range e.trials {
			name := strings.ToLower(value.SymbolName(e.CallLibrary("trial-name", trial)))
			a.Tests = append(a.Tests, Test{name, numbers.ToFloat64(e.CallLibrary("trial-points", trial))})
		}
	})
}

func (a *Assignment) load(ctx context.Context, rules Rules, output io.Writer) (*exam, error) {
	const leastTime = 10 * time.Second // a short limit is meant for the submissions
	e := &exam{Interp: rules.NewInterp(output)}
	e.Config.Root = string(a.Folder)
	if rules.Timeout > 0 {
		var stop func()
		ctx, stop = e.clock.limit(ctx, max(rules.Timeout, leastTime), nil)
		defer stop()
	}
	return e, streams.Run(ctx, e.Interp, func() {
		e.removeChance()
		if a.Shadowed != nil {
			e.CallLibrary("shadow", value.ListOf(a.Shadowed, value.String))
		}
		syntax.LoadText(e.Interp, a.File, e.Config.Encoding.Decode(a.Text))
		e.trials = value.Slice(e.CallLibrary("%checked-trials"))
	})
}

// removeChance takes away what would make one run differ from the next: fresh random states, and time spent asleep off the clock.
func (e *exam) removeChance() {
	copyState, sleep := e.LibraryFunction("make-random-state"), e.LibraryFunction("sleep")
	states := 0
	e.Define("(make-random-state &optional state)", "", func(state value.Value) value.Value {
		if state != value.T {
			return e.Call(copyState, state.Or(value.Nil))
		}
		states++
		return e.CallLibrary("%seeded-random-state", value.Fixnum(states))
	})
	e.Define("(sleep seconds)", "", func(seconds value.Value) value.Value {
		if numbers.IsReal(seconds) {
			e.clock.sleeps(teaching.Seconds(seconds))
		}
		return e.Call(sleep, seconds)
	})
}

func (e *exam) isLibrarys(s *value.Symbol) bool {
	return s.Home == e.Packages.Lisp || s.Home == e.Packages.Library
}

// eachDefinition visits the symbols that the user's code has defined something for.
func (e *exam) eachDefinition(visit func(*value.Symbol)) {
	var found []*value.Symbol
	for _, p := range e.Packages.All {
		for _, table := range []map[string]*value.Symbol{p.Internal, p.External} {
			for _, s := range table {
				if s.Home == p && (s.Is(value.Overridden|value.UserVariable) || !e.isLibrarys(s) && s.Meanings != nil) {
					found = append(found, s)
				}
			}
		}
	}
	for _, s := range found {
		visit(s)
	}
}
