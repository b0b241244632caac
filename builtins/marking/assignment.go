// Package marking runs an assignment's tests on submissions, and words the marks.
//
// The tests and the submission have an interpreter each (exam.go), and only copies and stand-ins cross between
// them (bridge.go). The submission's is readied (restrict.go), and loaded a form at a time (loading.go). What is
// easier to say in Lisp is in prelude/teaching/marking.lisp.
//
// Nothing here starts a process, so the prompt and the browser use it as it is. The marker reports each step
// before it takes it (marks.go), so the command can have a process do the work, and carry on if that dies.
package marking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// The limits, unless the user gives others.
const (
	DefaultTimeout = 10 * time.Second
	DefaultMemory  = 1 << 30
)

// Rules say how to mark.
type Rules struct {
	New     binding.Sandbox
	Config  machine.Config // for the limit on memory, the encoding, the features, and what else the tests may read
	Timeout time.Duration  // for each form of a submission, and each test; zero is none
	Only    []string       // the names of the tests to run, if not all
	// Repeatable leaves out where a stopped submission had got to, which differs from run to run.
	Repeatable bool
	// Delegate, if set, has Work done elsewhere. It may end at any step.
	Delegate func(ctx context.Context, j *Job, report func(Step)) error
	// GiveUp, if set, ends the process when work goes on long after its time is up.
	GiveUp func()
}

// RulesFor returns the usual rules, for marking from within an interpreter.
func RulesFor(in *machine.Interp) Rules {
	rules := Rules{New: machine.State[binding.Loader](in).Sandbox, Config: in.Config, Timeout: DefaultTimeout}
	rules.Config.MaxMemory = min(in.Config.MaxMemory, machine.HeapBytes()+DefaultMemory)
	return rules
}

// A Source is a Lisp file, and the folder that it may read. They are bytes, since JSON would mend a name that is not UTF-8.
type Source struct{ File, Folder, Text []byte }

// An Assignment is a file of tests that is fit to mark with.
type Assignment struct {
	EmptyScore float64 // what SCORE gives even to an empty submission
	Tests      []Test
	Starters   []string // the files' full names
	// Measures are the names that the tests give to MEASURE. An empty one stands for any that is computed.
	Measures []string
	// IsDeclared says that it gives :POINTS, or uses something else that only an assignment has.
	IsDeclared bool
	Printed    string // while it loaded

	source Source
	rules  Rules
}

// A Test is a task, and what there is to earn by it.
type Test struct {
	Name, Doc string
	Points    float64
	IsHidden  bool
}

func (t Test) isCalled(name string) bool { return strings.EqualFold(t.Name, name) }

// Examine loads an assignment, and tries it on an empty submission. With an error comes as much as was found out.
func Examine(ctx context.Context, rules Rules, source Source) (*Assignment, error) {
	a, e := &Assignment{source: source, rules: rules}, newExam(ctx, rules, func(Step) {})
	err := e.loadAssignment(source)
	a.IsDeclared = e.tests.Variable("*assignment-p*").Binding.IsTrue()
	if a.Tests, a.Printed = e.list, e.printed.take(); err == nil {
		err = a.examine(e)
	}
	if failure, ok := errors.AsType[*machine.Error](err); err != nil && (!ok || failure.Place.Line == 0) {
		err = fmt.Errorf("%s: %s", source.File, e.failureOf(err).Text)
	}
	return a, cmp.Or(context.Cause(ctx), err)
}

func (a *Assignment) examine(e *exam) error {
	a.Starters, a.Measures = e.strings("*starters*"), e.strings("*measures*")
	for _, name := range a.rules.Only {
		if !slices.ContainsFunc(a.Tests, func(t Test) bool { return t.isCalled(name) }) {
			return fmt.Errorf("there is no test called %s", name)
		}
	}
	e.loadSubmission(Source{Folder: []byte(os.DevNull)}, nil)
	for i, test := range a.Tests {
		r := e.test(i)
		if a.EmptyScore += r.Score; r.Passed {
			return fmt.Errorf("an empty submission passes the test %s; if it is to try the submission's "+
				"function and the library or the assignment has one of that name, say so with (expect 'name)", test.Name)
		}
	}
	return nil
}

