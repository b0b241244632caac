package tests

import (
	"context"
	"errors"
	"strings"
	"testing"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
	"gridlisp/prelude"
)

// A stepper goes through every form, and so has the steps rewired before and after each.
type stepper struct {
	in    *machine.Interp
	forms int
}

func (*stepper) Expect() bool                { return false }
func (*stepper) Failed(*machine.Error, bool) {}

func (s *stepper) Stepped(value.Value, []value.Value) {
	const enough = 300
	if s.forms++; s.forms%enough != 0 {
		s.in.Step(machine.Into, machine.Activation{})
	}
}

func TestSteppingChangesNoAnswer(t *testing.T) {
	for _, topic := range []string{"binding", "conditions", "control", "loop", "shortcuts"} {
		forEachFile(t, "transcripts/standard/"+topic+".txt", func(t *testing.T, text string) string {
			s := newSession()
			debugger := &stepper{in: s.in}
			s.in.Debugger, s.in.Thorough = debugger, true
			s.in.Guard()
			for _, e := range parseTranscript(text) {
				s.in.Step(machine.Into, machine.Activation{})
				if got := s.answer(e.form); !sameAnswer(got, tidy(e.answer)) {
					t.Errorf("> %sgot:\n%swant:\n%s", e.form, got, e.answer)
				}
			}
			if debugger.forms == 0 {
				t.Error("no form was stepped")
			}
			return text
		})
	}
}

func TestAStoppedRunSaysWhereItWas(t *testing.T) {
	in, cause := prelude.New(machine.Config{}), errors.New("enough")
	ctx, cancel := context.WithCancelCause(t.Context())
	in.Define("(%cancel)", "", func() value.Value { cancel(cause); return value.Nil })
	err := in.Run(ctx, func() {
		syntax.LoadText(in, "spin.lisp", "(defun spin (n)\n  (gridlisp::%cancel)\n  (loop (list n)))\n(spin 7)")
	})
	if report := machine.Report(err, false); !errors.Is(err, cause) || !strings.HasPrefix(report, "spin.lisp:3:3: enough") || !strings.Contains(report, "(SPIN 7)") {
		t.Error(report)
	}
}
