package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func newTestCommand(l *limits) *cobra.Command {
	command := &cobra.Command{
		Use:   "test FILE...",
		Short: "Run the tests that the files define",
		Long: `Load the files in order, and run the tests that they define with DEFTEST.

The exit status is 0 if all pass, 1 if one fails, and 2 if a file does not load or there is no test.`,
		Example: "  gridlisp test homework.lisp my-tests.lisp",
	}
	var timeout timeLimit
	command.Flags().Var(&timeout, "timeout", "the `TIME` allowed for loading each file, and for each test that has no :timeout")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) == 0 {
			return errors.New("test needs one or more files")
		}
		s := newSitting(l, nil)
		s.timeout = timeout
		return s.end(s.test(files))
	}
	return command
}

func (s *sitting) test(files []string) error {
	for _, file := range files {
		// A file that is also a script may end by quitting.
		err := s.timed(func() error { return s.Do(func() { loadFile(s.Interp, file) }) })
		if err != nil && !errors.As(err, new(*machine.Exit)) {
			return refuse(err)
		}
	}
	status := exitFailed
	err := s.Do(func() {
		if s.CallLibrary("%checked-trials"); s.timeout > 0 {
			s.Variable("*trial-timeout*").Binding = value.Single(float32(time.Duration(s.timeout).Seconds()))
		}
		if s.CallLibrary("run-tests").IsTrue() {
			status = exitOK
		}
	})
	if err != nil && !errors.As(err, new(*machine.Exit)) {
		return refuse(err)
	}
	return exitWith(status)
}
