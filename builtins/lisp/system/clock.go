package system

import (
	"time"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// tick is the unit of internal time.
const tick = time.Microsecond

func installClock(in *machine.Interp) {
	start := time.Now()
	in.DefineConstant("internal-time-units-per-second", "How many units of GET-INTERNAL-REAL-TIME make a second.", value.Fixnum(int(time.Second/tick)))
	in.Define("(get-internal-real-time)", "Return the time since gridlisp started, in INTERNAL-TIME-UNITS-PER-SECOND.",
		func() Value { return value.Fixnum(int(time.Since(start) / tick)) })
	in.Define("(get-internal-run-time)", "Return the processor time used so far, in INTERNAL-TIME-UNITS-PER-SECOND.",
		func() Value { return value.Fixnum(int(ProcessorTime(start) / tick)) })
	in.Define("(sleep seconds)", "Wait for SECONDS, which need not be whole. Return NIL.", func(seconds Value) Value {
		end := time.Now().Add(duration(seconds))
		// What was printed before a pause should be seen during it.
		in.CallLibrary("force-output")
		// It wakes now and then, since only a Poll lets the debugger pause the program.
		for ; time.Now().Before(end); in.Poll() {
			select {
			case <-time.After(min(time.Until(end), 100*time.Millisecond)):
			case <-in.Context().Done():
				in.StopIfCancelled()
				return value.Nil
			}
		}
		return value.Nil
	})
}

func duration(seconds Value) time.Duration {
	if !numbers.IsReal(seconds) || numbers.Compare(seconds, value.Fixnum(0)) < 0 {
		panic(value.TypeError(seconds, "(real 0)").Needs("a number of seconds from 0 up"))
	}
	return numbers.ToDuration(seconds)
}
