// Package session is an interactive interpreter without a screen: it evaluates entries, and
// tells an editor how to colour, indent and complete them. The terminal and the browser
// are each a [Front] on it. Places in a text are byte offsets.
package session

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"gridlisp/builtins/lisp/lint"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/examples"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
	"gridlisp/prelude"
)

// NewInterp returns a complete interpreter that can load the built-in examples.
func NewInterp(config machine.Config) *machine.Interp {
	in := prelude.New(config)
	syntax.SetFallback(in, examples.Files)
	return in
}

// A Front is where a session meets its user.
type Front interface {
	// Do runs body in a way that the user can interrupt, and writes out what it has printed.
	Do(body func()) error
	// Show presents the values of a form. It is called inside Do.
	Show(results []value.Value)
	// ReportError reports an error, if there is one.
	ReportError(error)
	// ReadEntry waits for the user to type an entry to the debugger. It is called inside
	// Do, with the program paused, and first writes out what that has printed.
	// The error is io.EOF when no more will come.
	ReadEntry(prompt string) (string, error)
}

// A Session is an interpreter with a user. Unless they say otherwise, its methods belong inside Front.Do.
type Session struct {
	*machine.Interp
	// Origin is the file and line at which the next entry starts, if it comes from an editor.
	Origin machine.Place

	front    Front
	entries  int // how many there have been
	debugger *debugger

	linter      *lint.Linter // nil unless Warn has been called
	showWarning func(Warning)
}

// New returns a session with a new interpreter.
func New(config machine.Config, front Front) *Session {
	s := &Session{Interp: NewInterp(config), front: front}
	s.debugger = &debugger{Session: s}
	s.Debugger = s.debugger
	return s
}

// Hooks let a command run the prompt in its own way. The zero value is the
// ordinary prompt. The hooks may call Lisp, and may end the prompt with (QUIT).
type Hooks struct {
	// Prompt returns the text that a terminal shows before each entry.
	Prompt func() string
	// Intercept sees each form first, and reports whether it has dealt with it.
	Intercept func(form value.Value) bool
	// Observe sees each form once its values are printed or its error is reported.
	// The form is Missing if the entry could not be read.
	Observe func(form value.Value, values []value.Value, failure *machine.Error)
	// Finished is asked before each entry.
	Finished func() bool
}

// Prompt names the current package, unless it is the usual one.
func (s *Session) Prompt(hooks Hooks) string {
	if hooks.Prompt != nil {
		return hooks.Prompt()
	}
	if p := s.currentPackage(); p != s.Packages.User {
		return strings.ToLower(p.Name) + "> "
	}
	return "> "
}

// Enter evaluates an entry, and shows the hooks any error. It calls Front.Do itself.
func (s *Session) Enter(text string, hooks Hooks) error {
	form := value.Missing
	err := s.front.Do(func() { s.evaluateEntry(text, hooks, &form) })
	if s.debugger.keep(err); errors.Is(err, machine.ErrAborted) {
		return nil
	}
	if _, failed := errors.AsType[*machine.Error](err); failed {
		s.WarnAfterFailure()
	}
	if failure, ok := errors.AsType[*machine.Error](err); ok && hooks.Observe != nil {
		s.front.ReportError(err)
		return s.front.Do(func() { hooks.Observe(form, nil, failure) })
	}
	return err
}

// evaluateEntry evaluates what was typed, and keeps in current the form that it is at.
func (s *Session) evaluateEntry(text string, hooks Hooks, current *value.Value) {
	if strings.TrimSpace(text) == "" {
		return
	}
	next := s.formsOf(text)
	for form, at, ok := next(); ok; form, at, ok = next() {
		if form == s.Keyword("debug") {
			s.debugger.debugLastError()
			continue
		}
		if s.obeyInspector(form, next) || hooks.Intercept != nil && hooks.Intercept(form) {
			continue
		}
		*current = form
		results := s.evaluateForm(form, at)
		s.front.Show(s.Unprinted(results))
		*current = value.Missing
		if hooks.Observe != nil {
			hooks.Observe(form, results, nil)
		}
	}
}

// A formReader returns the next form of an entry and its position, or false at the end.
type formReader func() (value.Value, value.Position, bool)

func (s *Session) formsOf(entry string) formReader {
	s.entries++
	name := cmp.Or(s.Origin.File, fmt.Sprintf("<input %d>", s.entries))
	if slip := infixError(entry); slip != nil {
		panic(slip)
	}
	return syntax.NewReader(s.Interp, name, strings.Repeat("\n", max(s.Origin.Line-1, 0))+entry).Next
}

// Evaluate evaluates the forms of a text, which messages call name, and prints their values.
func (s *Session) Evaluate(name, text string) {
	for form, at := range syntax.Forms(s.Interp, name, text) {
		s.Echo(s.Unprinted(s.evaluateForm(form, at)))
	}
}

func (s *Session) evaluateForm(form value.Value, at value.Position) []value.Value {
	defer s.debugger.endStepping()
	s.Variable("%*printed*").Binding = value.Nil
	return s.remembering(form, func() []value.Value { return s.AllValues(compile.For(s.Interp).EvalTopLevel(form, at)) })
}

// remembering returns the values that evaluate finds for a form, and keeps -, +, / and * up to date.
func (s *Session) remembering(form value.Value, evaluate func() []value.Value) []value.Value {
	s.Variable("-").Binding = form
	results := evaluate()
	s.ShowWarnings()
	s.remember("+", form)
	s.remember("/", value.List(results...))
	s.remember("*", value.Car(value.List(results...)))
	return results
}

// Unprinted returns the values of the last form, or none if it has printed its value as a table.
func (s *Session) Unprinted(results []value.Value) []value.Value {
	output, printed := s.Variable("*standard-output*").Binding, s.Variable("%*printed*").Binding
	if len(results) == 1 && value.Equal(value.NewCons(output, results[0]), printed) {
		return nil
	}
	return results
}

// Echo prints each value in full, on a line of its own.
func (s *Session) Echo(results []value.Value) {
	for _, result := range results {
		s.CallLibrary("fresh-line")
		s.CallLibrary("%echo", result)
		s.CallLibrary("terpri")
	}
}

// remember shifts a value into a series of variables such as *, ** and ***.
func (s *Session) remember(name string, newest value.Value) {
	for length := 1; length <= 3; length++ {
		variable := s.Variable(strings.Repeat(name, length))
		variable.Binding, newest = newest, variable.Binding.Or(value.Nil)
	}
}

// Depict returns a value drawn or laid out for a screen with that many columns, as whole lines.
func (s *Session) Depict(result value.Value, columns int) string {
	text := s.CallLibrary("%picture-string", result)
	if text.IsNil() {
		text = s.CallLibrary("%prompt-string", result, value.Int(columns))
	}
	return strings.TrimSuffix(value.MustString(text), "\n") + "\n"
}

// CutEntry cuts text after the first line that leaves no form open, so that a
// pasted program goes on after an error as a typed one does.
func CutEntry(text string) (entry, rest string) {
	var lines reader.Lines
	end := 0
	for line := range strings.Lines(text) {
		if end += len(line); lines.Add(line) {
			break
		}
	}
	return text[:end], text[end:]
}
