package lint

import (
	"gridlisp/builtins/lisp/printing/format"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func (l *Linter) wrongCall(fn *machine.Function, call Value) *value.Fault {
	name, args := value.Car(call), value.Slice(value.Cdr(call))
	p, known := l.compiler.ParametersOf(fn.LambdaList)
	if fn.IsNative {
		p = l.in.NativeParameters(fn)
	}
	if fault := l.in.Refusal(name, p, args); known && fault != nil {
		return fault.Hinting("it is called as %s", fn.Signature())
	}
	switch l.libraryName(name) {
	case "FORMAT":
		if args[0].IsString() {
			return value.Errorf("warning", "FORMAT needs a destination before its control string").Hinting("T prints, and NIL returns a string")
		}
		return l.wrongFormat(args[1], args[2:])
	case "ERROR", "WARN":
		return l.wrongFormat(args[0], args[1:])
	}
	return nil
}

func (l *Linter) wrongFormat(control Value, args []Value) (fault *value.Fault) {
	text, ok := control.AsString()
	if !ok {
		return nil
	}
	var wanted int
	var exactly bool
	if fault = machine.FaultOf(l.in, func() { wanted, exactly = format.Parse(text).Wanted() }); fault != nil {
		return fault
	}
	if len(args) < wanted || exactly && len(args) > wanted {
		noun := "arguments"
		if wanted == 1 {
			noun = "argument"
		}
		return value.Errorf("warning", "the FORMAT string %v takes %d %s, but got %d", control, wanted, noun, len(args))
	}
	return nil
}

// wrongLocalCall lets a call pass if it fits any of the local functions of its name around it.
func (l *Linter) wrongLocalCall(n compile.Note) (fault *value.Fault) {
	for t := n.FormPath; t != nil; t = t.Outer {
		if operator := l.operatorOf(t.Form); operator != "FLET" && operator != "LABELS" {
			continue
		}
		for _, definition := range parts(second(t.Form)) {
			if part(definition, 0) != n.Name {
				continue
			}
			p, known := l.compiler.ParametersOf(second(definition))
			if fault = l.in.Refusal(n.Name, p, value.Slice(value.Cdr(n.Form))); fault == nil || !known {
				return nil
			}
			fault.Hinting("it is called as %s", machine.CallForm(n.Name, second(definition)))
		}
	}
	return fault
}
