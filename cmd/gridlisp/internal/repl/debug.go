package repl

import (
	"os"

	"github.com/spf13/pflag"

	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/value"
)

// DebugFlags are the flags that ask to look into a program.
type DebugFlags struct{ debug, profile bool }

func (t *DebugFlags) AddTo(flags *pflag.FlagSet) {
	flags.BoolVar(&t.debug, "debug", false, "stop in the debugger at an error, (break) or Ctrl-C")
	flags.BoolVar(&t.profile, "profile", false, "print each function's share of the time that the files and forms took")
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
