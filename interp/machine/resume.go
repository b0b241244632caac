package machine

import (
	"slices"

	"gridlisp/interp/value"
)

// To leave a call and go on in its caller, the call of execute that runs the caller must
// catch a panic. That costs time, so it is done only while a debugger or a handler
// may ask for it: each call of execute then runs under a guard.

// A resumePoint is where one call of execute began.
type resumePoint struct {
	first   Frame
	mark    Mark
	isEntry bool // to a function, and not to a body enclosed in one
}

// A resumption unwinds to a guard, and there ends a call in another way.
type resumption struct {
	guard  int
	mark   Mark
	chunk  *chunk
	caller Frame
	step   *Step // nil if Go code made the call, which is then the guard's first
	result func() Value
}

// Guard lets the calls that begin from now on be left or made again.
func (in *Interp) Guard() {
	in.guarding++
	in.begin = (*Interp).executeGuarded
}

// IsGuarded reports whether Guard is in force.
func (in *Interp) IsGuarded() bool { return in.guarding > 0 }

func (in *Interp) releaseGuard() {
	if in.guarding--; in.guarding == 0 {
		in.begin = (*Interp).execute
	}
}

// GuardCode is Guard for as long as body runs.
func GuardCode(in *Interp, body *Step) Code {
	return func(f Frame) Value {
		in.Guard()
		defer in.releaseGuard()
		return in.executeGuarded(f, body)
	}
}

func (in *Interp) executeGuarded(first Frame, start *Step) Value {
	number, catchers := len(in.guards), len(in.catchers)
	in.guards = append(in.guards, resumePoint{first, Mark(len(in.bindings)), start == first.function().entry})
	result, thrown := in.catch(func(f Frame) Value { return in.execute(f, start) }, first)
	for thrown != nil {
		r, resumes := thrown.(*resumption)
		if !resumes || r.guard != number {
			in.guards = in.guards[:number]
			panic(thrown)
		}
		in.Unbind(r.mark)
		in.catchers = in.catchers[:catchers]
		in.useChunk(r.chunk)
		result, thrown = in.catch(func(f Frame) Value { return in.resume(f, r) }, first)
	}
	in.guards = in.guards[:number]
	return result
}

// resume does what is left of the call of execute that began at first.
func (in *Interp) resume(first Frame, r *resumption) Value {
	f, s := r.caller, r.step
	if s == nil {
		in.frame = first
		return r.result()
	}
	in.frame = f.at(s.Site.Base)
	for result := r.result(); ; f = f.at(-s.Site.Base) {
		result = in.finish(f.at(s.Site.Base), result, s.Site.AllValues)
		if s.Op >= OpNull {
			s = s.choose(in.Primary(result).IsNil() == s.Site.Negated)
		} else {
			s = s.put(f, result)
		}
		if result = in.execute(f, s); f == first {
			return result
		}
		s = f.callingStep()
	}
}

// resumptionOf returns the way to end the call in a frame, or nil if no guard allows it.
func (in *Interp) resumptionOf(target Frame) *resumption {
	var r *resumption
	top := len(in.guards) - 1
	for a := range in.activations(nil) {
		if top < 0 {
			return nil
		}
		if r != nil {
			if r.chunk == nil {
				r.caller, r.chunk = a.frame, a.chunk
			}
			if a.step == nil || a.step.Site == nil {
				return nil
			}
			if r.mark += Mark(a.step.Site.Bindings); a.frame == in.guards[top].first {
				r.guard, r.mark = top, r.mark+in.guards[top].mark
				return r
			}
			continue
		}
		for ; top >= 0 && in.guards[top].first == a.frame; top-- {
			if a.frame == target && target.callingStep() == nil && in.guards[top].isEntry {
				return &resumption{guard: top, mark: in.guards[top].mark, chunk: a.chunk}
			}
		}
		if a.frame == target {
			r = &resumption{step: target.callingStep()}
		}
	}
	return nil
}

// Return unwinds to a call, and ends it with those values. It comes back only if it cannot.
func (in *Interp) Return(a Activation, values []Value) {
	in.endCall(a, func() Value { return in.Values(values...) })
}

// Retry unwinds to a call, and makes it again with a function. It comes back only if it cannot.
func (in *Interp) Retry(a Activation, function Value) {
	args := argumentsIn(a.frame)
	in.endCall(a, func() Value { return in.TailCall(function, args...) })
}

func (in *Interp) endCall(a Activation, result func() Value) {
	if r := in.resumptionOf(a.frame); r != nil && a.IsLive() {
		r.result = result
		panic(r)
	}
}

// replacingArgument returns a function that makes the running builtin's call again with another
// value for the one that it has refused, or nil if that cannot be done.
func (in *Interp) replacingArgument(fault *value.Fault) func(Value) {
	fn := in.frame.function()
	if len(in.guards) == 0 || fault.Expected == "" || !fn.IsNative {
		return nil
	}
	args := argumentsIn(in.frame)
	wrong, r := slices.Index(args, fault.Datum), in.resumptionOf(in.frame)
	if wrong < 0 || r == nil {
		return nil
	}
	return func(v Value) {
		args[wrong] = v
		r.result = func() Value { return in.TailCall(fn.Value(), args...) }
		panic(r)
	}
}
