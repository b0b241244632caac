package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

// A step is a file to load, or forms to evaluate and print.
type step struct{ file, forms string }

// A sitting is the command's front on a session, for scripts and the prompt.
type sitting struct {
	*session.Session
	// console is nil until a prompt has been shown at a terminal.
	console *console
	// interrupt stops what is running, as Ctrl-C does.
	interrupt context.CancelCauseFunc
}

func newSitting(l *limits, args []string) *sitting {
	s := new(sitting)
	s.Session = session.New(machine.Config{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Args: args, MaxMemory: int64(l.maxMemory), Encoding: l.encoding, Restricted: l.safe,
	}, s)
	return s
}

// run takes the steps until one fails, and then prompts if asked to.
func (s *sitting) run(steps []step, prompt bool) error {
	err := s.Do(func() {
		for _, step := range steps {
			if step.file != "" {
				loadFile(s.Interp, step.file)
			} else {
				s.Evaluate("-e", step.forms)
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
		if len(steps) == 0 {
			greet()
		}
		return s.converse(session.Dialogue{})
	case err != nil:
		return exitWith(exitFailed)
	}
	return nil
}

// end closes the files that were left open by a session that ended with err.
func (s *sitting) end(err error) error {
	if exit, quits := errors.AsType[*machine.Exit](err); err != nil && !(quits && exit.Status == exitOK) {
		streams.Abandon(s.Interp)
		return err
	}
	return cmp.Or(streams.Close(s.Interp), err)
}

// endsSession reports whether err is (QUIT), a closed pipe or an interrupt.
func endsSession(err error) bool {
	_, quits := errors.AsType[*machine.Exit](err)
	return quits || errors.Is(err, errInterrupted)
}

// Do runs body, which Ctrl-C can stop, and writes out what it has printed.
func (s *sitting) Do(body func()) error {
	ctx, stop := watchInterrupts(s.console != nil)
	defer stop()
	ctx, s.interrupt = context.WithCancelCause(ctx)
	return streams.Run(ctx, s.Interp, body)
}

// loadFile loads a file that the command line names. In restricted mode, that file
// may read what lies below its own folder.
func loadFile(in *machine.Interp, file string) {
	if file == "-" {
		text, _ := readLines(in, func(string) bool { return false })
		syntax.LoadText(in, stdinName, text)
		return
	}
	in.Config.Root = filepath.Dir(file)
	syntax.Load(in, file)
}
