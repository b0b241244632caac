package process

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

var ErrInterrupted = terminal.ErrInterrupt

// A TerminationSignal is a signal that asks the process to end.
type TerminationSignal struct{ syscall.Signal }

func (d TerminationSignal) Error() string { return "ended by a signal: " + d.String() }
func (d TerminationSignal) Status() int   { return 128 + int(d.Signal) }

// GracePeriod is how long work that has been told to stop may go on, because the system is holding it.
const GracePeriod = 3 * time.Second

// Lifetime ends with a TerminationSignal. Every other context comes from it.
var Lifetime, terminate = context.WithCancelCause(context.Background())

// BeforeExit saves what it can when the process must end in the middle of its work.
var BeforeExit atomic.Pointer[func()]

// WatchTermination makes SIGTERM and SIGHUP end lifetime.
func WatchTermination() {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		d := TerminationSignal{(<-signals).(syscall.Signal)}
		terminate(d)
		time.Sleep(GracePeriod)
		ForceExit(d, d.Status())
	}()
}

// ForceExit ends the process without waiting for its work.
func ForceExit(why error, status int) {
	time.AfterFunc(time.Second, func() { os.Exit(status) }) // the output may be what is stuck
	if rites := BeforeExit.Load(); rites != nil {
		(*rites)()
	}
	Report(why)
	os.Exit(status)
}

// Interruptible returns a context that Ctrl-C ends with ErrInterrupted, until stop is called.
// Work that has not stopped a while later ends the process.
func Interruptible() (ctx context.Context, stop func()) {
	return WatchInterrupts(Lifetime, false, func(error) bool { return false })
}

// WatchInterrupts is interruptible, but can ask before it ends the process, and first offers each Ctrl-C to takes.
func WatchInterrupts(parent context.Context, ask bool, takes func(error) bool) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(parent)
	signals, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(signals, os.Interrupt)
	go func() {
		for taken := true; taken; {
			select {
			case <-signals:
				taken = takes(ErrInterrupted)
			case <-stopped:
				return
			}
		}
		cancel(ErrInterrupted)
		select {
		case <-time.After(GracePeriod):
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
		ForceExit(ErrInterrupted, Interrupted)
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(stopped)
		cancel(nil)
	}
}
