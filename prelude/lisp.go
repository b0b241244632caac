package prelude

import (
	"context"
	"errors"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

type (
	// Config holds an interpreter's streams and limits: Stdin, Stdout, Stderr, Args,
	// MaxMemory, Restricted and Root. Its zero value has no input and discards output.
	Config = machine.Config
	// Error is a Lisp error that no handler took. It has a Message, a Hint, a Place
	// (File, Line, Column) and the Calls that led there; Report lays them out for a person.
	Error = machine.Error
	// Exit is the error that (QUIT) and (EXIT) give, with their Status.
	Exit = machine.Exit
)

// ErrMemory is the error of restricted code that goes over Config.MaxMemory.
var ErrMemory = machine.ErrMemory

// Lisp is an interpreter. One goroutine at a time may use it, and any number of
// them may run side by side.
//
// A method that takes a context stops soon after the context ends, and returns its
// cause. Lisp's own errors are an [*Error], an [*Exit] or [ErrMemory]. After any of
// these the interpreter is still usable and has its definitions.
type Lisp struct{ in *machine.Interp }

// Open returns a new interpreter.
func Open(config Config) *Lisp { return &Lisp{New(config)} }

// Close finishes the files that Lisp code has left open.
func (l *Lisp) Close() error { return streams.Close(l.in) }

// Eval evaluates the forms in text, and returns the first value of the last one.
// Errors give name as the file that the text is from.
func (l *Lisp) Eval(ctx context.Context, name, text string) (Value, error) {
	return l.run(ctx, func() (last value.Value) {
		for form, at := range syntax.Forms(l.in, name, text) {
			last = l.in.Primary(compile.For(l.in).EvalTopLevel(form, at))
		}
		return last
	})
}

// Load evaluates the forms of a file, as LOAD does.
func (l *Lisp) Load(ctx context.Context, file string) error {
	_, err := l.run(ctx, func() value.Value { syntax.Load(l.in, file); return value.Nil })
	return err
}

// Call calls a function, and returns its first value. The function is a name, as
// Lisp code would spell it, or a [Value]. The arguments are converted as by [Lisp.Value].
func (l *Lisp) Call(ctx context.Context, function any, args ...any) (Value, error) {
	return l.run(ctx, func() value.Value {
		if name, ok := function.(string); ok {
			function = Symbol(name)
		}
		return l.in.Call(l.in.Function(l.toLisp(function, 0)).Value(), value.Slice(l.toLisp(args, 0))...)
	})
}

// Func is a Go function that Lisp can call. Its result is converted as by
// [Lisp.Value], and its error becomes a Lisp error. It may use the interpreter
// again, under the context that it is given, and should return once that has ended.
type Func func(ctx context.Context, args []Value) (any, error)

// Define gives Lisp code a function, as DEFUN would. The lambda list in the signature,
// such as "(greet name &optional greeting)", may have &optional, and &rest or &key.
// The function gets a Value for each parameter, NIL if the call left it out.
func (l *Lisp) Define(signature, doc string, fn Func) error {
	in := l.in
	_, err := l.run(context.Background(), func() value.Value {
		form := l.read(signature)
		name, lambdaList := value.MustCons(form).Car, value.Cdr(form)
		native := in.NewFunction(name, "(go &rest arguments)", func(args []value.Value) value.Value { return l.callGo(fn, args) })
		call := []value.Value{native.Value()}
		for parameter := range value.Elements(lambdaList) {
			if parameter.IsCons() {
				parameter = value.Car(parameter)
			}
			if !strings.HasPrefix(value.SymbolName(parameter), "&") {
				call = append(call, parameter)
			}
		}
		return compile.For(in).Eval(compile.For(in).LibraryCall("defun", name, lambdaList, value.String(doc), compile.For(in).LibraryCall("funcall", call...)))
	})
	return err
}

func (l *Lisp) callGo(fn Func, args []value.Value) value.Value {
	wrapped := make([]Value, len(args))
	for i, arg := range args {
		wrapped[i] = Value{l, arg}
	}
	result, err := fn(l.in.Context(), wrapped)
	if l.in.Context().Err() != nil {
		l.in.StopIfCancelled()
	}
	if exit, ok := errors.AsType[*Exit](err); ok {
		panic(exit)
	}
	if err != nil {
		panic(value.Errorf("error", "%s", err.Error()))
	}
	return l.toLisp(result, 0)
}

func (l *Lisp) run(ctx context.Context, body func() value.Value) (Value, error) {
	var result value.Value
	err := streams.Run(ctx, l.in, func() { result = body() })
	if stopped, ok := errors.AsType[*machine.Stopped](err); ok {
		return Value{}, stopped.Cause
	} else if err != nil {
		return Value{}, err
	}
	return Value{l, result}, nil
}

// read returns the first form of a text.
func (l *Lisp) read(text string) value.Value {
	return l.in.CallLibrary("read-from-string", value.String(text))
}
