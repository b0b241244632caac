package session

import (
	"fmt"
	"slices"
	"strings"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A pause is one stay in the debugger.
type pause struct {
	*debugger
	report    error
	condition value.Value          // NIL at a step or an interrupt
	calls     []machine.Activation // from the innermost
	frames    []machine.Activation // those of them that run the user's code, which have numbers
	chosen    int

	resumable bool // the program goes on when interact returns
	ongoing   bool // it comes at the end of a step
	ended     bool // the calls are copies, of a program that is no longer running
	over      bool
}

func (p *pause) greet() {
	p.frames = slices.DeleteFunc(slices.Clone(p.calls), func(a machine.Activation) bool { return !a.IsUsers() })
	p.reportError(p.report)
	switch {
	case p.ongoing:
	case p.ended:
		p.say("These calls have ended, but you can look at them. :help lists the commands, and :abort leaves.")
	case p.canContinue():
		p.say("The program is paused. :help lists the commands, :continue goes on, and :abort leaves.")
	default:
		p.say("The program is paused. :help lists the commands, and :abort leaves.")
	}
}

// evaluate returns the values of a form in the chosen frame.
func (p *pause) evaluate(form value.Value, at value.Position) []value.Value {
	if len(p.frames) == 0 {
		return p.AllValues(compile.For(p.Interp).EvalTopLevel(form, at))
	}
	return p.AllValues(compile.For(p.Interp).EvalIn(p.frames[p.chosen], form, at))
}

func (p *pause) frame() machine.Activation {
	if len(p.frames) == 0 {
		refuse("none of your code is running")
	}
	return p.frames[p.chosen]
}

// refuse ends a command with a message.
func refuse(format string, args ...any) { panic(&machine.Error{Message: fmt.Sprintf(format, args...)}) }

// backtrace lists the calls from the chosen one's neighbourhood outward, and skips the middle of a long list.
func (p *pause) backtrace() {
	const before, inner, outer = 20, 40, 5
	first, number := 0, 0
	if len(p.frames) > 0 {
		first = max(0, slices.Index(p.calls, p.frame())-before)
	}
	for i, a := range p.calls {
		label := ""
		if a.IsUsers() {
			if label = fmt.Sprintf("%d:", number); number == p.chosen {
				label = "> " + label
			}
			number++
		}
		if end := len(p.calls) - outer; i >= first && i < first+inner || i >= end {
			call := p.CallOf(a)
			p.say("%6s %s%s", label, call.Form, call.Remark())
		} else if i == first-1 || i == first+inner {
			p.say("       ... more calls, which :frame can choose ...")
		}
	}
}

func (p *pause) choose(number int) {
	if p.frame(); number >= len(p.frames) {
		refuse("there is no frame %d; they run from 0 to %d", number, len(p.frames)-1)
	}
	p.chosen = number
	message := fmt.Sprintf("frame %d, in %s", number, p.CallOf(p.frame()).Form)
	if place := p.Sources.PlaceOf(p.frame().At()); place.Line > 0 {
		p.reportError(Remark{&machine.Error{Message: message, Place: place}})
	} else {
		p.say("%s", message)
	}
}

func (p *pause) locals() {
	locals := compile.For(p.Interp).Locals(p.frame())
	if len(locals) == 0 {
		p.say("There are no variables here.")
	}
	for _, local := range locals {
		text := "(no value)"
		if !local.Value.IsMissing() {
			text = p.briefly(local.Value)
		}
		p.say("  %s = %s", p.Brief(local.Name), text)
		if !local.Value.IsMissing() && p.CallLibrary("%picture-string", local.Value).IsTrue() {
			p.front.Show([]value.Value{local.Value})
		}
	}
}

// words returns the commands and the chosen call's variables, for completion.
func (p *pause) words() (words []string) {
	for _, c := range p.commands() {
		words = append(words, ":"+c.name)
	}
	if len(p.frames) > 0 {
		for _, local := range compile.For(p.Interp).Locals(p.frame()) {
			words = append(words, strings.ToLower(p.Brief(local.Name)))
		}
	}
	return words
}

// briefly is Brief that outlasts a PRINT-OBJECT method with a bug.
func (p *pause) briefly(v value.Value) (text string) {
	if failure := machine.ErrorOf(p.Interp, func() { text = p.Brief(v) }); failure != nil {
		return "(it cannot be printed: " + failure.Message + ")"
	}
	return text
}
