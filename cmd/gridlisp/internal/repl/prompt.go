package repl

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

// RunPrompt reads and evaluates entries until the input ends, and goes on after an error.
// Piped input gets no prompt, and an interrupt ends it.
func (s *Terminal) RunPrompt(hooks session.Hooks) error {
	s.choosePausing(true)
	s.openConsole()
	for more := true; more && (hooks.Finished == nil || !hooks.Finished()); {
		text, err := s.readForms(hooks)
		if more = err == nil || errors.Is(err, process.ErrInterrupted); err == nil || err == io.EOF {
			err = s.Enter(text, hooks)
		}
		if endsSession(err) && (s.console == nil || !errors.Is(err, process.ErrInterrupted)) {
			s.freshLine()
			return err
		}
		s.ReportError(err)
	}
	return nil
}

// readForms reads whole forms. At the end of the input it returns what is left, and io.EOF.
func (s *Terminal) readForms(hooks session.Hooks) (text string, err error) {
	prompt := ""
	if s.console != nil {
		prompt = "> "
		s.ReportError(s.Do(func() { prompt = s.Prompt(hooks) }))
		if s.console.editor != nil {
			return s.console.readEntry(prompt)
		}
		s.freshLine()
	}
	more := false
	err = s.Do(func() {
		fmt.Fprint(os.Stderr, prompt)
		text, more = readLines(s.Interp, new(reader.Lines).Add)
	})
	if err == nil && !more {
		err = io.EOF
	}
	return text, err
}

// ReportError reports an error, if there is one, on a line of its own.
func (s *Terminal) ReportError(err error) {
	if err == nil {
		return
	}
	if errors.Is(err, process.ErrInterrupted) && s.console != nil {
		s.console.noteInterrupt()
	}
	s.freshLine()
	process.Report(err)
}

// readLines reads standard input, which the program shares, until a line is enough or there is no more.
func readLines(in *machine.Interp, enough func(line string) bool) (text string, more bool) {
	input := streams.ConsoleInput(in)
	var lines strings.Builder
	for start := 0; ; {
		in.Poll()
		char, ok := reader.ReadAny(input)
		if ok {
			reader.WriteAny(&lines, char)
		}
		if !ok || char == '\n' && enough(lines.String()[start:]) {
			return reader.Encoding{}.Decode([]byte(lines.String())), ok
		}
		if char == '\n' {
			start = lines.Len()
		}
	}
}
