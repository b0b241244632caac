package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

// converse reads and evaluates entries until the input ends, and goes on after an error.
// Piped input gets no prompt, and an interrupt ends it.
func (s *sitting) converse(d session.Dialogue) error {
	s.choosePausing(true)
	s.openConsole()
	for more := true; more && (d.Finished == nil || !d.Finished()); {
		text, err := s.readEntry(d)
		if more = err == nil || errors.Is(err, errInterrupted); err == nil || err == io.EOF {
			err = s.Enter(text, d)
		}
		if endsSession(err) && (s.console == nil || !errors.Is(err, errInterrupted)) {
			s.freshLine()
			return err
		}
		s.Complain(err)
	}
	return nil
}

// readEntry reads whole forms. At the end of the input it returns what is left, and io.EOF.
func (s *sitting) readEntry(d session.Dialogue) (text string, err error) {
	prompt := ""
	if s.console != nil {
		prompt = "> "
		s.Complain(s.Do(func() { prompt = s.Prompt(d) }))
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

// Complain reports an error, if there is one, on a line of its own.
func (s *sitting) Complain(err error) {
	if err == nil {
		return
	}
	if errors.Is(err, errInterrupted) && s.console != nil {
		s.console.noteInterrupt()
	}
	s.freshLine()
	report(err)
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
