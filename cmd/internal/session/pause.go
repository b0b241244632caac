package session

import (
	"fmt"
	"slices"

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

	resumable bool // the program goes on when converse returns
	ongoing   bool // it comes at the end of a step
	ended     bool // the calls are copies, of a program that is no longer running
	over      bool
}

func (p *pause) greet() {
	p.frames = slices.DeleteFunc(slices.Clone(p.calls), func(a machine.Activation) bool { return !a.IsUsers() })
	p.complain(p.report)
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
		p.complain(&machine.Error{Message: message, Place: place})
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

// briefly is Brief that outlasts a PRINT-OBJECT method with a bug.
func (p *pause) briefly(v value.Value) (text string) {
	if failure := machine.ErrorOf(p.Interp, func() { text = p.Brief(v) }); failure != nil {
		return "(it cannot be printed: " + failure.Message + ")"
	}
	return text
}

func (p *pause) restarts() []value.Value {
	if p.ended {
		return nil
	}
	return value.Slice(p.CallLibrary("compute-restarts", p.condition))
}

func (p *pause) listRestarts() {
	restarts := p.restarts()
	for i, restart := range restarts {
		p.say("%4d: %s  %s", i, p.Brief(p.CallLibrary("restart-name", restart)), value.MustString(p.CallLibrary("princ-to-string", restart)))
	}
	if len(restarts) == 0 {
		p.say("There are no restarts. :abort leaves.")
	}
}

func (p *pause) restart(number int, args []value.Value) {
	restarts := p.restarts()
	switch {
	case number >= len(restarts):
		refuse("there is no restart %d; :restarts lists them", number)
	case len(args) == 0:
		p.CallLibrary("invoke-restart-interactively", restarts[number])
	default:
		p.CallLibrary("invoke-restart", append([]value.Value{restarts[number]}, args...)...)
	}
}

func (p *pause) canContinue() bool {
	return p.resumable || !p.ended && p.CallLibrary("find-restart", p.Name("continue"), p.condition).IsTrue()
}

func (p *pause) mustContinue() {
	if !p.canContinue() {
		p.mustRun()
		refuse("the program cannot simply go on after this error; try :return, :retry or :restarts, or leave with :abort")
	}
}

func (p *pause) mustRun() {
	if p.ended {
		refuse("these calls have ended; :abort leaves")
	}
}

func (p *pause) proceed() {
	if p.over = p.resumable || p.ended; !p.over {
		p.mustContinue()
		p.CallLibrary("continue", p.condition)
	}
}

func (p *pause) stride(stride machine.Stride) {
	p.mustContinue()
	from := machine.Activation{}
	if stride != machine.Into {
		from = p.liveFrame()
	}
	p.Step(stride, from)
	p.striding = true
	p.proceed()
}

func (p *pause) liveFrame() machine.Activation {
	if p.mustRun(); !p.frame().IsLive() {
		refuse("that call has ended, by a tail call; choose another with :frame")
	}
	return p.frame()
}

const tooEarly = "that call began before the program was known to pause, so it cannot be %s; with --debug any can"

func (p *pause) leaveWith(values []value.Value) {
	p.Return(p.liveFrame(), values)
	refuse(tooEarly, "left")
}

// retry makes the call again. A function that has a global name is looked up afresh.
func (p *pause) retry() {
	fn := p.liveFrame().Function()
	function := fn.Value()
	if !fn.IsLocal && !fn.IsMacro && fn.Name.IsTrue() && p.IsFunctionName(fn.Name) && p.FindFunction(fn.Name).IsTrue() {
		function = p.FindFunction(fn.Name)
	}
	p.say("Trying %s again.", p.CallOf(p.frame()).Form)
	p.Retry(p.frame(), function)
	refuse(tooEarly, "made again")
}

func (p *pause) abort() {
	if p.over = true; !p.ended {
		p.Abort()
	}
}
