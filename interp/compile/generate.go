package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/turns"
	"gridlisp/interp/value"
)

// A generator turns the nodes of one function into steps, and lays out its
// frame. It works backwards: a node is told what follows it, and returns its first step.
type generator struct {
	in       *Frontend
	library  bool
	slots    map[*variable]int
	next     int // the first free slot
	size     int
	bindings int // dynamic ones in force
	graph    *graph
	unset    []unsetRun

	// These are nil for the library's code.
	listing *machine.Listing
	note    *machine.Note
}

// A graph is the steps that one call of execute may run.
type graph struct {
	steps     []*machine.Step
	bindings  int        // in force at its start
	firstSlot int        // those before it belong to the graphs around it
	escapes   []exitNode // to targets in the graphs around it
	carried   *variable  // the value of the escape that is taken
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
	slot  int // or machine.NoSlot, if it need not be kept
	next  *machine.Step
	ifNil *machine.Step // if set, next is only for a true value
	check *checkNode    // that a returned value must pass
}

func into(slot int, next *machine.Step) continuation { return continuation{slot: slot, next: next} }
func then(next *machine.Step) continuation           { return into(machine.NoSlot, next) }
func returning(m mode) continuation                  { return continuation{mode: m, slot: machine.NoSlot} }

func branching(ifTrue, ifNil *machine.Step) continuation {
	return continuation{slot: machine.NoSlot, next: ifTrue, ifNil: ifNil}
}

// onlyChooses reports whether the value is wanted for nothing but the choice of a next step.
func (k continuation) onlyChooses() bool { return k.slot == machine.NoSlot && k.next != nil }

// reserve takes n slots, and returns the first. The form that took them gives
// them back with release.
func (g *generator) reserve(n int) int {
	turns.Descend()
	g.next += n
	g.size = max(g.size, g.next)
	return g.next - n
}

func (g *generator) release(from int) { g.next = from }

func (g *generator) place(v *variable) int {
	g.slots[v] = g.reserve(1)
	return g.slots[v]
}

func (g *generator) add(s *machine.Step) *machine.Step {
	turns.Descend()
	s.Note = g.note
	g.graph.steps = append(g.graph.steps, s)
	return s
}

// label returns a step that stands for another, to be set as its next later.
func (g *generator) label() *machine.Step { return g.add(&machine.Step{Op: machine.OpLabel}) }

// build fills a graph with the steps of a form, which follow start, and returns the first that does any work.
func (g *generator) build(inner *graph, start *machine.Step, n node, m mode) *machine.Step {
	outer := g.graph
	g.graph, inner.bindings = inner, g.bindings
	g.add(start).Next = n.emit(g, returning(m))
	if start.Op == machine.OpMove && start.Next.Op != machine.OpForm {
		start.Op = machine.OpLabel
	}
	inner.finish(g.rewirable())
	g.graph = outer
	return pastLabels(start)
}

// buildEnclosed is build for a body whose first step is held by Go code, where no rewiring can
// change it. If that begins a form, a move that changes nothing goes before it.
func (g *generator) buildEnclosed(inner *graph, n node, m mode) *machine.Step {
	inner.firstSlot = g.next
	return g.build(inner, &machine.Step{Op: machine.OpMove}, n, m)
}

// produce finishes a step that makes a value.
func (g *generator) produce(s *machine.Step, k continuation) *machine.Step {
	if k.slot == machine.NoSlot {
		k.slot = g.reserve(1)
		g.release(k.slot)
	}
	s.To, s.Next = int32(k.slot), k.next
	if k.next == nil {
		s.Next = g.move(machine.Argument{Slot: k.slot}, k)
	} else if k.ifNil != nil {
		s.Next = g.add(&machine.Step{Op: machine.OpNull, A: s.To, Next: k.ifNil, Other: k.next})
	}
	return g.add(s)
}

// decide finishes a step that is a test.
func (g *generator) decide(s *machine.Step, negated bool, k continuation) *machine.Step {
	s.Next, s.Other = constantNode{value.Bool(!negated)}.emit(g, k), constantNode{value.Bool(negated)}.emit(g, k)
	return g.add(s)
}

func (g *generator) move(from machine.Argument, k continuation) *machine.Step {
	switch {
	case k.check != nil && from.Slot != machine.NoSlot:
		return k.check.step(g, from.Slot, g.move(from, returning(k.mode)))
	case k.next == nil && k.check == nil:
		return g.add(&machine.Step{Op: machine.OpReturn, B: int32(from.Slot), Constant: from.Constant})
	case from.Slot == k.slot && k.slot != machine.NoSlot && k.ifNil == nil:
		return k.next
	case !k.onlyChooses():
		return g.produce(&machine.Step{Op: machine.OpMove, B: int32(from.Slot), Constant: from.Constant}, k)
	case k.ifNil == nil || from.Slot == machine.NoSlot && !from.Constant.IsNil():
		return k.next
	case from.Slot == machine.NoSlot:
		return k.ifNil
	}
	return g.add(&machine.Step{Op: machine.OpNull, A: int32(from.Slot), Next: k.ifNil, Other: k.next})
}

// A stepNode is one step that makes a value of its operands, and cannot fail.
type stepNode struct {
	step     machine.Step
	operands []node
}

func (n stepNode) emit(g *generator, k continuation) *machine.Step {
	return g.withOperands(n.operands, 1, func(args []machine.Argument) *machine.Step {
		take(&n.step, args, false)
		return g.produce(&n.step, k)
	})
}

// run makes a step of a closure.
func (g *generator) run(k continuation, c machine.Code) *machine.Step {
	return g.produce(&machine.Step{Op: machine.OpCode, Code: c}, k)
}

// runWith is run for a closure that is given the places of some operands.
func (g *generator) runWith(k continuation, operands []node, make func([]machine.Argument) machine.Code) *machine.Step {
	return g.withOperands(operands, noConstant, func(args []machine.Argument) *machine.Step { return g.run(k, make(args)) })
}

// afterwards emits a form, then the steps that do makes, and only then hands on the form's value.
func (g *generator) afterwards(n node, k continuation, do func(next *machine.Step) *machine.Step) *machine.Step {
	kept := g.reserve(1)
	defer g.release(kept)
	return g.emitInto(kept, kept+1, n, continuation{mode: min(k.mode, allValues), slot: kept, next: do(g.move(machine.Argument{Slot: kept}, k))})
}

type constantNode struct{ value Value }

func (n constantNode) emit(g *generator, k continuation) *machine.Step {
	return g.move(machine.Argument{Slot: machine.NoSlot, Constant: n.value}, k)
}

var nilNode node = constantNode{value.Nil}
