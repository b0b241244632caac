package marking

import (
	"context"
	"sync/atomic"
	"time"

	"gridlisp/builtins/lisp/system"
	"gridlisp/builtins/lisp/teaching"
)

// A clock counts the time that the process works or asks to sleep. Unlike the time of day, that does not depend on who else is at work.
type clock struct{ asleep atomic.Int64 }

func (c *clock) sleeps(d time.Duration) { c.asleep.Add(int64(min(d, 24*time.Hour))) }

// limit returns a context that ends when that much time has been used. If the work goes on long after that, stuck is called.
func (c *clock) limit(parent context.Context, most time.Duration, stuck func(error)) (ctx context.Context, stop func()) {
	const (
		interval    = 10 * time.Millisecond
		gracePeriod = 3 * time.Second
		slowest     = 100 // work that gets less than this part of a processor is waiting for something
	)
	if most == 0 {
		return parent, func() {}
	}
	ctx, cancel := context.WithCancelCause(parent)
	start := time.Now()
	c.asleep.Store(0)
	before, stopped := system.ProcessorTime(start), make(chan struct{})
	go func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
			}
			worked := max(system.ProcessorTime(start)-before, time.Since(start)/slowest)
			if worked+time.Duration(c.asleep.Load()) > most {
				cancel(teaching.OutOfTime(most))
			}
			if worked > most+gracePeriod && stuck != nil {
				stuck(context.Cause(ctx))
			}
		}
	}()
	return ctx, func() { close(stopped); cancel(nil) }
}
