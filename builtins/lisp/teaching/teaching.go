// Package teaching holds what DOC, TRACE, STEP, PROFILE and the hints of error reports
// need from Go. They themselves are written in Lisp, in prelude/teaching.
package teaching

import (
	"regexp"
	"strings"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// leftOut are the standard operators that gridlisp does not have. Calling one says so.
const leftOut = `call-method function-keywords
invalid-method-error load-logical-pathname-translations logical-pathname logical-pathname-translations
make-instances-obsolete make-load-form-saving-slots method-combination-error
translate-pathname`

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installTests(in)
	in.AsLibrary(func() {
		for name := range strings.FieldsSeq(leftOut) {
			in.SetMeaning(in.Name(name), "left-out", value.T)
		}
	})
	installFunctions(in)
	installContext(in)
	installDebugging(in)
	in.Define("(%similar-names name symbols)", "Return those of SYMBOLS that the string NAME may be a slip for, the likeliest first.",
		func(name, symbols Value) Value {
			return value.List(Similar(value.MustString(name), value.Slice(symbols), value.SymbolName)...)
		})
	in.Define("(%left-out-p name)", "Return true if only other Lisps define NAME.", func(name Value) bool { return in.Unsupported(name) != nil })
	compiler := compile.For(in)
	in.Define("(%environment-within form environment)", "Return the environment in a MACROLET.", compiler.EnvironmentWithin)
	in.Define("(%shadow environment variables definitions)", "Return ENVIRONMENT with local names.", compiler.Shadow)
	in.Define("(%captured function)", "Return (name value) for each variable that a closure holds.", compiler.Captured)
}

func installFunctions(in *machine.Interp) {
	in.Define("(%signature function)", "Return how FUNCTION is called, as a string.", func(function Value) Value {
		unwritten := regexp.MustCompile(` &(whole|environment) [^ )]+`)
		return value.String(unwritten.ReplaceAllString(in.Function(function).Signature(), ""))
	})
	in.Define("(%operator-signature symbol)", "Return how a special operator is written.", func(symbol Value) Value {
		usage, _ := compile.For(in).SpecialOperatorDoc(symbol)
		return value.String(usage)
	})
	in.Define("(%library-function-p function)", "Return true if FUNCTION is not the user's.",
		func(function Value) bool { return in.Function(function).IsLibrary })
	in.Define("(%closure-p function)", "Return true if FUNCTION uses variables from around its definition.",
		func(function Value) bool { return in.Function(function).IsClosure() })
	in.Define("(%swap-function name stand-in)", "Put STAND-IN in the place of the function NAME.", func(name, standIn Value) Value {
		in.SwapFunction(name, standIn)
		return standIn
	})
	in.Define("(%stand-in function handler)", "Return a function that passes for FUNCTION, and calls HANDLER on the list of its arguments.",
		func(function, handler Value) Value {
			fn := in.Function(function)
			standIn := in.NewFunction(in.Name("%traced"), "(%traced &rest arguments)", func(args []Value) Value {
				return in.TailCall(handler, value.List(args...))
			})
			standIn.Doc = fn.Doc
			standIn.SetOwner(fn.Owner())
			standIn.SetSignature(fn.Signature())
			return standIn.Value()
		})
}

// installContext lets a hint look at the code that has just failed.
func installContext(in *machine.Interp) {
	in.Define("(%failing-forms)", "Return the user's form that is running, and then each list around it.",
		func() Value { return value.List(in.Sources.FormsAround(in.CallPosition())...) })
	in.Define("(%later-definition name)", "Return the number of a line further down the running file that defines the string NAME, or NIL.",
		func(name Value) Value {
			at := in.CallPosition()
			if at == 0 {
				return value.Nil
			}
			number := 0
			for line := range strings.Lines(in.Sources.SourceOf(at).Text) {
				if number++; number > at.Line() && defines(line, value.MustString(name)) {
					return value.Int(number)
				}
			}
			return value.Nil
		})
}

func defines(line, name string) bool {
	words := strings.Fields(strings.ToUpper(line))
	return len(words) > 1 && strings.HasPrefix(words[0], "(DEF") && strings.TrimRight(words[1], "()") == name
}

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
