package machine

import (
	"context"
	"slices"
	"strings"
	"time"

	"gridlisp/interp/value"
)

// A backtrace shows this many of the innermost calls, and of the outermost. A debugger is kept more.
const innerCalls, outerCalls, keptCalls = 6, 3, 100

// CallPosition returns the innermost place in the user's code that is running, or zero.
func (in *Interp) CallPosition() value.Position {
	for f := range in.frames() {
		if f.position() != 0 {
			return f.position()
		}
	}
	return 0
}

// failingFunction names the library function that the user's code called and that has
// failed, or NIL if the user would not know it.
func (in *Interp) failingFunction() Value {
	name := value.Nil
	for f := range in.frames() {
		fn := f.function()
		if !fn.IsLibrary {
			break
		}
		if in.isPublic(fn.Name) && (name.IsNil() || f.position() != 0 && !in.frame.function().IsNative) {
			name = fn.Name
		}
		if f.position() != 0 {
			return in.asWritten(name, f.callingStep())
		}
	}
	return name
}

// asWritten returns the name of a function, or of the library's macro that put its call at that step.
func (in *Interp) asWritten(name Value, s *Step) Value {
	if s == nil || s.Note == nil || name.IsCons() || !value.IsProperList(s.Note.Form) {
		return name
	}
	form := value.Slice(s.Note.Form)
	isPlace := func(part Value) bool { return part.IsCons() && value.Car(part) == name }
	if len(form) == 0 || !form[0].IsSymbol() || slices.ContainsFunc(form, isPlace) || !isLibrarys(in.Meaning(form[0], Macro)) {
		return name
	}
	return form[0]
}

func (in *Interp) isPublic(name Value) bool {
	if name.IsCons() {
		return in.IsFunctionName(name) && in.isPublic(value.Car(value.Cdr(name)))
	}
	s, ok := name.AsSymbol()
	return ok && (s.Home != in.Packages.Library || s.Home.External[s.Name] == s)
}

// A trace is a backtrace that has yet to be put in words.
type trace struct {
	at          value.Position
	shown, kept []Activation // copies
	skipped     int
}

// traceFrom takes a trace of the calls, of which the innermost is at that step, or nil.
func (in *Interp) traceFrom(step *Step) *trace {
	at, all := in.visible(step, in.pausedAt)
	t := &trace{at: at}
	if in.Debugger != nil && !in.overdrawn.Load() {
		t.kept = copies(all[:min(len(all), keptCalls)])
	}
	all = slices.DeleteFunc(all, func(a Activation) bool { return a.Function().IsThunk })
	t.skipped = max(0, len(all)-innerCalls-outerCalls)
	if t.skipped > 0 {
		all = slices.Delete(all, innerCalls, innerCalls+t.skipped)
	}
	t.shown = copies(all)
	return t
}

func copies(calls []Activation) (copied []Activation) {
	for _, a := range calls {
		copied = append(copied, a.copy())
	}
	return copied
}

// Here returns an Error with the place and the calls that the program has got to.
func (in *Interp) Here(message string) *Error {
	return in.errorFrom(in.traceFrom(nil), message, in.Brief)
}

func (in *Interp) errorFrom(t *trace, message string, brief func(Value) string) *Error {
	e := &Error{Message: message, Place: in.Sources.PlaceOf(t.at), kept: t.kept}
	for _, a := range t.shown {
		e.Calls = append(e.Calls, in.callOf(a, brief))
	}
	if t.skipped > 0 {
		e.Calls[innerCalls].Skipped = t.skipped
	}
	return e
}

// stopped words a trace once the stack has unwound. Printing may run the user's methods, so it has a limit of its own.
func (in *Interp) stopped(t *trace, cause error) *Stopped {
	const longEnough = 250 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), longEnough)
	defer cancel()
	s := &Stopped{Cause: cause, Where: in.errorFrom(t, cause.Error(), plainly)}
	if cause != ErrMemory && len(t.shown) > 0 {
		in.deferring++
		in.tryUnder(ctx, func() { s.Where = in.errorFrom(t, cause.Error(), in.Brief) })
		in.deferring--
	}
	return s
}

// plainly is a Brief that runs no Lisp.
func plainly(v Value) string {
	if v.IsSymbol() {
		return value.SymbolName(v)
	} else if v.IsString() {
		return "…"
	}
	return atomText(v)
}

// CallOf returns the line of a backtrace for a call.
func (in *Interp) CallOf(a Activation) Call { return in.callOf(a, in.Brief) }

func (in *Interp) callOf(a Activation, brief func(Value) string) Call {
	if a.tail != LeftOut {
		return Call{Form: describeCall(a.frame, brief), Place: in.Sources.PlaceOf(a.frame.position()), Tail: a.tail}
	}
	// The step that made the first of the calls may know its name.
	call := Call{Form: "(...)", Place: in.Sources.PlaceOf(a.step.position()), Tail: LeftOut}
	if a.step.position() != 0 && a.step.Site != nil && a.step.Site.global != nil && in.isPublic(a.step.Site.global.Name) {
		call.Form = "(" + brief(a.step.Site.global.Name) + " ...)"
	}
	return call
}

func describeCall(f Frame, brief func(Value) string) string {
	const mostArguments = 8
	fn := f.function()
	if fn.IsMacro {
		return "the expansion of " + brief(f.get(0))
	} else if fn.IsThunk {
		return "the top-level form"
	}
	words := []string{"LAMBDA"}
	if !fn.Name.IsNil() {
		words[0] = brief(fn.Name)
	}
	for i, arg := range argumentsIn(f) {
		if i == mostArguments {
			words = append(words, "...")
			break
		}
		words = append(words, brief(arg))
	}
	return "(" + strings.Join(words, " ") + ")"
}

// argumentsIn undoes arrange.
func argumentsIn(f Frame) (args []Value) {
	t := f.function().Template
	positional := t.Required + t.Optional
	if t.restSlots {
		positional = f.count()
	}
	args = append(args, f.slots(min(positional, f.count()))...)
	if t.RestList {
		if rest := f.get(positional); value.IsProperList(rest) {
			args = append(args, value.Slice(rest)...)
		}
		return args
	}
	for i, key := range t.Keys {
		if arg := f.get(positional + i); !arg.IsMissing() {
			args = append(args, key, arg)
		}
	}
	return args
}
