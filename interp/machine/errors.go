package machine

import (
	"fmt"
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

func (in *Interp) describeFault(fault *value.Fault) string {
	if fault.Format == "" {
		return in.describeTypeError(fault)
	}
	args := make([]any, len(fault.Args))
	for i, arg := range fault.Args {
		if v, ok := arg.(Value); ok {
			arg = in.Brief(v)
		}
		args[i] = arg
	}
	return fmt.Sprintf(fault.Format, args...)
}

func (in *Interp) describeTypeError(fault *value.Fault) string {
	wanted := fault.Wanted
	switch {
	case wanted != "":
	case fault.Expected == "real":
		wanted = "a real number"
	case fault.Expected[0] == '(':
		wanted = "a value of type " + strings.ToUpper(fault.Expected)
	case strings.ContainsRune("aeiou", rune(fault.Expected[0])):
		wanted = "an " + strings.ReplaceAll(fault.Expected, "-", " ")
	default:
		wanted = "a " + strings.ReplaceAll(fault.Expected, "-", " ")
	}
	if name := in.culprit(); !name.IsNil() {
		return fmt.Sprintf("%s needs %s, but got %s", in.Brief(name), wanted, in.Brief(fault.Datum))
	}
	return fmt.Sprintf("expected %s, but got %s", wanted, in.Brief(fault.Datum))
}

// Brief prints a value for a message: as PRIN1 does, but cut short, and safe
// from circular data. The library's (%brief object) does the work.
func (in *Interp) Brief(v Value) string {
	if hook := in.FindLibraryFunction(in.Name("%brief")); !hook.IsNil() && !v.IsMissing() {
		return value.MustString(in.Call(hook, v))
	}
	return strings.ToUpper(PlainText(v, 0))
}

func atomText(v Value) string {
	if n, ok := v.AsFixnum(); ok {
		return strconv.Itoa(n)
	}
	if text, ok := v.AsString(); ok {
		return strconv.Quote(text)
	}
	if r, ok := v.AsChar(); ok {
		return `#\` + string(r)
	}
	if f, ok := v.AsSingle(); ok {
		return fmt.Sprint(f)
	}
	return "…"
}

// UndefinedFunction returns the fault of calling a name that is no function.
//
// Hints for undefined names come from the library's (%hint-for-function name) and
// (%hint-for-variable name), which return a string or NIL. Searching for a similar
// name is slow, so the library asks them only of an error that it reports.
func (in *Interp) UndefinedFunction(name Value) *value.Fault {
	format := "there is no function called %v"
	switch s := in.Cell(name); {
	case in.IsSpecialOperator(name):
		format = "%v is a special operator, so it cannot be used as a function"
	case !in.Meaning(name, Macro).IsNil():
		format = "%v is a macro, so it cannot be used as a function"
	case !in.MeaningIn(s, "left-out", true).IsNil():
		format = "%v is standard Common Lisp, but gridlisp leaves it out"
	case s.Home != nil && s.Home.IsForeign:
		format = "%v belongs to another Lisp or to a library, and gridlisp does not have it"
	}
	return value.Errorf("undefined-function", format, name).With("name", name)
}

// UnboundVariable returns the fault of reading a variable that has no value.
func UnboundVariable(name Value) *value.Fault {
	return value.Errorf("unbound-variable", "the variable %v has no value", name).With("name", name)
}
