// Package repl runs scripts and the prompt on the standard streams.
package repl

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/lisp/teaching"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Step is a file to load, or forms to evaluate and print.
type Step struct{ File, Forms string }

// A Terminal is the command's front on a session, for scripts and the prompt.
type Terminal struct {
	*session.Session
	// console is nil until a prompt has been shown at a terminal.
	console *console
	// interrupt stops what is running, as Ctrl-C does.
	interrupt context.CancelCauseFunc
	TimeLimit options.TimeLimit
	Debugging DebugFlags
	deadline  context.Context // ends when the work in hand must
}

func NewTerminal(global *options.Global, args []string) *Terminal {
	s, config := &Terminal{deadline: process.Lifetime}, global.InterpConfig(os.Stdin, os.Stdout)
	config.Args = args
	s.Session = session.New(config, s)
	s.choosePausing(false)
	process.BeforeExit.Store(new(func() {
		streams.Abandon(s.Interp)
		streams.Flush(s.Interp)
	}))
	return s
}

// Timed holds some work to the session's time limit.
func (s *Terminal) Timed(work func() error) error {
	if s.TimeLimit == 0 {
		return work()
	}
	limit := time.Duration(s.TimeLimit)
	ctx, cancel := context.WithTimeoutCause(process.Lifetime, limit, teaching.OutOfTime(limit))
	if s.console == nil { // at a prompt there are definitions to lose
		defer time.AfterFunc(limit+process.GracePeriod, func() { process.ForceExit(context.Cause(ctx), process.Failed) }).Stop()
	}
	defer func() { s.deadline = process.Lifetime; cancel() }()
	s.deadline = ctx
	return work()
}

// Enter evaluates an entry, which has a time limit of its own.
func (s *Terminal) Enter(text string, hooks session.Hooks) error {
	return s.Timed(func() error { return s.Session.Enter(text, hooks) })
}

// RunSteps takes the steps until one fails, and then prompts if asked to.
func (s *Terminal) RunSteps(steps []Step, prompt bool) error {
	if s.choosePausing(prompt); prompt {
		s.warnAtTerminal()
	}
	err := s.Timed(func() error { return s.Do(func() { s.runSteps(steps); s.ShowWarnings() }) })
	if endsSession(err) {
		return err
	}
	if err != nil {
		s.WarnAfterFailure()
		process.Report(err)
	}
	switch {
	case prompt:
		if len(steps) == 0 {
			greet()
		}
		return s.RunPrompt(session.Hooks{})
	case err != nil:
		return process.Exit(process.Failed)
	}
	return nil
}

func (s *Terminal) runSteps(steps []Step) {
	if len(steps) == 0 {
		return
	}
	s.profiled(func() {
		for _, step := range steps {
			if step.File != "" {
				LoadFile(s.Interp, step.File)
			} else {
				s.Evaluate("-e", step.Forms)
			}
		}
	})
}

// End closes the files that were left open by a session that ended with err.
func (s *Terminal) End(err error) error {
	if exit, quits := errors.AsType[*machine.Exit](err); err != nil && !(quits && exit.Status == process.OK) {
		streams.Abandon(s.Interp)
		return err
	}
	if closing := streams.Close(s.Interp); closing != nil {
		process.Report(closing)
		return process.Exit(process.Failed)
	}
	return err
}

// endsSession reports whether err is (QUIT), a closed pipe or a signal.
func endsSession(err error) bool {
	_, quits := errors.AsType[*machine.Exit](err)
	return quits || errors.Is(err, process.ErrInterrupted) || err != nil && process.Lifetime.Err() != nil
}

// Do runs body, which Ctrl-C can stop, and writes out what it has printed.
func (s *Terminal) Do(body func()) error {
	ctx, stop := process.WatchInterrupts(s.deadline, s.console != nil, s.Interrupt)
	defer stop()
	ctx, s.interrupt = context.WithCancelCause(ctx)
	return streams.Run(ctx, s.Interp, body)
}

// LoadFile loads a file that the command line names. In restricted mode, that file
// may read what lies below its own folder.
func LoadFile(in *machine.Interp, file string) {
	if file == "-" {
		text, _ := readLines(in, func(string) bool { return false })
		in.Config.Root = os.DevNull
		syntax.LoadText(in, options.StdinName, text)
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

// warnAtTerminal has mistakes pointed out as code is typed or loaded, if someone is there to see them.
func (s *Terminal) warnAtTerminal() {
	if process.IsTerminal(os.Stdin) {
		s.Warn(func(w session.Warning) {
			s.CallLibrary("finish-output")
			s.freshLine()
			process.Report(&machine.Error{Message: "warning: " + w.Message, Hint: w.Hint, Place: w.Place})
		})
	}
}

// DebugFlags are the flags that ask to look into a program.
type DebugFlags struct{ debug, profile bool }

func (f *DebugFlags) AddTo(flags *pflag.FlagSet) {
	flags.BoolVar(&f.debug, "debug", false, "stop in the debugger at an error, (break) or Ctrl-C")
	flags.BoolVar(&f.profile, "profile", false, "print each function's share of the time that the files and forms took")
}

// choosePausing keeps a script or a pipe from ever waiting in the debugger, unless it was asked for.
func (s *Terminal) choosePausing(prompt bool) {
	switch {
	case s.Debugging.debug:
		s.SetPausing(session.Always)
	case prompt && process.IsTerminal(os.Stdin):
		s.SetPausing(session.AtBreaks)
	default:
		s.SetPausing(session.Never)
	}
}

// profiled runs work, under the profiler if that was asked for.
func (s *Terminal) profiled(work func()) {
	if !s.Debugging.profile {
		work()
		return
	}
	s.CallLibrary("%profile", s.NewFunction(value.Nil, "(work)", func() value.Value { work(); return value.Nil }).Value())
}
