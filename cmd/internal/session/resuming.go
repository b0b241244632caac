package session

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// These are the ways out of a pause.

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

func (p *pause) stepOn(stepMode machine.StepMode) {
	p.mustContinue()
	from := machine.Activation{}
	if stepMode != machine.Into {
		from = p.liveFrame()
	}
	p.Step(stepMode, from)
	p.isStepping = true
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
