package interp

import (
	"unsafe"

	"gridlisp/interp/value"
)

// Small functions that return code are marked go:noinline. Inlining one would
// copy its closure, and Go does not inline the calls inside such a copy.

// A mode says what the consumer of a form's result can take.
type mode uint8

const (
	oneValue  mode = iota
	allValues      // the marker for several values too
	tailCalls      // the marker for a tail call as well
)

// A generator turns the nodes of one function into closures, and lays out its frame.
type generator struct {
	in      *Interp
	library bool
	slots   map[*variable]int
	next    int // the first free slot
	size    int
	exits   int // exit markers given out
	// guards counts the enclosing forms that have work to do after their body,
	// which a tail call would skip.
	guards int
}

// reserve takes n slots, and returns the first. The form that took them gives
// them back with release.
func (g *generator) reserve(n int) int {
	g.next += n
	g.size = max(g.size, g.next)
	return g.next - n
}

func (g *generator) release(from int) { g.next = from }

func (g *generator) place(v *variable) int {
	g.slots[v] = g.reserve(1)
	return g.slots[v]
}

// guarded generates a body after which its form still has work to do.
func (g *generator) guarded(body node, m mode) code {
	g.guards++
	defer func() { g.guards-- }()
	return body.generate(g, min(m, allValues))
}

// An operand is code, or else a slot: reading a variable is too little work for a closure.
type operand struct {
	code   code
	offset int
}

func (o operand) get(f frame) Value {
	if o.code != nil {
		return o.code(f)
	}
	return *(*Value)(unsafe.Add(unsafe.Pointer(f.base), o.offset))
}

func (g *generator) result(n node, m mode) operand {
	if local, ok := n.(localNode); ok && !local.boxed() {
		return operand{offset: g.slots[local.variable] * slotBytes}
	}
	return operand{code: n.generate(g, m)}
}

func (g *generator) operand(n node) operand { return g.result(n, oneValue) }

type constantNode struct{ value Value }

//go:noinline
func (n constantNode) generate(*generator, mode) code {
	v := n.value
	return func(frame) Value { return v }
}

var nilNode node = constantNode{value.Nil}
