package interp

import (
	"context"
	"errors"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"gridlisp/interp/value"
)

// watch stops code that is cancelled, out of time or out of memory.
type watch struct {
	ctx         context.Context
	alerted     atomic.Bool
	heapIsFull  atomic.Bool
	stoppedAt   time.Time // when the end of ctx was first noticed
	abort       context.CancelCauseFunc
	unstoppable int
	cleaningUp  *value.Symbol // bound while clean-up forms run
}

// stop unwinds the stack once the context has ended. No handler sees it.
type stop struct{}

// ErrMemory ends a restricted Run that goes over Config.MaxMemory.
var ErrMemory = errors.New("the memory limit was reached")

const (
	// cleanupGrace is how long clean-up forms may go on after a stop.
	cleanupGrace = 500 * time.Millisecond
	heapInterval = 20 * time.Millisecond
	// largeRequest is the size from which Reserve measures the heap.
	largeRequest = 16 << 20
)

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
	_, thrown := in.try(func(frame) Value { body(); return value.Nil }, in.frame)
	forget()
	in.ctx = outer
	if outer.Err() == nil {
		in.stoppedAt = time.Time{}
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

func (in *Interp) attend() {
	if in.unstoppable > 0 {
		return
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
	if in.heapIsFull.Swap(false) {
		in.Reserve(largeRequest)
	}
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func (in *Interp) watchHeap(ctx context.Context) {
	ticker := time.NewTicker(heapInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if heapBytes() > in.Config.MaxMemory {
				in.heapIsFull.Store(true)
				in.alert()
			}
		}
	}
}

// Reserve signals an error unless that many more bytes fit under the memory
// limit. A builtin calls it before an allocation whose size the user chose.
// The size is a float so that a product of dimensions cannot overflow.
func (in *Interp) Reserve(bytes float64) {
	limit := float64(in.Config.MaxMemory)
	if bytes < largeRequest || bytes+float64(heapBytes()) <= limit {
		return
	}
	if bytes > limit {
		panic(value.Errorf("storage-condition", "that is too large: it needs %.0f MB, and the memory limit is %d MB",
			bytes/(1<<20), in.Config.MaxMemory>>20).Hinting("--max-memory raises the limit"))
	}
	runtime.GC()
	if bytes+float64(heapBytes()) <= limit {
		return
	}
	if in.Config.Restricted && in.abort != nil {
		in.abort(ErrMemory)
		in.StopIfCancelled()
	}
	panic(value.Errorf("storage-condition", "out of memory: the limit of %d MB was reached", in.Config.MaxMemory>>20).
		Hinting("--max-memory raises the limit"))
}
