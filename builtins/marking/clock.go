package marking

import (
	"context"
	"sync/atomic"
	"time"

	"gridlisp/builtins/lisp/system"
	"gridlisp/builtins/lisp/teaching"
)

// A clock counts the time that the process works or asks to sleep. Unlike the time of day, that does not depend on who else is at work.
type clock struct {
	start  time.Time
	asleep atomic.Int64
	// deadline is that of the innermost limit. The ones around it wait meanwhile.
	deadline atomic.Pointer[atomic.Int64]
}

func (c *clock) sleeps(d time.Duration) { c.asleep.Add(int64(min(d, 24*time.Hour))) }

func (c *clock) now() time.Duration {
	const slowest = 100 // work that gets less than this part of a processor is waiting for something
	return max(system.ProcessorTime(c.start), time.Since(c.start)/slowest) + time.Duration(c.asleep.Load())
}

// limit returns a context that ends when that much time has been used. If the work goes on long after that, stuck is called.
func (c *clock) limit(parent context.Context, most time.Duration, stuck func(error)) (ctx context.Context, stop func()) {
	const interval, gracePeriod = 10 * time.Millisecond, 3 * time.Second
	if most == 0 {
		return parent, func() {}
	}
	ctx, cancel := context.WithCancelCause(parent)
	asleep, before, deadline, stopped := c.asleep.Load(), c.now(), new(atomic.Int64), make(chan struct{})
	deadline.Store(int64(before + most))
	outer := c.deadline.Swap(deadline)
	go func() {
		for late := time.Duration(0); late < gracePeriod; {
			select {
			case <-stopped:
				return
			case <-time.After(interval):
			}
			if c.deadline.Load() != deadline {
				continue
			} else if ctx.Err() != nil {
				late = c.now() - time.Duration(deadline.Load())
			} else if now := c.now(); now > time.Duration(deadline.Load()) {
				deadline.Store(int64(now))
				cancel(teaching.OutOfTime(most))
			}
		}
		stuck(context.Cause(ctx))
	}()
	return ctx, func() {
		if ctx.Err() != nil {
			c.asleep.Store(min(c.asleep.Load(), asleep+int64(most))) // it has not slept for as long as it asked
		}
		if outer != nil {
			outer.Add(int64(c.now() - before))
		}
		c.deadline.Store(outer)
		close(stopped)
		cancel(nil)
	}
}
