package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/lisp/teaching"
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
	timeout   timeLimit
	tools     tools
	within    context.Context // ends when the work in hand must
}

func newSitting(l *limits, args []string) *sitting {
	s, config := &sitting{within: lifetime}, l.config(os.Stdin, os.Stdout)
	config.Args = args
	s.Session = session.New(config, s)
	s.choosePausing(false)
	lastRites.Store(new(func() {
		streams.Abandon(s.Interp)
		streams.Flush(s.Interp)
	}))
	return s
}

// timed holds some work to the sitting's time limit.
func (s *sitting) timed(work func() error) error {
	if s.timeout == 0 {
		return work()
	}
	limit := time.Duration(s.timeout)
	ctx, cancel := context.WithTimeoutCause(lifetime, limit, teaching.OutOfTime(limit))
	if s.console == nil { // at a prompt there are definitions to lose
		defer time.AfterFunc(limit+patience, func() { giveUp(context.Cause(ctx), exitFailed) }).Stop()
	}
	defer func() { s.within = lifetime; cancel() }()
	s.within = ctx
	return work()
}

// Enter evaluates an entry, which has a time limit of its own.
func (s *sitting) Enter(text string, d session.Dialogue) error {
	return s.timed(func() error { return s.Session.Enter(text, d) })
}

// run takes the steps until one fails, and then prompts if asked to.
func (s *sitting) run(steps []step, prompt bool) error {
	if s.choosePausing(prompt); prompt {
		s.warnAtTerminal()
	}
	err := s.timed(func() error { return s.Do(func() { s.take(steps); s.ShowWarnings() }) })
	if endsSession(err) {
		return err
	}
	if err != nil {
		s.WarnAfterFailure()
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

func (s *sitting) take(steps []step) {
	if len(steps) == 0 {
		return
	}
	s.profiled(func() {
		for _, step := range steps {
			if step.file != "" {
				loadFile(s.Interp, step.file)
			} else {
				s.Evaluate("-e", step.forms)
			}
		}
	})
}

// end closes the files that were left open by a session that ended with err.
func (s *sitting) end(err error) error {
	if exit, quits := errors.AsType[*machine.Exit](err); err != nil && !(quits && exit.Status == exitOK) {
		streams.Abandon(s.Interp)
		return err
	}
	if closing := streams.Close(s.Interp); closing != nil {
		report(closing)
		return exitWith(exitFailed)
	}
	return err
}

// endsSession reports whether err is (QUIT), a closed pipe or a signal.
func endsSession(err error) bool {
	_, quits := errors.AsType[*machine.Exit](err)
	return quits || errors.Is(err, errInterrupted) || err != nil && lifetime.Err() != nil
}

// Do runs body, which Ctrl-C can stop, and writes out what it has printed.
func (s *sitting) Do(body func()) error {
	ctx, stop := watchInterrupts(s.within, s.console != nil, s.Interrupt)
	defer stop()
	ctx, s.interrupt = context.WithCancelCause(ctx)
	return streams.Run(ctx, s.Interp, body)
}

// loadFile loads a file that the command line names. In restricted mode, that file
// may read what lies below its own folder.
func loadFile(in *machine.Interp, file string) {
	if file == "-" {
		text, _ := readLines(in, func(string) bool { return false })
		in.Config.Root = os.DevNull
		syntax.LoadText(in, stdinName, text)
		return
	}
	name, data := findNamed(in, file)
	in.Config.Root = folderOf(name)
	syntax.LoadText(in, name, in.Config.Encoding.Decode(data))
}

// findNamed reads a file with the user's own rights, since the user has named it.
func findNamed(in *machine.Interp, file string) (name string, data []byte) {
	defer func(was bool) { in.Config.Restricted = was }(in.Config.Restricted)
	in.Config.Restricted = false
	return syntax.Find(in, file)
}

// folderOf returns the folder that a file really lies in. A pipe or a built-in example has none.
func folderOf(file string) string {
	real, _ := filepath.EvalSymlinks(file)
	if info, err := os.Stat(real); err != nil || !info.Mode().IsRegular() {
		return os.DevNull
	}
	return filepath.Dir(real)
}
