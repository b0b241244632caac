package machine

import (
	"slices"

	"gridlisp/interp/value"
)

// These functions make the code of the forms that leave, or can be left, across Go code.

// An exitPoint is one activation of a CATCH, BLOCK or TAGBODY.
type exitPoint struct {
	value.Header
	tag    Value // of a CATCH
	result Value // the number of a tag, or the result of a form
	values []Value
	ended  bool

	// Where its body began.
	origin
	mark Mark
}

// An origin is where one call of execute began.
type origin struct {
	frame Frame
	step  *Step
}

func (*exitPoint) TypeName() string { return "EXIT-POINT" }

// carrying returns the point, with the result of an exit to it.
func (p *exitPoint) carrying(in *Interp, result Value) Value {
	if p.result = result; isSeveral(result) {
		p.values = slices.Clone(in.values)
	}
	return value.Of(p)
}

// leave ends the call of execute that began there. If that is the
// point's own body, no Go code lies between, and the exit needs no panic.
func (in *Interp) leave(point *exitPoint, start *origin) Value {
	if point.origin != *start {
		panic(point)
	}
	in.Unbind(point.mark)
	in.setFrame(start.frame)
	return point.result
}

// land runs body, and returns its result or what an exit to the point carried.
func (in *Interp) land(point *exitPoint, body *Step, f Frame, allValues bool) Value {
	point.origin, point.mark = origin{f, body}, Mark(len(in.bindings))
	result, thrown := in.try(func(f Frame) Value { return in.begin(in, f, body) }, f)
	if thrown == point {
		result, in.values = point.result, append(in.values[:0], point.values...)
	} else if thrown != nil {
		point.ended = true
		panic(thrown)
	}
	if !allValues {
		return in.Primary(result)
	}
	return result
}

// CatchCode runs body so that a THROW to the tag can leave it.
func CatchCode(in *Interp, tag Argument, body *Step, allValues bool) Code {
	return func(f Frame) Value {
		point := &exitPoint{tag: tag.Get(f)}
		in.catchers = append(in.catchers, point)
		result := in.land(point, body, f, allValues)
		in.catchers = in.catchers[:len(in.catchers)-1]
		return result
	}
}

// ThrowCode finds the CATCH that an OpLeave goes to.
func ThrowCode(in *Interp, tag, result Argument, at value.Position) Code {
	return func(f Frame) Value {
		for _, point := range slices.Backward(in.catchers) {
			if point.tag == tag.Get(f) {
				return point.carrying(in, result.Get(f))
			}
		}
		fault := value.Errorf("control-error", "there is no CATCH for the tag %v", tag.Get(f))
		fault.At = at
		panic(fault)
	}
}

// BlockCode runs body with its exit point in a slot, for far exits to find.
func BlockCode(in *Interp, slot int, body *Step, allValues bool) Code {
	return func(f Frame) Value {
		point := &exitPoint{}
		f.set(slot, value.Of(point))
		result := in.land(point, body, f, allValues)
		point.ended = true
		return result
	}
}

// TagbodyCode is BlockCode for a TAGBODY, whose far exits carry the number of a label.
func TagbodyCode(in *Interp, slot int, labels []*Step) Code {
	return func(f Frame) Value {
		point := &exitPoint{}
		f.set(slot, value.Of(point))
		result := value.Fixnum(0)
		for ; result.IsFixnum(); in.Poll() {
			result = in.land(point, labels[result.KnownFixnum()].Next, f, false)
		}
		point.ended = true
		return result
	}
}

// FarExitCode gives an OpLeave the exit point in a slot.
func FarExitCode(in *Interp, slot int, result Argument, name Value, at value.Position) Code {
	return func(f Frame) Value {
		point := f.get(slot).Object().(*exitPoint)
		if point.ended {
			fault := value.Errorf("control-error", "it is too late to jump to %v: its form has already ended", name)
			fault.At = at
			panic(fault)
		}
		return point.carrying(in, result.Get(f))
	}
}

// ProtectCode runs cleanup however body ends. Unlike a deferred call, that happens after handlers.
func ProtectCode(in *Interp, body, cleanup *Step) Code {
	run := in.codeOf(body)
	return func(f Frame) Value {
		result, thrown := in.try(run, f)
		var values []Value
		if result.IsMarker() {
			values = append(values, in.values...)
		}
		mark := in.Bind(in.cleaningUp, value.T)
		in.begin(in, f, cleanup)
		in.Unbind(mark)
		if thrown != nil {
			panic(thrown)
		}
		in.values = append(in.values[:0], values...)
		return result
	}
}
