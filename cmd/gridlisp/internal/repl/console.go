package repl

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/system"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/terminal"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// A console joins a session to the terminal that its user types at.
type console struct {
	session *Terminal
	editor  *terminal.Editor // nil if the terminal is dumb, or the output goes elsewhere
	answer  strings.Reader   // the rest of a line that the program has asked for
	pasted  string           // the forms of a paste that have yet to be evaluated
	// byKey says that the editor took the last Ctrl-C, so that the terminal has not echoed it.
	byKey bool
}

func greet() {
	if process.IsTerminal(os.Stdin) && process.IsTerminal(os.Stdout) {
		fmt.Printf("Welcome to gridlisp %s. Try (+ 1 2), or (help) for ideas.\n", system.Version)
	}
	if terminal.CanEdit(os.Stdin, os.Stdout) {
		fmt.Println("Tab completes a name, Up recalls a form, Ctrl-D leaves.")
	}
}

// openConsole sets the session's console, if its input is a terminal.
func (s *Terminal) openConsole() {
	if s.console != nil || !process.IsTerminal(os.Stdin) {
		return
	}
	// A Ctrl-C between two evaluations must not end the process.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	s.console = &console{session: s}
	s.freshLine()
	config := terminal.Config{In: os.Stdin, Out: os.Stdout, Color: process.WantsColor(os.Stdout), Complete: s.Complete}
	if folder, err := process.StateFolder(); err == nil {
		config.HistoryFile = filepath.Join(folder, "history")
	}
	if editor, err := terminal.Open(config); err == nil {
		s.console.editor = editor
		streams.SetEditor(s.Interp, s.console)
	}
}

// readEntry reads with the editor, where Ctrl-C drops the entry and Ctrl-D ends the input.
func (c *console) readEntry(prompt string) (string, error) {
	c.answer.Reset("")
	streams.SetEditor(c.session.Interp, c) // the program's unread input is not the next one's
	if c.pasted == "" {
		text, err := c.editor.ReadEntry(process.Lifetime, prompt)
		streams.ResetColumn(c.session.Interp)
		if errors.Is(err, terminal.ErrInterrupt) {
			return "", nil
		} else if err != nil {
			return "", err
		}
		c.pasted = text + "\n"
	}
	var entry string
	entry, c.pasted = session.CutEntry(c.pasted)
	return entry, nil
}

// ReadEntry reads for the debugger. Only a terminal is shown the prompt.
func (s *Terminal) ReadEntry(prompt string) (string, error) {
	streams.Flush(s.Interp)
	if s.openConsole(); s.console != nil && s.console.editor != nil {
		return s.console.readEntry(prompt)
	} else if s.console != nil {
		s.freshLine()
		fmt.Fprint(os.Stderr, prompt)
	}
	text, more := readLines(s.Interp, new(reader.Lines).Add)
	if !more && text == "" {
		return "", io.EOF
	}
	return text, nil
}

// Read gives the running program a line from the editor.
func (c *console) Read(into []byte) (int, error) {
	for s := c.session; c.answer.Len() == 0; {
		line, err := c.editor.ReadLine(s.Context())
		streams.ResetColumn(s.Interp)
		switch {
		case err == nil:
			c.answer.Reset(line + "\n")
		case errors.Is(err, terminal.ErrInterrupt):
			c.byKey = true
			s.interrupt(process.ErrInterrupted)
			fallthrough
		case s.Context().Err() != nil:
			s.StopIfCancelled()
			return 0, io.EOF // to a clean-up form, which may go on for a moment
		default:
			return 0, err
		}
	}
	return c.answer.Read(into)
}

func (c *console) Ready() bool           { return c.answer.Len() > 0 || c.editor.Ready() }
func (c *console) Printed(output []byte) { c.editor.Printed(output) }

// noteInterrupt takes account of a Ctrl-C that has stopped the program.
func (c *console) noteInterrupt() {
	if c.editor == nil {
		fmt.Fprintln(os.Stderr)
		streams.ResetColumn(c.session.Interp)
		return
	}
	if !c.byKey {
		c.editor.Printed([]byte("^C"))
	}
	c.byKey, c.pasted = false, ""
	c.editor.DropTypeAhead()
}

// freshLine ends an unfinished line of output at the terminal.
func (s *Terminal) freshLine() {
	switch {
	case s.console == nil || !process.IsTerminal(os.Stdout):
		return
	case s.console.editor != nil:
		s.console.editor.FreshLine()
	case streams.Console(s.Interp).Column() > 0:
		fmt.Println()
	}
	streams.ResetColumn(s.Interp)
}

// Show prints the values of an entry. At a terminal they are laid out to fit, or drawn.
func (s *Terminal) Show(results []value.Value) {
	if s.console == nil || !process.IsTerminal(os.Stdout) {
		s.Echo(results)
		return
	}
	for _, result := range results {
		text := s.Depict(result, terminal.Width(os.Stdout)-1)
		streams.Flush(s.Interp)
		s.freshLine()
		streams.Console(s.Interp).WriteString(text)
	}
}
