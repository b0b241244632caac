package learn

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/compile"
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
		if right, remark = t.current().judge(t.in, form, value.Car(value.List(values...))); right {
			t.tell(praise, "Right.")
			t.advance()
			return
		}
		if len(values) == 0 { // only looking something up
			return
		}
	}
	if t.misses++; t.misses == missesBeforeHint && t.current().hint != "" {
		remark = strings.TrimSpace(remark + "\nHint: " + t.current().hint)
	} else if t.misses >= missesBeforeHint {
		remark = strings.TrimSpace(remark + "\n:again repeats the task, and :answer shows an answer.")
	}
	if remark != "" {
		t.tell(advice, "%s", remark)
	}
}

func (e exercise) judge(in *machine.Interp, form, result value.Value) (right bool, remark string) {
	const notYet = "That is not it yet."
	if !e.value.IsMissing() && !value.Equal(result, e.value) {
		return false, notYet
	}
	for name := range value.Elements(e.uses.Or(value.Nil)) {
		if in.CallLibrary("%mentions-p", name, form).IsNil() {
			return false, fmt.Sprintf("The task needs %s.", value.SymbolName(name))
		}
	}
	objection := value.Nil
	if trouble := try(in, func() { objection = in.CallLibrary("%objection", e.check.Or(value.T), form, result) }); trouble != "" {
		return false, fmt.Sprintf("%s Trying it out gave an error: %s.", notYet, trouble)
	}
	why, _ := objection.AsString()
	return objection.IsNil(), strings.TrimSpace(notYet + "\n" + why)
}

// prepare evaluates the setup, in which LOAD looks beside the lesson, and returns any trouble.
func (e exercise) prepare(in *machine.Interp) (trouble string) {
	mark := in.Bind(in.Variable("%*loading*"), value.List(value.String(e.place.File)))
	trouble = try(in, func() { compile.For(in).Eval(e.setup.Or(value.Nil)) })
	in.Unbind(mark)
	return trouble
}

// enter evaluates the forms of an answer quietly. If it judges them, one that is right is enough.
func (e exercise) enter(in *machine.Interp, answer string, judges bool) (right bool, remark string) {
	trouble := try(in, func() {
		for form, at := range syntax.Forms(in, "the answer", answer) {
			if result := in.Primary(compile.For(in).EvalTopLevel(form, at)); judges && !right {
				right, remark = e.judge(in, form, result)
			}
		}
	})
	return right, cmp.Or(trouble, remark)
}

// try runs body for a limited time, without showing what it prints, and returns the message of any error.
func try(in *machine.Interp, body func()) (trouble string) {
	const limit = 30 * time.Second
	function := in.NewFunction(value.Nil, "(try)", func() value.Value { body(); return value.Nil })
	if !in.WithTimeout(limit, func() { trouble, _ = in.CallLibrary("%try-quietly", function.Value()).AsString() }) {
		return fmt.Sprint("it had not ended after ", limit)
	}
	return trouble
}

// Verify plays each exercise's right and wrong answers, and returns an error for each that is misjudged. Each
// is played in a fresh interpreter, after the answers before it, as for a learner who starts at this lesson.
func (l Lesson) Verify(ctx context.Context, config machine.Config) (faults []error) {
	config.Stdin, config.Stdout, config.Stderr = nil, nil, nil
	for i, e := range l.exercises {
		for n, answer := range slices.Concat([]string{e.answer}, e.right, e.wrong) {
			in, isRight, fault := session.NewInterp(config), n <= len(e.right), ""
			err := in.Run(ctx, func() {
				l.read(in)
				for _, earlier := range l.exercises[:i] {
					earlier.prepare(in)
					earlier.enter(in, earlier.answer, false)
				}
				if trouble := l.exercises[i].prepare(in); trouble != "" && n == 0 {
					fault = ":setup fails: " + trouble
				} else if right, remark := l.exercises[i].enter(in, answer, true); right && !isRight {
					fault = "the wrong answer " + answer + " is accepted"
				} else if !right && isRight {
					fault = "the answer " + answer + " is refused: " + remark
				}
			})
			if err != nil {
				fault = fmt.Sprintf("the answer %s ends the lesson: %v", answer, err)
			}
			if fault != "" {
				faults = append(faults, &machine.Error{Message: fault, Place: e.place})
			}
		}
	}
	return faults
}
