package marking

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/examples"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// loading is the state of the submission's side while files are loaded into it.
type loading struct {
	starters map[string][]byte        // by their names without a folder
	given    *value.Table             // their forms, which stay the teacher's wherever they are copied
	shared   map[string]*value.Symbol // the names in what the submission was given

	loadCtx     context.Context
	stopLoading context.CancelCauseFunc
	started     time.Duration
	skipped     []Failure
	visited     []*value.Package
	hasQuit     bool
	isLoaded    bool
}

// ReadFile and Open give LOAD the starter files, and the built-in examples that hold no answers.
func (l *loading) ReadFile(name string) ([]byte, error) {
	if text, ok := l.starters[filepath.Base(name)]; ok {
		return text, nil
	} else if name == "flow-grid-examples.lisp" || strings.HasPrefix(name, "maps/") {
		return examples.Files.ReadFile(name)
	}
	return nil, fs.ErrNotExist
}

func (l *loading) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

func (e *exam) loadStarters() {
	w := e.work
	e.starters, e.given = map[string][]byte{}, value.NewTable(value.TestEqual)
	compile.For(w.Interp).Reviewer = func(form Value, at value.Position) Value {
		if e.given.Put(form, value.T); startsWith(form, "DEFUN", "DEFMACRO") {
			delete(e.kept, w.Brief(value.Car(value.Cdr(form))))
		}
		return e.evaluate(form, at)
	}
	syntax.SetFallback(w.Interp, examples.Files)
	for _, file := range e.strings("*starters*") {
		name, data := syntax.Find(w.Interp, file)
		e.starters[filepath.Base(name)] = []byte(w.Config.Encoding.Decode(data))
		syntax.Load(w.Interp, name)
	}
}

// definerOf returns the name of the operator of a form that has arguments.
func definerOf(form Value) string {
	if form.IsCons() && value.Car(form).IsSymbol() && value.Cdr(form).IsCons() {
		return value.SymbolName(value.Car(form))
	}
	return ""
}

func startsWith(form Value, operators ...string) bool {
	return slices.Contains(operators, definerOf(form))
}

func (e *exam) evaluate(form Value, at value.Position) Value {
	if e.given.Len() > 0 {
		if _, isGiven := e.given.Get(form); isGiven {
			e.trust(form, true)
		}
	}
	return e.work.Primary(e.work.CallAt(at, func() Value { return compile.For(e.work.Interp).Eval(form) }))
}

// loadSubmission goes on after any form that fails, in the file itself or in one that it loads.
func (e *exam) loadSubmission(source Source, skipped []Failure) {
	w, file, text := e.work, string(source.File), e.work.Config.Encoding.Decode(source.Text)
	if w.Config.Root, w.Config.AllowRead = string(source.Folder), nil; strings.HasPrefix(file, w.Config.Root) {
		w.Config.Root, w.Config.AllowRead = filepath.Dir(file), []string{w.Config.Root}
	}
	e.loadCtx, e.stopLoading = context.WithCancelCause(e.ctx)
	e.started, e.skipped = e.clock.now(), skipped
	e.shared, e.visited = maps.Clone(w.Packages.User.Internal), slices.Clone(w.Packages.All)
	compile.For(w.Interp).Reviewer = e.loadForm
	syntax.SetFormReader(w.Interp, e.readOn)
	e.try(machine.Place{File: file}, e.rules.Timeout, func() { syntax.LoadText(w.Interp, file, text) })
	syntax.SetFormReader(w.Interp, syntax.Forms)
	compile.For(w.Interp).Reviewer, e.isLoaded = nil, true
	clear(w.classes)
	clear(e.tests.classes)
	for _, s := range []*side{e.tests, w} {
		s.Variable("*package*").Binding = value.Of(s.working)
	}
	if err := e.tests.setUp(e.adopt); err != nil && e.ctx.Err() == nil {
		e.report(Step{Fault: new(e.failureOf(err))})
	}
	if e.ctx.Err() == nil {
		e.report(Step{Printed: e.printed.take()})
	}
}

