package interp

import (
	"strings"
	"unsafe"

	"gridlisp/interp/value"
)

// Function is a Lisp function: a template, and the variables it closes over.
type Function struct {
	value.Callable
	*template
	captured []Value
}

// A template is what the closures of one LAMBDA share, or all of a builtin.
type template struct {
	arity int // the argument count that needs no arranging; -1 for none
	size  int // slots in the frame
	body  code
	entry *step // what body executes, unless it is written in Go
	// prepare is set while the other fields are not ready: before the first
	// call, and after a change to a macro that the body used.
	prepare, recompile func()
	parameters

	native  bool // written in Go
	library bool
	thunk   bool // a top-level form, which backtraces leave out
	macro   bool
	field   *slotAccess // that it reads or writes

	signature  string // of a builtin
	lambdaList Value  // of the rest
	doc        string
	owner      any
}

// AsFunction returns the function that v is, if it is one.
func AsFunction(v Value) (*Function, bool) {
	callable, ok := v.AsCallable()
	return (*Function)(unsafe.Pointer(callable)), ok
}

func knownFunction(v Value) *Function { return (*Function)(unsafe.Pointer(v.KnownCallable())) }

// Doc returns the function's docstring, or "".
func (fn *Function) Doc() string { return fn.doc }

// SetDoc replaces the function's docstring.
func (fn *Function) SetDoc(doc string) { fn.doc = doc }

// Owner returns what SetOwner was given, or nil.
func (fn *Function) Owner() any { return fn.owner }

// SetOwner attaches data to a builtin, as a generic function does its methods.
func (fn *Function) SetOwner(owner any) { fn.owner = owner }

// IsLibrary reports whether the function is written in Go or in the prelude.
func (fn *Function) IsLibrary() bool { return fn.library }

// IsClosure reports whether the function uses variables from around its definition.
func (fn *Function) IsClosure() bool { return len(fn.captured) > 0 }

// SetSignature replaces what Signature returns.
func (fn *Function) SetSignature(signature string) { fn.signature = signature }

// Signature returns how the function is called, as in "(nthcdr n list)".
func (in *Interp) Signature(fn *Function) string {
	if fn.signature != "" {
		return fn.signature
	}
	name := fn.Name
	if name.IsNil() {
		name = in.Name("lambda")
	}
	return in.callForm(name, fn.lambdaList)
}

// callForm leaves out the parameters that a caller does not supply.
func (in *Interp) callForm(name, lambdaList Value) string {
	shown := []Value{name}
	for ; lambdaList.IsCons(); lambdaList = value.Cdr(lambdaList) {
		switch item := value.Car(lambdaList); in.sectionOf(item) {
		case "&WHOLE", "&ENVIRONMENT":
			lambdaList = value.Cdr(lambdaList)
		case "&AUX":
			lambdaList = value.Nil
		default:
			shown = append(shown, item)
		}
	}
	return plainText(value.ListOnto(shown, lambdaList), 0)
}

// plainText writes a lambda list or a name in lower case, without package prefixes.
func plainText(v Value, depth int) string {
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
			return prefix + plainText(value.Car(value.Cdr(v)), depth+1)
		}
	}
	var parts []string
	for ; len(parts) < length; v = value.Cdr(v) {
		parts = append(parts, plainText(value.Car(v), depth+1))
	}
	if !end.IsNil() {
		parts = append(parts, ".", plainText(end, depth+1))
	}
	return "(" + strings.Join(parts, " ") + ")"
}
