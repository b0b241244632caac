package machine

import (
	"fmt"
	"slices"
	"strings"

	"gridlisp/interp/value"
)

// Parameters describe a lambda list. A function's body finds its arguments in
// this order: required, optional, the &REST list, keywords. Those that the
// caller left out are Missing.
type Parameters struct {
	Required, Optional int
	RestList           bool // &REST, as a list in one slot
	restSlots          bool // a builtin's &REST, left in the frame
	HasKeys            bool
	OtherKeys          bool
	Keys               []Value
}

func (p *Parameters) SlotCount() int {
	n := p.Required + p.Optional + len(p.Keys)
	if p.RestList {
		n++
	}
	return n
}

// Unbounded reports whether there is no most that a call may pass.
func (p *Parameters) Unbounded() bool { return p.RestList || p.restSlots || p.HasKeys }

func (p *Parameters) KeyNumber(key Value) int { return slices.Index(p.Keys, key) }

func (p *Parameters) directArity() int {
	if p.Unbounded() {
		return -1
	}
	return p.Required + p.Optional
}

// pads is arranges for optional arguments alone, and small enough for execute to inline.
func (t *Template) pads(g Frame, count int) bool {
	if count < t.Required || count > t.arity {
		return false
	}
	g.markMissing(count, t.arity)
	return true
}

// arranges puts the arguments in g where the body expects them, unless the function has yet to be prepared.
func (in *Interp) arranges(t *Template, g Frame) bool {
	if t.prepare != nil {
		return false
	}
	positional, count := t.Required+t.Optional, g.count()
	if count < t.Required || count > positional && !t.Unbounded() {
		in.refuseCall(g, t.wrongCount(g.function(), count))
	}
	if t.RestList || t.HasKeys && count > positional {
		g.markMissing(count, positional)
		in.arrangeExtra(t, g, positional, count)
	} else {
		g.markMissing(count, positional+len(t.Keys))
	}
	return true
}

func (in *Interp) arrangeExtra(t *Template, g Frame, positional, count int) {
	extra := g.slots(max(count, positional))[positional:]
	var room [8]Value
	pairs := room[:0]
	if t.HasKeys {
		pairs = append(pairs, extra...)
	}
	if t.RestList {
		g.set(positional, restList(extra))
		positional++
	}
	if t.HasKeys {
		in.arrangeKeys(t, g, g.at(positional).slots(len(t.Keys)), pairs)
	}
}

func (in *Interp) arrangeKeys(t *Template, g Frame, slots, pairs []Value) {
	for i := range slots {
		slots[i] = value.Missing
	}
	if len(pairs)%2 != 0 {
		in.refuseCall(g, unpairedKeyword(in.calledAs(g), pairs[len(pairs)-1]))
	}
	unknown, allowed := value.Missing, t.OtherKeys
	// Backwards, so that the leftmost of a repeated keyword wins.
	for i := len(pairs) - 2; i >= 0; i -= 2 {
		key := pairs[i]
		k := t.KeyNumber(key)
		if k >= 0 {
			slots[k] = pairs[i+1]
		}
		if key == in.allowOtherKeys {
			allowed = t.OtherKeys || !pairs[i+1].IsNil()
		} else if k < 0 {
			unknown = key
		}
	}
	if !unknown.IsMissing() && !allowed {
		in.refuseCall(g, unknownKeyword(in.calledAs(g), unknown))
	}
}

// refuseCall blames the caller, since the call in g never began.
func (in *Interp) refuseCall(g Frame, fault *value.Fault) {
	fault.At = g.position()
	fault.Hinting("it is called as %s", g.function().Signature())
	g.set(functionSlot, in.preparing.Value())
	panic(fault)
}

// calledAs names the function in g, or the macro that has passed it the user's keywords.
func (in *Interp) calledAs(g Frame) any {
	if fn := g.function(); fn.IsLibrary && !fn.Name.IsNil() {
		return in.asWritten(fn.Name, g.callingStep())
	}
	return nameOf(g.function())
}

func nameOf(fn *Function) any {
	if fn.Name.IsNil() {
		return "the function"
	}
	return fn.Name
}

func (p *Parameters) wrongCount(fn *Function, count int) *value.Fault {
	most := p.Required + p.Optional
	wanted := fmt.Sprint(most)
	switch {
	case p.Unbounded():
		most, wanted = p.Required, fmt.Sprint("at least ", p.Required)
	case p.Optional > 0:
		wanted = fmt.Sprintf("%d to %d", p.Required, most)
	}
	wanted += " arguments"
	if most == 1 {
		wanted = strings.TrimSuffix(wanted, "s")
	}
	return value.Errorf("program-error", "%v takes %s, but got %d", nameOf(fn), wanted, count)
}

// SectionOf returns the name of a lambda list keyword, or "" for anything else.
func SectionOf(item Value) string {
	if s, ok := item.AsSymbol(); ok && strings.HasPrefix(s.Name, "&") && s.Home != nil && s.Home.Name == "COMMON-LISP" {
		return s.Name
	}
	return ""
}
