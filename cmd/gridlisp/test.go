package main

import (
	"context"
	"errors"
	"os"
	"regexp"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/marking"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/repl"
	"gridlisp/cmd/gridlisp/internal/worker"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func newTestCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "test FILE...",
		Short: "Run the tests that the files define",
		Long: `Load the files in order, and run the tests that they define with DEFTEST.
If one of them is an assignment, mark the others against it, as "gridlisp grade" does.

The exit status is 0 if all pass, 1 if one fails, and 2 if a file does not load or there is no test.`,
		Example: "  gridlisp test homework.lisp my-tests.lisp",
	}
	var timeout options.TimeLimit
	command.Flags().Var(&timeout, "timeout", "the `TIME` allowed for loading each file, and for each test that has no :timeout")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) == 0 {
			return errors.New("test needs one or more files")
		}
		g := newGrading(l, command)
		if g.failure = process.Failed; command.Flags().Changed("timeout") {
			g.timeout = timeout
		}
		if worker.IsWorker() {
			return worker.Serve(g.rules())
		} else if err := g.markIfAssignment(files); err != nil {
			return err
		}
		s := repl.NewTerminal(l, nil)
		s.TimeLimit = timeout
		return s.End(runTests(s, files))
	}
	return command
}

// markIfAssignment returns nil if none of the files is one. Only a file that has the words of one is loaded to find out.
func (g *grading) markIfAssignment(files []string) error {
	words := regexp.MustCompile(`(?i):points\s|[(:](expect|starter|forbid|allow|submitted|in-submission|measure)\s`)
	ctx, stop := process.Interruptible()
	defer stop()
	var found *marking.Assignment
	var broken error
	var others []string
	for _, file := range files {
		a, err := new(marking.Assignment), error(nil)
		if info, _ := os.Stat(file); info != nil && info.Mode().IsRegular() { // a pipe can be read only once
			if text, _ := os.ReadFile(file); words.MatchString(g.Encoding.Decode(text)) {
				a, err = g.examine(ctx, file)
			}
		}
		if !a.IsDeclared {
			others = append(others, file)
		} else if found != nil {
			return errors.New("more than one of the files is an assignment; say which with: gridlisp grade ASSIGNMENT SUBMISSION")
		} else {
			found, broken = a, err
		}
	}
	if found == nil {
		return context.Cause(ctx)
	} else if others == nil {
		return errors.New(files[0] + " is an assignment, so give the file of answers too")
	}
	return g.mark(ctx, found, broken, others)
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
