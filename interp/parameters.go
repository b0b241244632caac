package interp

import (
	"fmt"
	"slices"
	"strings"

	"gridlisp/interp/value"
)

// parameters describe a lambda list. A function's body finds its arguments in
// this order: required, optional, the &REST list, keywords. Those that the
// caller left out are Missing.
type parameters struct {
	required, optional int
	restList           bool // &REST, as a list in one slot
	restSlots          bool // a builtin's &REST, left in the frame
	hasKeys            bool
	otherKeys          bool
	keys               []Value
}

func (p *parameters) slotCount() int {
	n := p.required + p.optional + len(p.keys)
	if p.restList {
		n++
	}
	return n
}

func (p *parameters) unbounded() bool { return p.restList || p.restSlots || p.hasKeys }

func (p *parameters) keyNumber(key Value) int { return slices.Index(p.keys, key) }

func (p *parameters) directArity() int {
	if p.unbounded() {
		return -1
	}
	return p.required + p.optional
}

// pads is completes for optional arguments alone, and small enough for execute to inline.
func (t *template) pads(g frame, count int) bool {
	if count < t.required || count > t.arity {
		return false
	}
	g.markMissing(count, t.arity)
	return true
}

// completes is arrange for the common calls that need no more than Missing for
// what they leave out. It reports whether this is one.
func (t *template) completes(g frame, count int) bool {
	if t.prepare != nil || count < t.required || count > t.required+t.optional && !t.restSlots || t.restList {
		return false
	}
	g.markMissing(count, t.required+t.optional+len(t.keys))
	return true
}

// arrange puts the count arguments in g where the body expects them.
func (in *Interp) arrange(t *template, g frame, count int) {
	positional := t.required + t.optional
	if count < t.required || count > positional && !t.unbounded() {
		in.refuseCall(g, t.wrongCount(g.function(), count))
	}
	g.markMissing(count, positional)
	if !t.restList && !t.hasKeys {
		return
	}
	extra := g.slots(max(count, positional))[positional:]
	var room [8]Value
	pairs := room[:0]
	if t.hasKeys {
		pairs = append(pairs, extra...)
	}
	if t.restList {
		g.set(positional, value.List(extra...))
		positional++
	}
	if t.hasKeys {
		in.arrangeKeys(t, g, g.at(positional).slots(len(t.keys)), pairs)
	}
}

func (in *Interp) arrangeKeys(t *template, g frame, slots, pairs []Value) {
	for i := range slots {
		slots[i] = value.Missing
	}
	if len(pairs)%2 != 0 {
		in.refuseCall(g, value.Errorf("program-error", "%v takes keywords in pairs, but %v has no partner",
			nameOf(g.function()), pairs[len(pairs)-1]))
	}
	unknown, allowed := value.Missing, t.otherKeys
	// Backwards, so that the leftmost of a repeated keyword wins.
	for i := len(pairs) - 2; i >= 0; i -= 2 {
		key := pairs[i]
		k := t.keyNumber(key)
		if k >= 0 {
			slots[k] = pairs[i+1]
		}
		if key == in.allowOtherKeys {
			allowed = t.otherKeys || !pairs[i+1].IsNil()
		} else if k < 0 {
			unknown = key
		}
	}
	if !unknown.IsMissing() && !allowed {
		in.refuseCall(g, value.Errorf("program-error", "%v has no keyword %v", nameOf(g.function()), unknown))
	}
}

// refuseCall blames the caller, since the call in g never began.
func (in *Interp) refuseCall(g frame, fault *value.Fault) {
	fault.At = g.position()
	fault.Hinting("it is called as %s", in.Signature(g.function()))
	g.set(functionSlot, in.preparing.Value())
	panic(fault)
}

func nameOf(fn *Function) any {
	if fn.Name.IsNil() {
		return "the function"
	}
	return fn.Name
}

func (p *parameters) wrongCount(fn *Function, count int) *value.Fault {
	most := p.required + p.optional
	wanted := fmt.Sprint(most)
	switch {
	case p.unbounded():
		most, wanted = p.required, fmt.Sprint("at least ", p.required)
	case p.optional > 0:
		wanted = fmt.Sprintf("%d to %d", p.required, most)
	}
	wanted += " arguments"
	if most == 1 {
		wanted = strings.TrimSuffix(wanted, "s")
	}
	return value.Errorf("program-error", "%v takes %s, but got %d", nameOf(fn), wanted, count)
}
