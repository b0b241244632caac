package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Pausing says when a running program stops in the debugger. After an error, :debug works whatever it is.
type Pausing int32

// The choices. A new session has AtBreaks.
const (
	AtBreaks Pausing = iota
	Never
	Always // at an unhandled error and at Interrupt too
)

// A debugger is the session's machine.Debugger. It has one level: an error inside it is only reported.
type debugger struct {
	*Session
	pausing           atomic.Int32
	expected, guarded bool
	current           *pause
	isStepping        bool  // the user has asked for a step, and needs no greeting at its end
	last              error // the latest that has calls to look into
	// interrupt stops what the user has typed to the debugger, while that runs.
	interrupt atomic.Pointer[context.CancelCauseFunc]
	isPaused  atomic.Bool
}

// A Remark is what the debugger gives Front.ReportError to say where the program is, when nothing is wrong.
type Remark struct{ error }

func (r Remark) Unwrap() error { return r.error }

// PausedAt returns the place of the chosen call, and whether the program is paused.
func (s *Session) PausedAt() (machine.Place, bool) {
	p := s.debugger.current
	if p == nil || len(p.frames) == 0 {
		return machine.Place{}, p != nil
	}
	return s.Sources.PlaceOf(p.frame().At()), true
}

// SetPausing may be called outside Front.Do.
func (s *Session) SetPausing(p Pausing) {
	s.debugger.pausing.Store(int32(p))
	s.Thorough = p == Always
	s.debugger.guardIfNeeded()
}

func (d *debugger) pauses() Pausing { return Pausing(d.pausing.Load()) }

// guardIfNeeded spares a program that never pauses the cost of being able to :return.
func (d *debugger) guardIfNeeded() {
	if !d.guarded && (d.pauses() == Always || d.expected && d.pauses() == AtBreaks) {
		d.guarded = true
		d.Guard()
	}
}

// Interrupt offers the debugger the user's request to stop, and reports whether it has taken it.
// If not, the front ends its Do as usual. Any goroutine may call it.
func (s *Session) Interrupt(cause error) bool {
	d := s.debugger
	if cancel := d.interrupt.Swap(nil); cancel != nil {
		(*cancel)(cause)
		return true
	}
	return d.pauses() == Always && !d.isPaused.Load() && s.Request(func() {
		if d.current == nil {
			d.interact(&pause{report: &machine.Stopped{Cause: cause, Where: s.Here(cause.Error())}, calls: s.Activations(), resumable: true})
		}
	})
}

func (d *debugger) Expect() bool {
	d.expected = true
	d.guardIfNeeded()
	return d.pauses() != Never && d.current == nil
}

func (d *debugger) Failed(failure *machine.Error, deferred bool) {
	if !deferred {
		d.keep(failure)
	}
	if d.current != nil || failure.Condition.IsNil() || d.pauses() == Never {
		return
	}
	isBreak := d.CallLibrary("typep", failure.Condition, d.Name("%break")).IsTrue()
	if _, kept := machine.KeptCalls(failure); isBreak {
		d.interact(&pause{report: Remark{failure}, calls: d.Activations(), condition: failure.Condition})
	} else if d.pauses() == Always && !deferred && len(kept) > 0 {
		d.interact(&pause{report: failure, calls: d.Activations(), condition: failure.Condition})
	}
}

func (d *debugger) Stepped(form value.Value, values []value.Value) {
	p := &pause{calls: d.Activations(), resumable: true, ongoing: d.isStepping}
	where := &machine.Error{Message: "in " + d.CallOf(p.calls[0]).Form, Place: d.Sources.PlaceOf(p.calls[0].At())}
	if form.IsMissing() {
		where.Message = "the call has returned" + d.listed(values) + ", " + where.Message
	}
	p.report = Remark{where}
	d.interact(p)
}

func (d *debugger) listed(values []value.Value) (text string) {
	for _, v := range values {
		text += " " + d.Brief(v)
	}
	return text
}

// endStepping lets a step that has run off the end of a top-level form go no further.
func (d *debugger) endStepping() {
	d.StopStepping()
	d.isStepping = false
}

// keep remembers an error for :debug.
func (d *debugger) keep(err error) {
	if where, _ := machine.KeptCalls(err); where != nil && d.current == nil {
		d.last = err
	}
}

// debugLastError is :debug.
func (d *debugger) debugLastError() {
	if _, calls := machine.KeptCalls(d.last); len(calls) > 0 {
		d.interact(&pause{report: d.last, calls: calls, ended: true})
	} else {
		d.say("There are no calls to look into: :debug shows those of the last error.")
	}
}

// interact obeys the user until the program is to go on.
func (d *debugger) interact(p *pause) {
	d.current, d.isStepping, p.debugger = p, false, d
	d.isPaused.Store(true)
	defer func() { d.current = nil; d.isPaused.Store(false) }()
	d.StopStepping()
	d.aside(p.greet)
	for !p.over {
		var text string
		var failure error
		d.aside(func() {
			d.interrupt.Store(nil)
			text, failure = d.front.ReadEntry("debug> ")
		})
		if failure != nil {
			if !errors.Is(failure, io.EOF) {
				d.front.ReportError(failure)
			}
			text = ":abort"
		}
		d.aside(func() { p.obey(text) })
	}
}

// aside runs body apart from the paused program's handlers, streams and time limits, and reports its error.
func (d *debugger) aside(body func()) {
	err := d.Aside(func(cancel context.CancelCauseFunc) {
		d.interrupt.Store(&cancel)
		defer d.interrupt.Store(nil)
		d.CallLibrary("%call-aside", d.NewFunction(value.Nil, "(aside)", func() value.Value { body(); return value.Nil }).Value())
	})
	d.reportError(err)
}

func (d *debugger) reportError(err error) {
	if err != nil {
		d.freshLine()
		d.front.ReportError(err)
	}
}

// freshLine ends the program's line of output, which may share a screen with the debugger's.
func (d *debugger) freshLine() {
	if console := streams.Console(d.Interp); console.Column() > 0 {
		console.WriteString("\n")
	}
	streams.Flush(d.Interp)
}

// say writes a line to the user. It is no result, so it goes where errors do.
func (d *debugger) say(format string, args ...any) {
	d.freshLine()
	fmt.Fprintln(d.Config.Stderr, machine.Visible(fmt.Sprintf(format, args...)))
}
