package learn

import (
	"fmt"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// missesBeforeHint is how many wrong tries bring the hint unasked.
const missesBeforeHint = 2

// Observe judges a form that the learner has evaluated, with its values or its error.
func (t *Tutor) Observe(form value.Value, values []value.Value, failure *machine.Error) {
	if t.over {
		return
	}
	remark := ""
	if failure == nil {
		var right bool
		if right, remark = t.judge(form, value.Car(value.List(values...))); right {
			t.tell(praise, "Right.")
			t.advance()
			return
		}
		if len(values) == 0 { // only looking something up
			return
		}
	}
	if t.misses++; t.misses == missesBeforeHint {
		remark = strings.TrimSpace(remark + "\nHint: " + t.current().hint)
	} else if t.misses > missesBeforeHint {
		remark = strings.TrimSpace(remark + " :again repeats the task, and :answer shows an answer.")
	}
	if remark != "" {
		t.tell(advice, "%s", remark)
	}
}

func (t *Tutor) judge(form, result value.Value) (right bool, remark string) {
	const notYet = "That is not it yet."
	e := t.current()
	if !e.value.IsMissing() && !value.Equal(result, e.value) {
		return false, notYet
	}
	for name := range value.Elements(e.uses.Or(value.Nil)) {
		if t.in.CallLibrary("%mentions-p", name, form).IsNil() {
			return false, fmt.Sprintf("The task needs %s.", value.SymbolName(name))
		}
	}
	if e.check.IsMissing() {
		return true, ""
	}
	bind := func(name string, v value.Value) value.Value {
		return value.List(t.in.CallLibrary("intern", value.String(name), value.Of(t.in.Packages.User)), value.List(t.in.Name("quote"), v))
	}
	verdict, trouble := t.try(value.List(t.in.Name("let"), value.List(bind("FORM", form), bind("VALUE", result)), e.check))
	if trouble != "" {
		return false, fmt.Sprintf("%s Trying it out gave an error: %s.", notYet, trouble)
	}
	return verdict.IsTrue(), notYet
}

// try evaluates a form without showing what it prints, and returns its value or an error's message.
func (t *Tutor) try(form value.Value) (result value.Value, trouble string) {
	results := t.in.AllValues(t.in.CallValues(t.in.LibraryFunction("%try-quietly"), form))
	trouble, _ = results[1].AsString()
	return results[0], trouble
}
