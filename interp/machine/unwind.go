package machine

import (
	"fmt"
	"strings"

	"gridlisp/interp/value"
)

// A panic that unwinds Lisp's stack is an *exitPoint (THROW, or a RETURN-FROM or
// GO that crosses Go code), an *Error, an *Exit, a *resumption, a stop or an abort.
// Any other is a fault that has yet to be signalled.
//
// Handlers must run before the stack unwinds. Only try restores Lisp's frames
// and bindings, so when a fault reaches the nearest try they are still as they
// were at the fault, and every place a handler could exit to is still live. So
// try signals it there, and Go code can report an error without an Interp.

func attempt(body Code, f Frame) (result Value, thrown any) {
	returned := false
	defer func() {
		if !returned {
			thrown = recover()
		}
	}()
	result = body(f)
	returned = true
	return result, nil
}

// FaultOf returns, unsignalled, the fault of the Go code in body. All else that body throws goes on.
func FaultOf(in *Interp, body func()) *value.Fault {
	running := in.frame
	_, thrown := attempt(func(Frame) Value { body(); return value.Nil }, running)
	fault, ok := thrown.(*value.Fault)
	if thrown != nil && (!ok || fault.Type == "storage-condition" || in.frame != running) {
		panic(thrown)
	}
	return fault
}

// ErrorOf returns the Error that body ends with, if any. All else that body throws goes on.
func ErrorOf(in *Interp, body func()) *Error {
	in.deferring++
	_, thrown := in.try(func(Frame) Value { body(); return value.Nil }, in.frame)
	in.deferring--
	failure, failed := thrown.(*Error)
	if thrown != nil && !failed {
		panic(thrown)
	}
	return failure
}

// try runs body, and returns its result or the panic that left it.
func (in *Interp) try(body Code, f Frame) (Value, any) {
	current, home, mark, catchers := in.frame, in.chunk, Mark(len(in.bindings)), len(in.catchers)
	result, thrown := attempt(body, f)
	if thrown == nil {
		return result, nil
	}
	thrown = in.signalled(thrown)
	in.Unbind(mark)
	in.frame, in.catchers = current, in.catchers[:catchers]
	if in.chunk != home {
		in.useChunk(home)
	}
	return value.Nil, thrown
}

// catch is try that restores nothing.
func (in *Interp) catch(body Code, f Frame) (Value, any) {
	result, thrown := attempt(body, f)
	if thrown != nil {
		thrown = in.signalled(thrown)
	}
	return result, thrown
}

// signalled returns the panic that unwinds the stack, once any fault has been signalled.
func (in *Interp) signalled(thrown any) any {
	if s := in.leaf; s != nil {
		in.leaf = nil
		_, thrown = attempt(s.fallBack, in.frame)
	}
	for tries := 0; !isUnwinding(thrown); tries++ {
		fault := asFault(thrown)
		_, thrown = attempt(func(Frame) Value { in.signal(fault, tries); return value.Nil }, in.frame)
	}
	return thrown
}

func isUnwinding(thrown any) bool {
	switch thrown.(type) {
	case *exitPoint, *Error, *Exit, *resumption, stop, abort:
		return true
	}
	return false
}

func asFault(thrown any) *value.Fault {
	if fault, ok := thrown.(*value.Fault); ok {
		return fault
	}
	cause := strings.TrimPrefix(fmt.Sprint(thrown), "runtime error: ")
	return value.Errorf("error", "gridlisp failed inside (%s)", cause).Hinting("this is a bug in gridlisp; please report it")
}

// Exit is the error that (QUIT) and (EXIT) end a Run with. They panic with it.
type Exit struct{ Status int }

func (e *Exit) Error() string { return fmt.Sprintf("exit with status %d", e.Status) }
