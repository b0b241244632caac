package machine

import (
	"fmt"
	"strconv"
	"strings"

	"gridlisp/interp/value"
)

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
	if name := in.failingFunction(); !name.IsNil() {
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
	switch {
	case in.IsSpecialOperator(name):
		format = "%v is a special operator, so it cannot be used as a function"
	case !in.Meaning(name, Macro).IsNil():
		format = "%v is a macro, so it cannot be used as a function"
	case in.Unsupported(name) != nil:
		format = in.Unsupported(name).Format
	}
	return value.Errorf("undefined-function", format, name).With("name", name)
}

const foreignName = "%v belongs to another Lisp or to a library, and is left out of gridlisp"

// Unsupported returns the fault of using a name that only other Lisps define, or nil if it is no such name.
func (in *Interp) Unsupported(name Value) *value.Fault {
	switch s := in.Cell(name); {
	case s.Home != nil && s.Home.IsForeign:
		return value.Errorf("error", foreignName, name)
	case s.Home == in.Packages.Lisp && !in.MeaningIn(s, "left-out", true).IsNil():
		return value.Errorf("error", "%v is standard Common Lisp, but is left out of gridlisp", name)
	}
	return nil
}

// UnboundVariable returns the fault of reading a variable that has no value.
func UnboundVariable(name Value) *value.Fault {
	format := "the variable %v has no value"
	if s, ok := name.AsSymbol(); ok && s.Home != nil && s.Home.IsForeign {
		format = foreignName
	}
	return value.Errorf("unbound-variable", format, name).With("name", name)
}
