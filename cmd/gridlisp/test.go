package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/repl"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func newTestCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "test FILE...",
		Short: "Run the tests that the files define",
		Long: `Load the files in order, and run the tests that they define with DEFTEST.

The exit status is 0 if all pass, 1 if one fails, and 2 if a file does not load or there is no test.`,
		Example: "  gridlisp test homework.lisp my-tests.lisp",
	}
	var timeout options.TimeLimit
	command.Flags().Var(&timeout, "timeout", "the `TIME` allowed for loading each file, and for each test that has no :timeout")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) == 0 {
			return errors.New("test needs one or more files")
		}
		s := repl.NewTerminal(l, nil)
		s.TimeLimit = timeout
		return s.End(runTests(s, files))
	}
	return command
}

func runTests(s *repl.Terminal, files []string) error {
	for _, file := range files {
		// A file that is also a script may end by quitting.
		err := s.Timed(func() error { return s.Do(func() { repl.LoadFile(s.Interp, file) }) })
		if err != nil && !errors.As(err, new(*machine.Exit)) {
			return process.Refuse(err)
		}
	}
	status := process.Failed
	err := s.Do(func() {
		if s.CallLibrary("%checked-trials"); s.TimeLimit > 0 {
			s.Variable("*trial-timeout*").Binding = value.Single(float32(time.Duration(s.TimeLimit).Seconds()))
		}
		if s.CallLibrary("run-tests").IsTrue() {
			status = process.OK
		}
	})
	if err != nil && !errors.As(err, new(*machine.Exit)) {
		return process.Refuse(err)
	}
	return process.Exit(status)
}
