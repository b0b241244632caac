package machine

import (
	"iter"
	"strings"

	"gridlisp/interp/value"
)

// A backtrace keeps this many of the innermost calls, and of the outermost.
const innerCalls, outerCalls = 6, 3

// frames iterates over the calls in progress, from the innermost.
func (in *Interp) frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		for f, c := in.frame, in.chunk; c != nil && yield(f); {
			f, c = callerOf(f, c)
		}
	}
}

// CallPosition returns the innermost place in the user's code that is running, or zero.
func (in *Interp) CallPosition() value.Position {
	for f := range in.frames() {
		if f.position() != 0 {
			return f.position()
		}
	}
	return 0
}

// culprit names the library function that the user's code called and that has
// failed, or NIL if the user would not know it.
func (in *Interp) culprit() Value {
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
			break
		}
	}
	return name
}

func (in *Interp) isPublic(name Value) bool {
	if name.IsCons() {
		return in.IsFunctionName(name) && in.isPublic(value.Car(value.Cdr(name)))
	}
	s, ok := name.AsSymbol()
	return ok && (s.Home != in.Packages.Library || s.Home.External[s.Name] == s)
}

// backtrace returns the place of an error, and the calls that the user made or defined.
func (in *Interp) backtrace() (value.Position, []Call) {
	var shown []Frame
	var at value.Position
	for f := range in.frames() {
		fn := f.function()
		calledByUser := f.position() != 0
		// The call that failed is already quoted with the error.
		if !fn.IsThunk && (!fn.IsLibrary || calledByUser && at != 0 && in.isPublic(fn.Name)) {
			shown = append(shown, f)
		}
		if at == 0 {
			at = f.position()
		}
	}
	skipped := max(0, len(shown)-innerCalls-outerCalls)
	if skipped > 0 {
		shown = append(shown[:innerCalls], shown[innerCalls+skipped:]...)
	}
	calls := make([]Call, len(shown))
	for i, f := range shown {
		calls[i] = Call{Form: in.describeCall(f), Place: in.Sources.PlaceOf(f.position())}
	}
	if skipped > 0 {
		calls[innerCalls].Skipped = skipped
	}
	return at, calls
}

func (in *Interp) describeCall(f Frame) string {
	const mostArguments = 8
	fn := f.function()
	if fn.IsMacro {
		return "the expansion of " + in.Brief(f.get(0))
	}
	words := []string{"LAMBDA"}
	if !fn.Name.IsNil() {
		words[0] = in.Brief(fn.Name)
	}
	for i, arg := range argumentsIn(f) {
		if i == mostArguments {
			words = append(words, "...")
			break
		}
		words = append(words, in.Brief(arg))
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
