// Gridlisp is a small Common Lisp whose data are game grids. With no subcommand it
// runs scripts and the prompt (root.go, script.go); each subcommand has a file of
// its own, and they all find their puzzles through inputs.go.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/gridlisp/internal/terminal"
	"gridlisp/interp/machine"
)

// The exit statuses. Where several apply, the highest wins.
const (
	exitOK          = 0
	exitFailed      = 1 // an unhandled error, or a puzzle that is unsolvable or out of time
	exitBadInput    = 2 // wrong usage, a file that does not load, or a malformed puzzle
	exitInterrupted = 130
)

var errInterrupted = terminal.ErrInterrupt

func main() {
	// A closed pipe is then an error of writing, which lets clean-up forms run.
	signal.Ignore(syscall.SIGPIPE)
	tuneCollector()
	terminal.EnableEscapes()
	os.Exit(run(os.Args[1:]))
}

// run returns the exit status. A command that has reported its own failure returns
// an *machine.Exit; any other error is wrong usage.
func run(args []string) int {
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, "" // a double click on Windows gives the prompt
	root := newRootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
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
	fmt.Fprintf(os.Stderr, "gridlisp: %v\nRun '%s --help' to see how to use it.\n", err, command.CommandPath())
	return exitBadInput
}

// exitWith ends a command with a status, and says nothing more.
func exitWith(status int) error { return &machine.Exit{Status: status} }

// report writes an error to standard error, with the source line and the calls if it comes from Lisp.
func report(err error) {
	text := err.Error()
	if failure, ok := errors.AsType[*machine.Error](err); ok {
		text = strings.Replace(text, failure.Error(), failure.Report(wantsColor(os.Stderr)), 1)
	}
	fmt.Fprintln(os.Stderr, strings.TrimSuffix(text, "\n"))
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// wantsColor reports whether a file is a terminal whose user has not turned colours off.
func wantsColor(file *os.File) bool { return picture.StyleOf(file).Color }

// interruptible returns a context that Ctrl-C ends with errInterrupted, until stop is called.
// Work that has not stopped a while later, because the system is holding it, ends the process.
func interruptible() (ctx context.Context, stop func()) { return watchInterrupts(false) }

// watchInterrupts is interruptible, but can ask before it ends the process.
func watchInterrupts(ask bool) (ctx context.Context, stop func()) {
	const patience = 3 * time.Second
	ctx, cancel := context.WithCancelCause(context.Background())
	signals, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(signals, os.Interrupt)
	go func() {
		select {
		case <-signals:
			cancel(errInterrupted)
		case <-stopped:
		}
		select {
		case <-time.After(patience):
		case <-stopped:
			return
		}
		if ask {
			again := make(chan os.Signal, 1)
			signal.Notify(again, os.Interrupt)
			defer signal.Stop(again)
			fmt.Fprintln(os.Stderr, "\nThis step cannot be stopped halfway. Wait for it, or press Ctrl-C again to leave gridlisp.")
			select {
			case <-again:
			case <-stopped:
				return
			}
		}
		report(errInterrupted)
		os.Exit(exitInterrupted)
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(stopped)
		cancel(nil)
	}
}
