package interp

import (
	"fmt"
	"strings"

	"gridlisp/interp/value"
)

// A panic that unwinds Lisp's stack is an *exitPoint (THROW, or a RETURN-FROM or
// GO that crosses Go code), an *Error, an *Exit or a stop. Any other is a
// fault that has yet to be signalled.
//
// Handlers must run before the stack unwinds. Only try restores Lisp's frames
// and bindings, so when a fault reaches the nearest try they are still as they
// were at the fault, and every place a handler could exit to is still live. So
// try signals it there, and Go code can report an error without an Interp.

// An exitPoint is one activation of a CATCH, BLOCK or TAGBODY.
type exitPoint struct {
	value.Header
	tag    Value // of a CATCH
	result Value // the number of a tag, or the result of a form
	values []Value
	ended  bool

	// Where its body began.
	frame frame
	body  *step
	mark  Mark
}

func (*exitPoint) TypeName() string { return "EXIT-POINT" }

func attempt(body code, f frame) (result Value, thrown any) {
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

// try runs body, and returns its result or the panic that left it.
func (in *Interp) try(body code, f frame) (Value, any) {
	current, home, mark, catchers := in.frame, in.chunk, Mark(len(in.bindings)), len(in.catchers)
	result, thrown := attempt(body, f)
	if thrown == nil {
		return result, nil
	}
	for tries := 0; !isUnwinding(thrown); tries++ {
		fault := asFault(thrown)
		_, thrown = attempt(func(frame) Value { in.signal(fault, tries); return value.Nil }, f)
	}
	in.Unbind(mark)
	in.frame, in.catchers = current, in.catchers[:catchers]
	if in.chunk != home {
		in.useChunk(home)
	}
	return value.Nil, thrown
}

func isUnwinding(thrown any) bool {
	switch thrown.(type) {
	case *exitPoint, *Error, *Exit, stop:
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

// Protect is UNWIND-PROTECT for Go: it runs cleanup however body ends, and says
// whether that was by returning. Unlike a deferred call, it runs after handlers.
func (in *Interp) Protect(body func() Value, cleanup func(returned bool)) Value {
	return in.protect(func(frame) Value { return body() }, in.frame, cleanup)
}

func (in *Interp) protect(body code, f frame, cleanup func(returned bool)) Value {
	result, thrown := in.try(body, f)
	var values []Value
	if result.IsMarker() {
		values = append(values, in.values...)
	}
	mark := in.Bind(in.cleaningUp, value.T)
	cleanup(thrown == nil)
	in.Unbind(mark)
	if thrown != nil {
		panic(thrown)
	}
	in.values = append(in.values[:0], values...)
	return result
}

// Exit is the error that (QUIT) and (EXIT) end a Run with. They panic with it.
type Exit struct{ Status int }

func (e *Exit) Error() string { return fmt.Sprintf("exit with status %d", e.Status) }
