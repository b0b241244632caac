package machine

import (
	"context"
	"sync/atomic"
	"time"

	"gridlisp/interp/value"
)

// watch stops code that is cancelled, out of time or out of memory.
type watch struct {
	heapWatch
	ctx         context.Context
	alerted     atomic.Bool
	stoppedAt   time.Time // when the end of ctx was first noticed
	abort       context.CancelCauseFunc
	unstoppable int
	putOffAt    time.Time     // when an alert first had to wait for unstoppable
	cleaningUp  *value.Symbol // bound while clean-up forms run
}

// stop unwinds the stack once the context has ended. No handler sees it.
type stop struct{}

// cleanupGrace is how long clean-up forms may go on after a stop.
const cleanupGrace = 500 * time.Millisecond

func (in *Interp) startWatch() {
	in.ctx = context.Background()
	in.cleaningUp = in.DefineVariable("%*cleaning-up*", "", value.Nil)
}

// Run runs body, which may use the interpreter, until it returns or ctx ends.
// The error is an *Error that no handler took, an *Exit, ErrMemory, or the
// context's cause. The interpreter stays usable after each of them.
func (in *Interp) Run(ctx context.Context, body func()) error {
	ctx, abort := context.WithCancelCause(ctx)
	outerAbort := in.abort
	in.abort = abort
	defer func() { in.abort = outerAbort; abort(nil) }()
	go in.watchHeap(ctx)
	switch thrown := in.tryUnder(ctx, body).(type) {
	case nil:
		return nil
	case stop:
		return context.Cause(ctx)
	case error:
		return thrown
	default:
		panic(thrown)
	}
}

// WithTimeout runs body inside a Run, and reports whether it ended in time.
func (in *Interp) WithTimeout(limit time.Duration, body func()) bool {
	ctx, cancel := context.WithTimeout(in.ctx, limit)
	defer cancel()
	thrown := in.tryUnder(ctx, body)
	if thrown != nil && (thrown != stop{} || in.ctx.Err() != nil) {
		panic(thrown)
	}
	return thrown == nil
}

func (in *Interp) tryUnder(ctx context.Context, body func()) any {
	outer := in.ctx
	in.ctx = ctx
	forget := context.AfterFunc(ctx, in.alert)
	_, thrown := in.try(func(Frame) Value { body(); return value.Nil }, in.frame)
	forget()
	in.ctx = outer
	if outer.Err() == nil {
		in.stoppedAt, in.putOffAt = time.Time{}, time.Time{}
	}
	return thrown
}

// Context ends when the running code must stop. A builtin that waits or works
// in Go under it calls Poll afterwards.
func (in *Interp) Context() context.Context { return in.ctx }

func (in *Interp) alert() {
	in.alerted.Store(true)
	in.limit.Store(0)
}

func (in *Interp) resetLimit() {
	in.limit.Store(in.chunk.end())
	if in.alerted.Load() {
		in.limit.Store(0)
	}
}

// Poll lets an interrupt or a limit stop the running code. It is cheap: every
// loop in Go that can run long calls it. Call and the evaluator do so themselves.
func (in *Interp) Poll() {
	if in.limit.Load() == 0 {
		in.attend()
	}
}

// StopIfCancelled is Poll for a builtin that has seen Context end.
func (in *Interp) StopIfCancelled() { in.alert(); in.attend() }

// mayPutOff bounds the wait, since a program can get its own code run while the library loads.
func (in *Interp) mayPutOff() bool {
	const longestWait = 2 * time.Second
	if in.putOffAt.IsZero() {
		in.putOffAt = time.Now()
	}
	return time.Since(in.putOffAt) < longestWait
}

func (in *Interp) attend() {
	in.limit.giveWay()
	if in.unstoppable > 0 && in.mayPutOff() {
		return
	}
	if in.unstoppable == 0 {
		in.putOffAt = time.Time{}
	}
	in.alerted.Store(false)
	if in.ctx.Err() != nil {
		// The alert stays raised, so code that escapes one stop meets the next.
		in.alert()
		if in.stoppedAt.IsZero() {
			in.stoppedAt = time.Now()
		} else if !in.cleaningUp.Binding.IsNil() && time.Since(in.stoppedAt) < cleanupGrace {
			return
		}
		panic(stop{})
	}
	in.resetLimit()
	in.checkGoStack()
	in.checkHeap()
}
