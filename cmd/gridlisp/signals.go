package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"gridlisp/cmd/gridlisp/internal/terminal"
)

var errInterrupted = terminal.ErrInterrupt

// A dismissal is a signal that asks the process to end.
type dismissal struct{ syscall.Signal }

func (d dismissal) Error() string { return "ended by a signal: " + d.String() }
func (d dismissal) status() int   { return 128 + int(d.Signal) }

// patience is how long work that has been told to stop may go on, because the system is holding it.
const patience = 3 * time.Second

// lifetime ends with a dismissal. Every other context comes from it.
var lifetime, dismiss = context.WithCancelCause(context.Background())

// lastRites saves what it can when the process must end in the middle of its work.
var lastRites atomic.Pointer[func()]

// watchDismissals makes SIGTERM and SIGHUP end lifetime.
func watchDismissals() {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		d := dismissal{(<-signals).(syscall.Signal)}
		dismiss(d)
		time.Sleep(patience)
		giveUp(d, d.status())
	}()
}

// giveUp ends the process without waiting for its work.
func giveUp(why error, status int) {
	time.AfterFunc(time.Second, func() { os.Exit(status) }) // the output may be what is stuck
	if rites := lastRites.Load(); rites != nil {
		(*rites)()
	}
	report(why)
	os.Exit(status)
}

// interruptible returns a context that Ctrl-C ends with errInterrupted, until stop is called.
// Work that has not stopped a while later ends the process.
func interruptible() (ctx context.Context, stop func()) {
	return watchInterrupts(lifetime, false, func(error) bool { return false })
}

// watchInterrupts is interruptible, but can ask before it ends the process, and first offers each Ctrl-C to takes.
func watchInterrupts(parent context.Context, ask bool, takes func(error) bool) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(parent)
	signals, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(signals, os.Interrupt)
	go func() {
		for taken := true; taken; {
			select {
			case <-signals:
				taken = takes(errInterrupted)
			case <-stopped:
				return
			}
		}
		cancel(errInterrupted)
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
		giveUp(errInterrupted, exitInterrupted)
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(stopped)
		cancel(nil)
	}
}
