// Gridlisp is a small Common Lisp whose data are game grids. With no subcommand it
// runs scripts and the prompt (root.go, sitting.go); each subcommand has a file of
// its own, and they all find their puzzles through inputs.go.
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
	"golang.org/x/term"

	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/gridlisp/internal/terminal"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

// The exit statuses. Where several apply, the highest wins.
const (
	exitOK          = 0
	exitFailed      = 1 // an unhandled error, or a puzzle that is unsolvable or out of time
	exitBadInput    = 2 // wrong usage, a file that does not load, or a malformed puzzle
	exitInterrupted = 130
)

func main() {
	// A closed pipe is then an error of writing, which lets clean-up forms run.
	signal.Ignore(syscall.SIGPIPE)
	watchDismissals()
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
	if d, ok := context.Cause(lifetime).(dismissal); ok {
		if !errors.Is(err, d) {
			err = d
		}
		report(err)
		return d.status()
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		report(fmt.Errorf("cannot %s %s: %w", failure.Op, strings.Replace(failure.Path, os.Stdout.Name(), "the results", 1), failure.Err))
		return exitFailed
	}
	if exit, ok := errors.AsType[*machine.Exit](err); ok {
		return exit.Status
	}
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errInterrupted):
		report(err)
		return exitInterrupted
	}
	fmt.Fprintf(os.Stderr, "gridlisp: %s\nRun '%s --help' to see how to use it.\n", machine.Visible(err.Error()), command.CommandPath())
	return exitBadInput
}

// exitWith ends a command with a status, and says nothing more.
func exitWith(status int) error { return &machine.Exit{Status: status} }

// refuse reports bad input and ends a command, unless the error is a signal.
func refuse(err error) error {
	if errors.Is(err, errInterrupted) || lifetime.Err() != nil {
		return err
	}
	report(err)
	return exitWith(exitBadInput)
}

// report writes an error to standard error, with the source line and the calls if it comes from Lisp.
func report(err error) { fmt.Fprint(os.Stderr, machine.Report(err, wantsColor(os.Stderr))) }

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// wantsColor reports whether a file is a terminal whose user has not turned colours off.
func wantsColor(file *os.File) bool { return picture.StyleOf(file).Color }
