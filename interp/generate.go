package interp

import "gridlisp/interp/value"

// A generator turns the nodes of one function into steps, and lays out its
// frame. It works backwards: a node is told what follows it, and returns its first step.
type generator struct {
	in       *Interp
	library  bool
	slots    map[*variable]int
	next     int // the first free slot
	size     int
	bindings int // dynamic ones in force
	graph    *graph
}

// A graph is the steps that one call of execute may run.
type graph struct {
	steps    []*step
	bindings int        // in force at its start
	escapes  []exitNode // to targets in the graphs around it
	carried  *variable  // the value of the escape that is taken
}

// A mode says what the consumer of a form's result can take.
type mode uint8

const (
	oneValue  mode = iota
	allValues      // the marker for several values too
	tailCalls      // a tail call as well
)

// A continuation says what becomes of a form's value. With no next, it is returned.
type continuation struct {
	mode  mode
	slot  int // or noSlot, if it need not be kept
	next  *step
	ifNil *step // if set, next is only for a true value
}

func into(slot int, next *step) continuation { return continuation{slot: slot, next: next} }
func then(next *step) continuation           { return into(noSlot, next) }
func returning(m mode) continuation          { return continuation{mode: m, slot: noSlot} }

func branching(ifTrue, ifNil *step) continuation {
	return continuation{slot: noSlot, next: ifTrue, ifNil: ifNil}
}

// onlyChooses reports whether the value is wanted for nothing but the choice of a next step.
func (k continuation) onlyChooses() bool { return k.slot == noSlot && k.next != nil }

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

func (g *generator) add(s *step) *step {
	g.graph.steps = append(g.graph.steps, s)
	return s
}

// label returns a step that stands for another, to be set as its next later.
func (g *generator) label() *step { return g.add(&step{op: opLabel}) }

// build fills a graph with the steps of a form, and returns the first.
func (g *generator) build(inner *graph, n node, m mode) *step {
	outer := g.graph
	g.graph, inner.bindings = inner, g.bindings
	start := g.label()
	start.next = n.emit(g, returning(m))
	inner.finish()
	g.graph = outer
	return start.next
}

// produce finishes a step that makes a value.
func (g *generator) produce(s *step, k continuation) *step {
	if k.slot == noSlot {
		k.slot = g.reserve(1)
		g.release(k.slot)
	}
	s.to, s.next = int32(k.slot), k.next
	if k.next == nil {
		s.next = g.move(argument{slot: k.slot}, k)
	} else if k.ifNil != nil {
		s.next = g.add(&step{op: opNull, a: s.to, next: k.ifNil, other: k.next})
	}
	return g.add(s)
}

// decide finishes a step that is a test.
func (g *generator) decide(s *step, negated bool, k continuation) *step {
	s.next, s.other = constantNode{value.Bool(!negated)}.emit(g, k), constantNode{value.Bool(negated)}.emit(g, k)
	return g.add(s)
}

// An argument is where a step finds an operand.
type argument struct {
	slot     int
	constant Value // if there is no slot
}

func (a argument) get(f frame) Value {
	if a.slot == noSlot {
		return a.constant
	}
	return f.get(a.slot)
}

func (g *generator) move(from argument, k continuation) *step {
	switch {
	case k.next == nil:
		return g.add(&step{op: opReturn, b: int32(from.slot), constant: from.constant})
	case !k.onlyChooses():
		return g.produce(&step{op: opMove, b: int32(from.slot), constant: from.constant}, k)
	case k.ifNil == nil || from.slot == noSlot && !from.constant.IsNil():
		return k.next
	case from.slot == noSlot:
		return k.ifNil
	}
	return g.add(&step{op: opNull, a: int32(from.slot), next: k.ifNil, other: k.next})
}

// argumentFor returns where a node's value already is, if it needs no step.
func (g *generator) argumentFor(n node) (argument, bool) {
	switch n := n.(type) {
	case constantNode:
		return argument{noSlot, n.value}, true
	case localNode:
		return argument{slot: g.slots[n.variable]}, !n.boxed() && !n.changes
	}
	return argument{}, false
}

const noConstant = -1

// withOperands evaluates nodes in order, and then goes to the step that use
// makes of their places. Only the one numbered mayBeConstant can be left a constant.
func (g *generator) withOperands(nodes []node, mayBeConstant int, use func([]argument) *step) *step {
	defer g.release(g.next)
	args, needsStep := make([]argument, len(nodes)), make([]bool, len(nodes))
	for i, n := range nodes {
		var ready bool
		if args[i], ready = g.argumentFor(n); !ready || args[i].slot == noSlot && i != mayBeConstant {
			args[i], needsStep[i] = argument{slot: g.reserve(1)}, true
		}
	}
	next := use(args)
	for i := len(nodes) - 1; i >= 0; i-- {
		if needsStep[i] {
			next = nodes[i].emit(g, into(args[i].slot, next))
		}
	}
	return next
}

// take gives the step its operands.
func (s *step) take(args []argument, swapped bool) {
	slots := [...]*int32{&s.a, &s.b, &s.c, &s.d}
	if swapped {
		slots[0], slots[1] = slots[1], slots[0]
	}
	s.b = noSlot
	for i, arg := range args {
		if *slots[i] = int32(arg.slot); arg.slot == noSlot {
			s.constant = arg.constant
		}
	}
}

// A stepNode is one step that makes a value of its operands, and cannot fail.
type stepNode struct {
	step
	operands []node
}

func (n stepNode) emit(g *generator, k continuation) *step {
	return g.withOperands(n.operands, 1, func(args []argument) *step {
		n.take(args, false)
		return g.produce(&n.step, k)
	})
}

// run makes a step of a closure.
func (g *generator) run(k continuation, c code) *step {
	return g.produce(&step{op: opCode, code: c}, k)
}

// runWith is run for a closure that is given the places of some operands.
func (g *generator) runWith(k continuation, operands []node, make func([]argument) code) *step {
	return g.withOperands(operands, noConstant, func(args []argument) *step { return g.run(k, make(args)) })
}

// afterwards emits a form, then the steps that do makes, and only then hands on the form's value.
func (g *generator) afterwards(n node, k continuation, do func(next *step) *step) *step {
	kept := g.reserve(1)
	defer g.release(kept)
	return n.emit(g, continuation{mode: min(k.mode, allValues), slot: kept, next: do(g.move(argument{slot: kept}, k))})
}

type constantNode struct{ value Value }

func (n constantNode) emit(g *generator, k continuation) *step {
	return g.move(argument{noSlot, n.value}, k)
}

var nilNode node = constantNode{value.Nil}
