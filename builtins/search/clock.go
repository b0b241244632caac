package search

import (
	"math"
	"time"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// forever stands for no time-out. It is short enough to add to the present time.
const forever = time.Duration(math.MaxInt64 / 2)

// Duration converts seconds, or NIL for no limit.
func Duration(seconds Value) time.Duration {
	if seconds.IsNil() {
		return forever
	}
	return numbers.ToDuration(seconds)
}

func installClock(in *machine.Interp) {
	// It returns the seconds that FUNCTION ran for, whether it ended or was stopped.
	in.Define("(%run-timed function timeout)", "", func(function, timeout Value) Value {
		start := time.Now()
		in.WithTimeout(Duration(timeout), func() { in.Call(function) })
		return value.Single(float32(time.Since(start).Round(time.Microsecond).Seconds()))
	})
}
