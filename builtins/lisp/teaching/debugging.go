package teaching

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installDebugging(in *machine.Interp) {
	canPause := func() bool { return in.Debugger != nil && in.Debugger.Expect() }
	in.Define("(%expect-break)", "Ready the debugger, if there is one.", func() Value { return value.Bool(canPause()) })
	in.Define("(%pause-within function)", "Have the debugger pause at the next form, if FUNCTION has any and it can. Return whether it will.",
		func(function Value) bool {
			pauses := in.Function(function).HasForms() && canPause()
			if pauses {
				in.Step(machine.Into, machine.Activation{})
			}
			return pauses
		})
	in.Define("(%call-sampled function report)", "Call FUNCTION, and then REPORT with a list of (self total name place), in seconds.",
		func(function, report Value) Value {
			var results []Value
			if fn := in.Function(function); fn.Name.IsNil() && !fn.IsLibrary {
				fn.IsThunk = true // it is the form, and no function that the user knows
			}
			in.Profile(func() { results = in.AllValues(in.CallValues(function)) }, func(shares []*machine.Share) {
				in.Call(report, value.ListOf(shares, func(share *machine.Share) Value { return shareRow(in, share) }))
			})
			return in.Values(results...)
		})
}

func shareRow(in *machine.Interp, share *machine.Share) Value {
	name, place := "(top level)", value.Nil
	if fn := share.Function; fn != nil {
		if name = "LAMBDA"; !fn.Name.IsNil() {
			name = in.Brief(fn.Name)
		}
		if at := in.Sources.PlaceOf(fn.DefinedAt()); at.Line > 0 {
			place = value.String(at.String())
		}
	}
	return value.List(value.Double(share.Self.Seconds()), value.Double(share.Total.Seconds()), value.String(name), place)
}
