package machine

import (
	"strconv"
	"strings"

	"gridlisp/interp/value"
)

// Fail ends the Run with an Error. INVOKE-DEBUGGER calls it for a condition that
// no handler took, while the stack still shows how that came about.
func (in *Interp) Fail(condition Value, message, hint string) {
	defer func(was bool) { in.failing = was }(in.failing)
	in.failing = true
	failure := in.Here(message)
	failure.Hint, failure.Condition = hint, condition
	in.Raise(failure)
}

// Raise ends the Run with an Error that is ready, unless the debugger finds another way on.
func (in *Interp) Raise(failure *Error) {
	if in.Debugger != nil {
		in.Debugger.Failed(failure, in.deferring > 0)
	}
	panic(failure)
}

// signal hands a fault to the library, which makes the condition and signals it with ERROR.
// Tries counts the faults that signalling has led to, one after another.
func (in *Interp) signal(fault *value.Fault, tries int) {
	const mostTries = 20
	if tries > 2*mostTries {
		panic(&Error{Message: "errors kept occurring while an error was being reported"})
	}
	if tries > mostTries {
		in.Fail(value.Nil, fault.Type+" while an error was being handled", "")
	}
	if retry := in.replacingArgument(fault); retry != nil {
		retry(in.signalThrough("%signal-wrong-argument", fault))
	}
	in.signalThrough("%signal-fault", fault)
}

// signalThrough returns what one of the library's functions does, which are called as
//
//	(hook type message hint initargs more...)
//
// The hint may be NIL.
func (in *Interp) signalThrough(hook string, fault *value.Fault, more ...Value) Value {
	message, hint := in.describeFault(fault), value.Nil
	if fault.Hint != "" {
		hint = value.String(fault.Hint)
	}
	mark := in.Bind(in.LibraryMode, value.Nil)
	function := in.FindLibraryFunction(in.Name(hook))
	result := in.CallAt(fault.At, func() Value {
		if function.IsNil() {
			in.Fail(value.Nil, message, fault.Hint)
		}
		return in.Call(function, append([]Value{in.Name(fault.Type), value.String(message), hint, in.initargs(fault)}, more...)...)
	})
	in.Unbind(mark)
	return result
}

// Mend signals the fault of a name that lacks a meaning, and returns the value that is given
// to the restart USE-VALUE or STORE-VALUE. The second calls store too.
func (in *Interp) Mend(fault *value.Fault, store func(Value)) Value {
	storer := in.NewFunction(value.Nil, "(store value)", func(v Value) Value { store(v); return v })
	return in.signalThrough("%signal-missing", fault, storer.Value())
}

// mendAt is Mend for a step. The library's own get no restarts, since signalling may run them again.
func (in *Interp) mendAt(s *Step, fault *value.Fault, store func(Value)) Value {
	if s.Note == nil {
		panic(fault)
	}
	return in.callFrom(s, func() Value { return in.Mend(fault, store) })
}

// CallAt runs body in a frame of its own, which errors are blamed on.
func (in *Interp) CallAt(at value.Position, body func() Value) Value {
	return in.callThunk(nil, at, body)
}

// callFrom is CallAt for work that a step of the running frame needs, or nil for one that is not known.
func (in *Interp) callFrom(s *Step, body func() Value) Value {
	return in.callThunk(s, s.position(), body)
}

func (in *Interp) callThunk(s *Step, at value.Position, body func() Value) Value {
	t := &Template{IsThunk: true, body: func(f Frame) Value {
		f.header().calling, f.header().position = s, value.Fixnum(int(at))
		return body()
	}}
	return in.CallValues((&Function{Template: t}).Value())
}

func (in *Interp) initargs(fault *value.Fault) Value {
	var initargs []Value
	for _, slot := range fault.Slots {
		initargs = append(initargs, in.Keyword(slot.Name), slot.Value)
	}
	if fault.Expected != "" {
		initargs = append(initargs, in.Keyword("datum"), fault.Datum, in.Keyword("expected-type"), in.readType(fault.Expected))
	}
	return value.List(initargs...)
}

var typeWords = strings.NewReplacer("(", " ( ", ")", " ) ", "gridlisp::", "")

// readType reads a type specifier made of names, keywords, integers and lists.
func (in *Interp) readType(text string) Value {
	lists := []value.ListBuilder{{}}
	for word := range strings.FieldsSeq(typeWords.Replace(text)) {
		var item Value
		n, err := strconv.Atoi(word)
		switch {
		case word == "(":
			lists = append(lists, value.ListBuilder{})
			continue
		case word == ")":
			item, lists = lists[len(lists)-1].List(), lists[:len(lists)-1]
		case err == nil:
			item = value.Int(n)
		case word[0] == ':':
			item = in.Keyword(word[1:])
		default:
			item = in.Name(word)
		}
		lists[len(lists)-1].Add(item)
	}
	return value.Car(lists[0].List())
}
