package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gridlisp/builtins/streams"
	"gridlisp/builtins/syntax"
	"gridlisp/examples"
	"gridlisp/interp"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
	"gridlisp/prelude"
)

// newInterp returns a complete interpreter that can load the built-in examples.
func newInterp(config interp.Config) *interp.Interp {
	in := prelude.New(config)
	syntax.SetFallback(in, examples.Files)
	return in
}

// A step is a file to load, or forms to evaluate and print.
type step struct{ file, forms string }

// A session is the interpreter of scripts and the prompt.
type session struct {
	*interp.Interp
	entries int // how many have been read at the prompt
}

func newSession(l *limits, args []string) *session {
	return &session{Interp: newInterp(interp.Config{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Args: args, MaxMemory: int64(l.maxMemory), Restricted: l.safe,
	})}
}

// run takes the steps until one fails, and then prompts if asked to.
func (s *session) run(steps []step, prompt bool) error {
	err := s.do(func() {
		for _, step := range steps {
			if step.file != "" {
				loadFile(s.Interp, step.file)
			} else {
				s.evaluate("-e", step.forms)
			}
		}
	})
	if endsSession(err) {
		return err
	}
	if err != nil {
		report(err)
	}
	switch {
	case prompt:
		return s.prompt()
	case err != nil:
		return exitWith(exitFailed)
	}
	return nil
}

// end closes the files that were left open by a session that ended with err.
func (s *session) end(err error) error {
	if exit, quits := errors.AsType[*interp.Exit](err); err != nil && !(quits && exit.Status == exitOK) {
		streams.Abandon(s.Interp)
		return err
	}
	return cmp.Or(streams.Close(s.Interp), err)
}

// endsSession reports whether err is (QUIT), a closed pipe or an interrupt.
func endsSession(err error) bool {
	_, quits := errors.AsType[*interp.Exit](err)
	return quits || errors.Is(err, errInterrupted)
}

// do runs body, which Ctrl-C can stop, and writes out what it has printed.
func (s *session) do(body func()) error {
	ctx, stop := interruptible()
	defer stop()
	return runAndFlush(ctx, s.Interp, body)
}

func runAndFlush(ctx context.Context, in *interp.Interp, body func()) error {
	err := in.Run(ctx, body)
	flushing := streams.Flush(in)
	if exit, quits := errors.AsType[*interp.Exit](err); flushing != nil && (err == nil || quits && exit.Status == exitOK) {
		return flushing
	}
	return err
}

// loadFile loads a file that the command line names. In restricted mode, that file
// may read what lies below its own folder.
func loadFile(in *interp.Interp, file string) {
	if file == "-" {
		text, _ := readLines(in, func(string) bool { return false })
		syntax.LoadText(in, stdinName, text)
		return
	}
	in.Config.Root = filepath.Dir(file)
	syntax.Load(in, file)
}

// evaluate evaluates the forms of a text, which messages call name, and prints each value on a line of its own.
func (s *session) evaluate(name, text string) {
	forms := syntax.NewReader(s.Interp, name, text)
	for form, at, ok := forms.Next(); ok; form, at, ok = forms.Next() {
		s.Variable("-").Binding = form
		results := s.AllValues(s.EvalTopLevel(form, at))
		s.remember("+", form)
		s.remember("/", value.List(results...))
		s.remember("*", value.Car(value.List(results...)))
		for _, result := range results {
			s.CallLibrary("fresh-line")
			s.CallLibrary("%echo", result)
			s.CallLibrary("terpri")
		}
	}
}

// remember shifts a value into a series of variables such as *, ** and ***.
func (s *session) remember(name string, newest value.Value) {
	for length := 1; length <= 3; length++ {
		variable := s.Variable(strings.Repeat(name, length))
		variable.Binding, newest = newest, variable.Binding.Or(value.Nil)
	}
}

// prompt reads and evaluates forms until the input ends.
func (s *session) prompt() error { return s.promptPlainly() }

// promptPlainly reads entries without a line editor, and goes on after an error.
// Piped input gets no prompt, and an interrupt ends it.
func (s *session) promptPlainly() error {
	typed := isTerminal(os.Stdin)
	for more := true; more; {
		if typed {
			fmt.Fprint(os.Stderr, "> ")
		}
		err := s.do(func() {
			more = false // stays so if the input cannot be read
			var text string
			text, more = readLines(s.Interp, isWholeEntry)
			s.evaluateEntry(text)
		})
		if typed && errors.Is(err, errInterrupted) {
			more = true
		} else if endsSession(err) {
			return err
		}
		if err != nil {
			report(err)
		}
	}
	return nil
}

// evaluateEntry evaluates what was typed at the prompt.
func (s *session) evaluateEntry(text string) {
	if strings.TrimSpace(text) != "" {
		s.entries++
		s.evaluate(fmt.Sprintf("<input %d>", s.entries), text)
	}
}

// isWholeEntry reports whether no form is left open. Counting parentheses spares a long form being read again at each line.
func isWholeEntry(text string) bool {
	const long = 4 << 10
	return (len(text) < long || strings.Count(text, "(") <= strings.Count(text, ")")) && !reader.Incomplete(text)
}

// readLines reads standard input, which the program shares, until it has enough or there is no more.
func readLines(in *interp.Interp, enough func(text string) bool) (text string, more bool) {
	input := streams.Input(in, value.T)
	var lines strings.Builder
	for {
		in.Poll()
		char, ok := input.ReadChar()
		if ok {
			lines.WriteRune(char)
		}
		if !ok || char == '\n' && enough(lines.String()) {
			return reader.Decode([]byte(lines.String())), ok
		}
	}
}
