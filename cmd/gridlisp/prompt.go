package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// A dialogue lets a command run the prompt in its own way. Its zero value is the
// ordinary prompt. The hooks may call Lisp, and may end the dialogue with (QUIT).
type dialogue struct {
	// prompt returns the text that a terminal shows before each entry.
	prompt func() string
	// intercept sees each form first, and reports whether it has dealt with it.
	intercept func(form value.Value) bool
	// observe sees each form once its values are printed or its error is reported.
	// The form is Missing if the entry could not be read.
	observe func(form value.Value, values []value.Value, failure *machine.Error)
	// finished is asked before each entry.
	finished func() bool
}

// converse reads and evaluates entries until the input ends, and goes on after an error.
// Piped input gets no prompt, and an interrupt ends it.
func (s *session) converse(d dialogue) error {
	s.openConsole()
	for more := true; more && (d.finished == nil || !d.finished()); {
		text, err := s.readEntry(d)
		if more = err == nil || errors.Is(err, errInterrupted); err == nil || err == io.EOF {
			err = s.takeEntry(text, d)
		}
		if endsSession(err) && (s.console == nil || !errors.Is(err, errInterrupted)) {
			s.freshLine()
			return err
		}
		s.complain(err)
	}
	return nil
}

// readEntry reads whole forms. At the end of the input it returns what is left, and io.EOF.
func (s *session) readEntry(d dialogue) (text string, err error) {
	prompt := ""
	if s.console != nil {
		prompt = "> "
		s.complain(s.do(func() { prompt = s.promptText(d) }))
		if s.console.editor != nil {
			return s.console.readEntry(prompt)
		}
		s.freshLine()
	}
	more := false
	err = s.do(func() {
		fmt.Fprint(os.Stderr, prompt)
		text, more = readLines(s.Interp, new(reader.Lines).Add)
	})
	if err == nil && !more {
		err = io.EOF
	}
	return text, err
}

// promptText names the current package, unless it is the usual one.
func (s *session) promptText(d dialogue) string {
	if d.prompt != nil {
		return d.prompt()
	}
	if p := s.currentPackage(); p != s.Packages.User {
		return strings.ToLower(p.Name) + "> "
	}
	return "> "
}

// takeEntry evaluates an entry, and shows the dialogue any error.
func (s *session) takeEntry(text string, d dialogue) error {
	form := value.Missing
	err := s.do(func() { s.evaluateEntry(text, d, &form) })
	if failure, ok := errors.AsType[*machine.Error](err); ok && d.observe != nil {
		s.complain(err)
		return s.do(func() { d.observe(form, nil, failure) })
	}
	return err
}

// complain reports an error, if there is one, on a line of its own.
func (s *session) complain(err error) {
	if err == nil {
		return
	}
	if errors.Is(err, errInterrupted) && s.console != nil {
		s.console.noteInterrupt()
	}
	s.freshLine()
	report(err)
}

// evaluateEntry evaluates what was typed, and keeps in current the form that it is at.
func (s *session) evaluateEntry(text string, d dialogue, current *value.Value) {
	if strings.TrimSpace(text) == "" {
		return
	}
	s.entries++
	forms := syntax.NewReader(s.Interp, fmt.Sprintf("<input %d>", s.entries), text)
	for form, at, ok := forms.Next(); ok; form, at, ok = forms.Next() {
		if d.intercept != nil && d.intercept(form) {
			continue
		}
		*current = form
		results := s.evaluateForm(form, at)
		s.show(results)
		*current = value.Missing
		if d.observe != nil {
			d.observe(form, results, nil)
		}
	}
}

// evaluate evaluates the forms of a text, which messages call name, and prints their values.
func (s *session) evaluate(name, text string) {
	forms := syntax.NewReader(s.Interp, name, text)
	for form, at, ok := forms.Next(); ok; form, at, ok = forms.Next() {
		s.echo(s.evaluateForm(form, at))
	}
}

// evaluateForm returns the values of a form, and keeps -, +, / and * up to date.
func (s *session) evaluateForm(form value.Value, at value.Position) []value.Value {
	s.Variable("-").Binding = form
	results := s.AllValues(compile.For(s.Interp).EvalTopLevel(form, at))
	s.remember("+", form)
	s.remember("/", value.List(results...))
	s.remember("*", value.Car(value.List(results...)))
	return results
}

// echo prints each value in full, on a line of its own.
func (s *session) echo(results []value.Value) {
	for _, result := range results {
		s.CallLibrary("fresh-line")
		s.CallLibrary("%echo", result)
		s.CallLibrary("terpri")
	}
}

// remember shifts a value into a series of variables such as *, ** and ***.
func (s *session) remember(name string, newest value.Value) {
	for length := 1; length <= 3; length++ {
		variable := s.Variable(strings.Repeat(name, length))
		variable.Binding, newest = newest, variable.Binding.Or(value.Nil)
	}
}

// readLines reads standard input, which the program shares, until a line is enough or there is no more.
func readLines(in *machine.Interp, enough func(line string) bool) (text string, more bool) {
	input := streams.ConsoleInput(in)
	var lines strings.Builder
	for start := 0; ; {
		in.Poll()
		char, ok := input.ReadChar()
		if ok {
			lines.WriteRune(char)
		}
		if !ok || char == '\n' && enough(lines.String()[start:]) {
			return reader.Decode([]byte(lines.String())), ok
		}
		if char == '\n' {
			start = lines.Len()
		}
	}
}
