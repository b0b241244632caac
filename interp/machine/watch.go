package machine

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"gridlisp/interp/value"
)

// watch stops code that is cancelled, out of time or out of memory, and lets the tools look at it.
type watch struct {
	heapWatch
	debugging
	ctx         context.Context
	running     *running // the innermost Run
	alerted     atomic.Bool
	sampleDue   atomic.Bool
	request     atomic.Pointer[func()]
	stoppedAt   time.Time // when the end of ctx was first noticed
	unstoppable int
	putOffAt    time.Time     // when an alert first had to wait for unstoppable
	cleaningUp  *value.Symbol // bound while clean-up forms run
}

type running struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	trace  *trace // from when the end of ctx was first noticed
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
// The error is an *Error that no handler took, an *Exit, ErrAborted, or a *Stopped that
// wraps ErrMemory or the context's cause. The interpreter stays usable after each of them.
func (in *Interp) Run(ctx context.Context, body func()) error {
	ctx, cancel := context.WithCancelCause(ctx)
	run, outer := &running{ctx: ctx, cancel: cancel}, in.running
	in.running = run
	defer func() { in.running = outer; cancel(nil) }()
	go in.watchHeap(ctx)
	thrown := in.tryUnder(ctx, body)
	if in.running = outer; outer == nil {
		in.endRun()
	}
	switch thrown := thrown.(type) {
	case nil:
		return nil
	case stop:
		return in.stopped(cmp.Or(run.trace, &trace{}), context.Cause(ctx))
	case abort:
		return ErrAborted
	case error:
		return thrown
	default:
		panic(thrown)
	}
}

func (in *Interp) endRun() {
	in.StopStepping()
	in.request.Store(nil)
	if in.heapHasGrown.Swap(false) {
		in.scrub(nil, false, true)
	}
}

// Limited returns a context that ends after a time with a cause, which may be nil. A limit of zero is none.
func Limited(ctx context.Context, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, limit, cause)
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
	} else {
		in.alert()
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
func (in *Interp) Poll() { in.pollAt(nil, false) }

// pollAt is Poll at a step of the running frame or nil, or as that frame is entered.
func (in *Interp) pollAt(step *Step, entering bool) {
	if in.limit.Load() == 0 {
		in.attend(step, entering)
	}
}

// chargeReturn lets a profile see a builtin that has run without a Poll.
func (in *Interp) chargeReturn() {
	if in.sampleDue.Load() {
		in.sample(false)
	}
}

// Request has the running code call fn at its next Poll. Any goroutine may ask.
// It reports false, and does nothing, if an earlier request is still waiting.
func (in *Interp) Request(fn func()) bool {
	defer in.alert()
	return in.request.CompareAndSwap(nil, &fn)
}

// StopIfCancelled is Poll for a builtin that has seen Context end.
func (in *Interp) StopIfCancelled() { in.alert(); in.attend(nil, false) }

// mayPutOff bounds the wait, since a program can get its own code run while the library loads.
func (in *Interp) mayPutOff() bool {
	const longestWait = 2 * time.Second
	if in.putOffAt.IsZero() {
		in.putOffAt = time.Now()
	}
	return time.Since(in.putOffAt) < longestWait
}

func (in *Interp) attend(step *Step, entering bool) {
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
		if run := in.running; run != nil && run.trace == nil && run.ctx.Err() != nil {
			run.trace = in.traceFrom(step)
		}
		if in.stoppedAt.IsZero() {
			in.stoppedAt = time.Now()
		} else if !in.cleaningUp.Binding.IsNil() && time.Since(in.stoppedAt) < cleanupGrace {
			return
		}
		panic(stop{})
	}
	in.resetLimit()
	in.sample(entering)
	in.checkGoStack()
	in.checkHeap(step, entering)
	if fn := in.request.Swap(nil); fn != nil {
		in.interject(step, *fn)
	}
}
