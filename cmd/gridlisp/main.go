// Gridlisp is a small Common Lisp whose data are game grids. With no subcommand it
// runs scripts and the prompt (root.go); each subcommand has a file of
// its own, and what they share is under internal.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/terminal"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func main() {
	// A closed pipe is then an error of writing, which lets clean-up forms run.
	signal.Ignore(syscall.SIGPIPE)
	process.WatchTermination()
	session.TuneCollector()
	terminal.EnableEscapes()
	os.Exit(run(os.Args[1:]))
}

// run returns the exit status. A command that has reported its own failure returns
// an *machine.Exit; an error that is no signal and no failure to write is wrong usage.
func run(args []string) int {
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, "" // a double click on Windows gives the prompt
	root := newRootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if d, ok := context.Cause(process.Lifetime).(process.TerminationSignal); ok {
		if !errors.Is(err, d) {
			err = d
		}
		process.Report(err)
		return d.Status()
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		process.Report(fmt.Errorf("cannot %s %s: %w", failure.Op, strings.Replace(failure.Path, os.Stdout.Name(), "the results", 1), failure.Err))
		return process.Failed
	}
	if exit, ok := errors.AsType[*machine.Exit](err); ok {
		return exit.Status
	}
	switch {
	case err == nil:
		return process.OK
	case errors.Is(err, process.ErrInterrupted):
		process.Report(err)
		return process.Interrupted
	}
	fmt.Fprintf(os.Stderr, "gridlisp: %s\nRun '%s --help' to see how to use it.\n", machine.Visible(err.Error()), command.CommandPath())
	return process.BadInput
}
