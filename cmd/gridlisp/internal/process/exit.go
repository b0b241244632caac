// Package process is how the command starts and ends: signals, exit statuses, and reports on standard error.
package process

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/term"

	"gridlisp/builtins/grid/picture"
	"gridlisp/interp/machine"
)

// The exit statuses. Where several apply, the highest wins.
const (
	OK          = 0
	Failed      = 1 // an unhandled error, or a puzzle that is unsolvable or out of time
	BadInput    = 2 // wrong usage, a file that does not load, or a malformed puzzle
	Interrupted = 130
)

// Exit ends a command with a status, and says nothing more.
func Exit(status int) error { return &machine.Exit{Status: status} }

// Refuse reports bad input and ends a command, unless the error is a signal.
func Refuse(err error) error {
	if errors.Is(err, ErrInterrupted) || Lifetime.Err() != nil {
		return err
	}
	Report(err)
	return Exit(BadInput)
}

// Report writes an error to standard error, with the source line and the calls if it comes from Lisp.
func Report(err error) { fmt.Fprint(os.Stderr, machine.Report(err, WantsColor(os.Stderr))) }

func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// WantsColor reports whether a file is a terminal whose user has not turned colours off.
func WantsColor(file *os.File) bool { return picture.StyleOf(file).Color }

// StateFolder returns the place for what gridlisp remembers from one session to the next.
func StateFolder() (string, error) {
	if base := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "gridlisp"), nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		base, err := os.UserConfigDir()
		return filepath.Join(base, "gridlisp"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state", "gridlisp"), err
}
