package teaching

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installTests(in *machine.Interp) {
	// The innermost place in the user's code that is running, as a string or NIL, and as a number.
	in.Define("(%call-place)", "", func() Value {
		at, place := in.CallPosition(), value.Nil
		if at != 0 {
			place = value.String(machine.Place{File: in.Sources.SourceOf(at).Name, Line: at.Line(), Column: at.Column()}.String())
		}
		return in.Values(place, value.Fixnum(int(at)))
	})
	// The list's errors are now blamed on the place of the original.
	in.Define("(%written-at original list)", "", func(original, list Value) Value {
		in.Sources.SetPosition(value.MustCons(list), in.Sources.PositionOf(original))
		return list
	})
	// NIL, or the fault that kept the function from returning.
	in.Define("(%failure-of function timeout)", "", func(function, timeout Value) Value {
		limit := Seconds(timeout)
		ctx, cancel := machine.Limited(in.Context(), limit, OutOfTime(limit))
		defer cancel()
		err := in.Run(ctx, func() { Unwatched(in, func() { in.Call(function) }) })
		if in.Context().Err() != nil {
			in.StopIfCancelled()
		} else if err != nil {
			return value.NewCons(value.Fixnum(0), value.String(Explain(err)))
		}
		return value.Nil
	})
}

// Seconds converts a test's time limit. NIL is zero.
func Seconds(timeout Value) time.Duration {
	if timeout.IsNil() {
		return 0
	}
	return max(numbers.ToDuration(timeout), 1)
}

// OutOfTime is the cause with which a time limit ends a context.
func OutOfTime(limit time.Duration) error {
	return fmt.Errorf("the time limit of %gs was reached", limit.Round(time.Microsecond).Seconds())
}

// Unwatched runs body out of sight of the handlers around it.
func Unwatched(in *machine.Interp, body func()) {
	mark := in.Bind(in.Variable("%*handlers*"), value.Nil)
	in.Bind(in.Variable("*debugger-hook*"), value.Nil)
	body()
	in.Unbind(mark)
}

// Explain words the error of a Run for the author of the code.
func Explain(err error) string {
	if failure, ok := errors.AsType[*machine.Error](err); ok {
		return strings.TrimSuffix(failure.Report(false), "\n")
	}
	// The calls' arguments are left out, since they differ from run to run.
	if stopped, ok := errors.AsType[*machine.Stopped](err); ok && stopped.Where != nil && stopped.Where.Place.Line > 0 {
		text := fmt.Sprintf("%v\n  at %v", err, stopped.Where.Place)
		for _, call := range stopped.Where.Calls {
			name, _, _ := strings.Cut(strings.Trim(call.Form, "()"), " ")
			text += "\n  in " + name
		}
		return machine.Visible(text)
	}
	if _, quits := errors.AsType[*machine.Exit](err); quits {
		return "a (quit) or (exit) ended it"
	}
	return err.Error()
}