// Mark runs the tests on a file or a folder. An error is no fault of the submission's, and leaves it without marks.
func (a *Assignment) Mark(ctx context.Context, submission string) (*Marks, error) {
	const mostRestarts = 10 // for the sake of loading
	if _, err := os.Stat(submission); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", submission, errors.Unwrap(err))
	}
	m := &Marks{Submission: submission}
	for _, test := range a.Tests {
		m.Results = append(m.Results, Result{Test: test, Failures: []Failure{{Text: "it was not run"}}})
	}
	source, err := a.read(submission)
	if err != nil {
		m.Faults = []Failure{{Text: err.Error()}}
		return m, nil
	}
	work := a.rules.Delegate
	if work == nil {
		work = a.rules.Work
	}
	for restarts := 0; m.testsLeft() != nil && restarts < mostRestarts; {
		j := &Job{Assignment: a.source, Submission: source, Tests: m.testsLeft(), Skipped: m.skipped}
		if err := cmp.Or(work(ctx, j, m.take), context.Cause(ctx)); err != nil {
			return nil, fmt.Errorf("cannot mark %s: %w", submission, err)
		}
		if m.take(Step{Fault: m.risk, IsCostly: true}); len(m.testsLeft()) == len(j.Tests) {
			restarts++
		}
	}
	return m, nil
}

// A Job is the part of a submission's marking that is left to do.
type Job struct {
	Assignment, Submission Source
	Tests                  []int     // by their numbers
	Skipped                []Failure // of the forms that ran out of time or memory
}

// Work does a job in fresh interpreters, until it is done or the memory runs out.
func (r Rules) Work(ctx context.Context, j *Job, report func(Step)) error {
	e := newExam(ctx, r, report)
	if err := e.loadAssignment(j.Assignment); err != nil {
		return errors.New("the assignment did not load this time:\n" + e.failureOf(err).Text)
	}
	e.printed.take()
	e.loadSubmission(j.Submission, j.Skipped)
	for _, i := range j.Tests {
		if e.ctx.Err() == nil {
			e.test(i)
		}
	}
	return nil
}

func (a *Assignment) read(submission string) (Source, error) {
	file, folder := submission, os.DevNull
	if info, _ := os.Stat(submission); info != nil && info.IsDir() {
		mains := a.mainFiles(submission)
		if len(mains) != 1 {
			return Source{}, fmt.Errorf("%s needs one main.lisp, or else just one Lisp file, but has %s",
				submission, cmp.Or(strings.Join(mains, " and "), "none"))
		}
		file, folder = filepath.Join(submission, mains[0]), submission
	} else if info != nil && !info.Mode().IsRegular() {
		return Source{}, fmt.Errorf("cannot read %s: it is no ordinary file", submission)
	}
	text, err := streams.ReadFile(machine.New(machine.Config{Restricted: file != submission, Root: folder}), file)
	return Source{[]byte(file), []byte(folder), text}, err
}

// mainFiles returns the files of a folder that have the best claim to be the submission.
func (a *Assignment) mainFiles(folder string) []string {
	const ownRank, givenRank = 1 << 20, 1 << 21 // a main.lisp has its depth for a rank
	ranked, given := map[int][]string{}, append([]string{string(a.source.File)}, a.Starters...)
	best := givenRank
	fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		base, rank := filepath.Base(name), ownRank
		isLisp := slices.Contains([]string{".lisp", ".lsp", ".cl"}, strings.ToLower(filepath.Ext(base)))
		if strings.EqualFold(base, "main.lisp") {
			rank = strings.Count(name, "/")
		} else if slices.ContainsFunc(given, func(file string) bool { return filepath.Base(file) == base }) {
			rank = givenRank
		}
		if isHidden := strings.Contains("/"+name, "/."); err == nil && isLisp && !entry.IsDir() && !isHidden {
			ranked[rank], best = append(ranked[rank], name), min(best, rank)
		}
		return nil
	})
	return ranked[best]
}
