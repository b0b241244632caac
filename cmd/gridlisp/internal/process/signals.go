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

func (t TerminationSignal) Error() string { return "ended by a signal: " + t.String() }
func (t TerminationSignal) Status() int   { return 128 + int(t.Signal) }

// GracePeriod is how long work that has been told to stop may go on, because the system is holding it.
const GracePeriod = 3 * time.Second

// Lifetime ends with a TerminationSignal. Every other context comes from it.
var Lifetime, terminate = context.WithCancelCause(context.Background())

// BeforeExit saves what it can when the process must end in the middle of its work.
var BeforeExit atomic.Pointer[func()]

// WatchTermination makes SIGTERM and SIGHUP end Lifetime.
func WatchTermination() {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		cause := TerminationSignal{(<-signals).(syscall.Signal)}
		terminate(cause)
		time.Sleep(GracePeriod)
		ForceExit(cause, cause.Status())
	}()
}

// ForceExit ends the process without waiting for its work.
func ForceExit(why error, status int) {
	time.AfterFunc(time.Second, func() { os.Exit(status) }) // the output may be what is stuck
	if save := BeforeExit.Load(); save != nil {
		(*save)()
	}
	Report(why)
	os.Exit(status)
}

// Interruptible returns a context that Ctrl-C ends with ErrInterrupted, until stop is called.
// Work that has not stopped a while later ends the process.
func Interruptible() (ctx context.Context, stop func()) {
	return WatchInterrupts(Lifetime, false, func(error) bool { return false })
}

// WatchInterrupts is Interruptible, but can ask before it ends the process, and first offers each Ctrl-C to takes.
func WatchInterrupts(parent context.Context, ask bool, takes func(error) bool) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(parent)
	signals, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(signals, os.Interrupt)
	go func() {
		for taken := true; taken; taken = takes(ErrInterrupted) {
			if !comesFirst(signals, stopped) {
				return
			}
		}
		cancel(ErrInterrupted)
		isStuck := comesFirst(time.After(GracePeriod), stopped)
		if isStuck && ask {
			again := make(chan os.Signal, 1)
			signal.Notify(again, os.Interrupt)
			defer signal.Stop(again)
			fmt.Fprintln(os.Stderr, "\nThis step cannot be stopped halfway. Wait for it, or press Ctrl-C again to leave gridlisp.")
			isStuck = comesFirst(again, stopped)
		}
		if isStuck {
			ForceExit(ErrInterrupted, Interrupted)
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(stopped)
		cancel(nil)
	}
}

// comesFirst waits for an event, and reports whether it came before stopped was closed.
func comesFirst[T any](event <-chan T, stopped <-chan struct{}) bool {
	select {
	case <-event:
		return true
	case <-stopped:
		return false
	}
}
