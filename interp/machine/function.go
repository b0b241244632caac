package machine

import (
	"strings"
	"unsafe"

	"gridlisp/interp/value"
)

// Function is a Lisp function: a template, and the variables it closes over.
type Function struct {
	value.Callable
	*Template
	captured []Value
}

// A Template is what the closures of one LAMBDA share, or all of a builtin.
type Template struct {
	arity int // the argument count that needs no arranging; -1 for none
	size  int // slots in the frame
	body  Code
	entry *Step // what body executes, unless it is written in Go
	// prepare is set while the other fields are not ready: before the first call
	// to one of the library's, and after a change to an operator that the body used.
	prepare, recompile func()
	listing            *Listing // nil for the library's
	change             Change
	Parameters

	IsNative  bool // written in Go
	IsLibrary bool // written in Go or in the prelude
	IsThunk   bool // a top-level form, which backtraces leave out
	IsMacro   bool
	IsLocal   bool        // made by FLET or LABELS
	Field     *slotAccess // that it reads or writes

	GoBody     any    // of a builtin, as Define was given it
	signature  string // of a builtin
	LambdaList Value  // of the rest
	Doc        string
	owner      any
}

// SetSteps gives a template its compiled body, which needs a frame of that size.
func (t *Template) SetSteps(in *Interp, entry *Step, size int) {
	t.entry, t.body = entry, in.codeOf(entry)
	// An earlier compilation may still be running in a larger frame.
	t.size = max(t.size, size)
	t.arity, t.prepare, t.change = t.directArity(), nil, 0
}

func (in *Interp) codeOf(entry *Step) Code {
	return func(f Frame) Value { return in.begin(in, f, entry) }
}

// AsFunction returns the function that v is, if it is one.
func AsFunction(v Value) (*Function, bool) {
	callable, ok := v.AsCallable()
	return (*Function)(unsafe.Pointer(callable)), ok
}

func KnownFunction(v Value) *Function { return (*Function)(unsafe.Pointer(v.KnownCallable())) }

// Owner returns what SetOwner was given, or nil.
func (fn *Function) Owner() any { return fn.owner }

// SetOwner attaches data to a builtin, as a generic function does its methods.
func (fn *Function) SetOwner(owner any) { fn.owner = owner }

// IsClosure reports whether the function uses variables from around its definition.
func (fn *Function) IsClosure() bool { return len(fn.captured) > 0 }

// SetSignature replaces what Signature returns.
func (fn *Function) SetSignature(signature string) { fn.signature = signature }

// Signature returns how the function is called, as in "(nthcdr n list)".
func (fn *Function) Signature() string {
	if fn.signature != "" {
		return fn.signature
	}
	if fn.Name.IsNil() {
		return CallForm(value.NewSymbol("LAMBDA").Value(), fn.LambdaList)
	}
	return CallForm(fn.Name, fn.LambdaList)
}

// CallForm leaves out the parameters that a caller does not supply.
func CallForm(name, lambdaList Value) string {
	shown := []Value{name}
	for ; lambdaList.IsCons(); lambdaList = value.Cdr(lambdaList) {
		switch item := value.Car(lambdaList); SectionOf(item) {
		case "&WHOLE", "&ENVIRONMENT":
			lambdaList = value.Cdr(lambdaList)
		case "&AUX":
			lambdaList = value.Nil
		default:
			shown = append(shown, item)
		}
	}
	return PlainText(value.ListOnto(shown, lambdaList), 0)
}

// PlainText writes a lambda list or a name in lower case, without package prefixes.
func PlainText(v Value, depth int) string {
	const deepest = 6
	switch {
	case v.IsKeyword():
		return ":" + strings.ToLower(value.SymbolName(v))
	case v.IsSymbol():
		return strings.ToLower(value.SymbolName(v))
	case !v.IsCons() || depth > deepest:
		return atomText(v)
	}
	length, end := value.Measure(v)
	if head := value.Car(v); length == 2 && end.IsNil() && head.IsSymbol() && depth > 0 {
		if prefix := map[string]string{"QUOTE": "'", "FUNCTION": "#'"}[value.SymbolName(head)]; prefix != "" && depth > 1 {
			return prefix + PlainText(value.Car(value.Cdr(v)), depth+1)
		}
	}
	var parts []string
	for ; len(parts) < length; v = value.Cdr(v) {
		parts = append(parts, PlainText(value.Car(v), depth+1))
	}
	if !end.IsNil() {
		parts = append(parts, ".", PlainText(end, depth+1))
	}
	return "(" + strings.Join(parts, " ") + ")"
}
