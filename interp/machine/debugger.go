package machine

import (
	"context"
	"errors"
	"slices"
	"weak"

	"gridlisp/interp/value"
)

// A Debugger is shown the program while it is paused. It may unwind the stack, or return.
type Debugger interface {
	// Expect says that the program may call BREAK, and reports whether that would pause it.
	Expect() bool
	// Failed sees an error before it ends the Run. One that is deferred has come from a macro
	// while its caller was compiled, and comes again if the form is reached.
	Failed(failure *Error, deferred bool)
	// Stepped is called before a form, or with the values of the call that was to be finished.
	Stepped(form Value, values []Value)
}

// debugging is what the tools need of an interpreter.
type debugging struct {
	// Debugger may be nil. If it is not, an error keeps copies of its innermost calls.
	Debugger Debugger
	// Thorough has the code that is compiled from now on keep its tail calls and arguments, at some cost.
	Thorough bool

	listings  []weak.Pointer[Listing]
	tailLogs  map[Frame]*tailLog
	deferring int   // calls of ErrorOf in progress
	pausedAt  Frame // where Aside began, and backtraces end
	stepping  *stepping
	profile   *profile

	begin    func(*Interp, Frame, *Step) Value // execute, perhaps under a guard
	guarding int
	guards   []resumePoint
}

// ErrAborted ends a Run that the user has given up in the debugger.
var ErrAborted = errors.New("aborted")

// abort unwinds the stack for Abort. No handler sees it.
type abort struct{}

// Abort ends the Run with ErrAborted.
func (in *Interp) Abort() { panic(abort{}) }

// Aside runs body for the user of a paused program. No time limit inside the Run stops it,
// but a call of cancel does. An error ends body alone; any other way out goes on unwinding.
func (in *Interp) Aside(body func(cancel context.CancelCauseFunc)) error {
	failing := in.failing
	in.failing, in.pausedAt = false, in.frame
	defer func() { in.pausedAt = Frame{} }()
	mark := in.Bind(in.LibraryMode, value.Nil)
	err := in.Run(in.running.ctx, func() { body(in.running.cancel) })
	in.Unbind(mark)
	in.failing = failing
	if exit, quits := errors.AsType[*Exit](err); quits {
		panic(exit)
	} else if err == ErrAborted {
		in.Abort()
	} else if in.running.ctx.Err() != nil {
		in.StopIfCancelled()
	}
	return err
}

// interject runs body between two steps, where several values may be on their way.
func (in *Interp) interject(step *Step, body func()) {
	values := slices.Clone(in.values)
	in.callFrom(step, func() Value { body(); return value.Nil })
	in.values = values
}

// A StepMode is how far the program runs before the debugger sees it again.
type StepMode uint8

// The strides.
const (
	Into StepMode = iota // to the next form
	Over                 // to the next form of the call, or of one further out
	Out                  // to the end of the call
)

type stepping struct {
	mode StepMode
	// calls are those that it may stop in. A frame's next call is another.
	calls map[Frame]callIdentity
	from  Activation
	// For Out, the nearest step of the user's that led to the call, and where that went on to.
	calling, after *Step
	caller         Frame
}

type callIdentity struct {
	template *Template
	position value.Position
}

func identityOf(f Frame) callIdentity { return callIdentity{f.function().Template, f.position()} }

// Step has the debugger called once the program has gone that far from where a call is.
func (in *Interp) Step(mode StepMode, from Activation) {
	in.StopStepping()
	s := &stepping{mode: mode, from: from, calls: map[Frame]callIdentity{}}
	in.stepping = s
	in.rewireAll()
	for a := range in.activations(nil) {
		if mode == Into || from.isOutside(a) || mode == Out && a.frame == from.frame {
			continue
		}
		if mode == Out && s.calling == nil && a.step != nil && a.step.Op == OpCall && a.step.Note != nil {
			s.calling, s.after, s.caller = a.step, a.step.Next, a.frame
			a.step.Next = &Step{Op: OpForm, Next: s.after, Note: a.step.Note}
		}
		s.calls[a.frame] = identityOf(a.frame)
	}
}

func (a Activation) isOutside(other Activation) bool {
	if a.chunk != other.chunk {
		return a.chunk.number < other.chunk.number
	}
	return a.frame.end(0) < other.frame.end(0)
}

// StopStepping lets the program run freely.
func (in *Interp) StopStepping() {
	if s := in.stepping; s != nil {
		if s.calling != nil {
			s.calling.Next = s.after
		}
		in.stepping = nil
		in.rewireAll()
	}
}

// reachForm is the work of an OpForm.
func (in *Interp) reachForm(f Frame, form *Step) {
	s := in.stepping
	if s == nil || in.deferring > 0 { // a macro that is being expanded is no part of the program's work
		return
	}
	var values []Value
	written := form.Note.Form
	switch {
	case s.calling != nil && form == s.calling.Next:
		if f != s.caller {
			return
		}
		written, values = value.Missing, in.AllValues(f.get(int(s.calling.To)))
	case s.mode == Into || s.calls[f] == identityOf(f):
	case !f.function().IsThunk || s.from.isOutside(Activation{frame: f, chunk: in.chunk}):
		return
	}
	in.StopStepping()
	in.interject(form, func() { in.Debugger.Stepped(written, values) })
}
