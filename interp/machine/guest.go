package machine

import (
	"context"
	"time"
)

// hostContext is the last context that ErrorUnder was given. It is watched once, however many calls it serves.
type hostContext struct{ context.Context }

// ErrorUnder is ErrorOf for a body that another interpreter has called, and that must stop when its context ends.
// It belongs inside a Run, and costs much less than one.
func ErrorUnder(ctx context.Context, in *Interp, body func()) *Error {
	if host := State[hostContext](in); host.Context != ctx {
		host.Context = ctx
		context.AfterFunc(ctx, in.alert)
	} else if ctx.Err() != nil {
		in.alert()
	}
	outer := in.ctx
	defer func() {
		if in.ctx = outer; outer.Err() == nil {
			in.stoppedAt = time.Time{}
		}
	}()
	in.ctx = ctx
	return ErrorOf(in, body)
}
