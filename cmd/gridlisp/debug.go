package main

import (
	"os"

	"github.com/spf13/pflag"

	"gridlisp/cmd/internal/session"
	"gridlisp/interp/value"
)

// tools are the flags that ask to look into a program.
type tools struct{ debug, profile bool }

func (t *tools) addTo(flags *pflag.FlagSet) {
	flags.BoolVar(&t.debug, "debug", false, "stop in the debugger at an error, (break) or Ctrl-C")
	flags.BoolVar(&t.profile, "profile", false, "print each function's share of the time that the files and forms took")
}

// choosePausing keeps a script or a pipe from ever waiting in the debugger, unless it was asked for.
func (s *sitting) choosePausing(prompt bool) {
	switch {
	case s.tools.debug:
		s.SetPausing(session.Always)
	case prompt && isTerminal(os.Stdin):
		s.SetPausing(session.AtBreaks)
	default:
		s.SetPausing(session.Never)
	}
}

// profiled runs work, under the profiler if that was asked for.
func (s *sitting) profiled(work func()) {
	if !s.tools.profile {
		work()
		return
	}
	s.CallLibrary("%profile", s.NewFunction(value.Nil, "(work)", func() value.Value { work(); return value.Nil }).Value())
}
