package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/examples"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

// newInterp returns a complete interpreter that can load the built-in examples.
func newInterp(config machine.Config) *machine.Interp {
	in := prelude.New(config)
	syntax.SetFallback(in, examples.Files)
	return in
}

// A step is a file to load, or forms to evaluate and print.
type step struct{ file, forms string }

// A session is the interpreter of scripts and the prompt.
type session struct {
	*machine.Interp
	entries int // how many have been read at the prompt
	// console is nil until a prompt has been shown at a terminal.
	console *console
	// interrupt stops what is running, as Ctrl-C does.
	interrupt context.CancelCauseFunc
}

func newSession(l *limits, args []string) *session {
	return &session{Interp: newInterp(machine.Config{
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
		if len(steps) == 0 {
			greet()
		}
		return s.converse(dialogue{})
	case err != nil:
		return exitWith(exitFailed)
	}
	return nil
}

// end closes the files that were left open by a session that ended with err.
func (s *session) end(err error) error {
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

// do runs body, which Ctrl-C can stop, and writes out what it has printed.
func (s *session) do(body func()) error {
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