// readOn is syntax.Forms, but after text that cannot be read it goes on from the next line that looks like the start of a form.
func (e *exam) readOn(in *machine.Interp, file, text string) iter.Seq2[Value, value.Position] {
	isStart := func(line string) bool {
		return strings.HasPrefix(line, "(") || strings.HasPrefix(strings.TrimSpace(line), "(def")
	}
	return func(yield func(Value, value.Position) bool) {
		for lines, line := strings.SplitAfter(text, "\n"), 0; line < len(lines); {
			rest := syntax.Forms(in, file, strings.Repeat("\n", line)+strings.Join(lines[line:], ""))
			failure := machine.ErrorOf(in, func() {
				rest(func(form Value, at value.Position) bool {
					line = max(line, at.Line()-1)
					return yield(form, at)
				})
			})
			if failure == nil {
				return
			}
			e.report(Step{Fault: new(e.failureOf(failure))})
			if line++; failure.Place.File == file {
				line = max(line, failure.Place.Line)
			}
			for line < len(lines) && !isStart(lines[line]) {
				line++
			}
		}
	}
}

// loadForm gives each form the whole time limit, until several have used it up.
func (e *exam) loadForm(form Value, at value.Position) (result Value) {
	const slowAfterLimits, mostLimits, leastTime = 3, 10, 50 * time.Millisecond
	w, limit := e.work, e.rules.Timeout
	place := machine.Place{File: w.Sources.SourceOf(at).Name, Line: at.Line(), Column: at.Column()}
	if used := e.clock.now() - e.started; limit > 0 && used > mostLimits*max(limit, time.Second) {
		e.stopLoading(fmt.Errorf("loading it took more than %d times the time limit", mostLimits))
	} else if limit > 0 && used > slowAfterLimits*limit {
		limit = max(limit/100, min(limit, leastTime))
	}
	// What follows a (quit) may be drafts, which must not replace what came before it.
	if isDraft := e.hasQuit && startsWith(form, "DEFUN") && w.owns(value.Car(value.Cdr(form))); !isDraft {
		e.try(place, limit, func() { result = e.evaluate(form, at) })
	}
	if e.loadCtx.Err() != nil {
		w.StopIfCancelled()
	}
	e.notePackage(form, result)
	return result
}

// try evaluates the form at a place, unless that has been too costly before, and reports its fault.
func (e *exam) try(place machine.Place, limit time.Duration, body func()) {
	because := func(why string) *Failure {
		return new(failureAt(place, (&machine.Error{Message: why, Place: place}).Error()))
	}
	if slices.ContainsFunc(e.skipped, func(f Failure) bool { return f == Failure{place.File, place.Line, place.Column, f.Text} }) {
		return
	}
	e.ifStuck = func(why string) Step { return Step{Risk: because(why)} }
	e.report(e.ifStuck(died))
	err := e.work.attempt(e.loadCtx, limit, body)
	failure, isError := errors.AsType[*machine.Error](err)
	_, isStopped := errors.AsType[*machine.Stopped](err)
	switch {
	case e.ctx.Err() != nil || isStopped && e.loadCtx.Err() != nil && place.Line > 0:
		// The form that led to it is not to blame.
	case isError:
		e.reword(failure)
		e.report(Step{Fault: new(e.failureOf(failure))})
	case isStopped:
		e.report(Step{Fault: because(err.Error()), IsCostly: true})
		if errors.Is(err, machine.ErrMemory) {
			e.abandon(err)
		}
	case err != nil:
		e.hasQuit = true
	}
}

// notePackage lets a package of the submission's see what it was given. The one in which it has
// last defined something that the tests mention is its working package.
func (e *exam) notePackage(form, defined Value) {
	p := e.work.currentPackage()
	if !slices.Contains(e.visited, p) {
		e.visited = append(e.visited, p)
		for name, s := range e.shared {
			if found, _ := p.Find(name); found == nil {
				p.Internal[name] = s
			}
		}
	}
	s, isName := defined.AsSymbol()
	if _, isGiven := e.given.Get(form); !isName || isGiven || definerOf(form) == "DEFTEST" || !strings.HasPrefix(definerOf(form), "DEF") {
		return
	}
	if e.tests.find(s.Name, func(theirs *value.Symbol) bool {
		return !theirs.Is(value.Overridden) || slices.Contains(e.expected, s.Name)
	}) != nil {
		e.work.working = p
	}
}
