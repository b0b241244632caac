package compile

import "gridlisp/interp/machine"

// argumentFor returns where a node's value already is, if it needs no step.
func (g *generator) argumentFor(n node) (machine.Argument, bool) {
	switch n := n.(type) {
	case constantNode:
		return machine.Argument{Slot: machine.NoSlot, Constant: n.value}, true
	case localNode:
		return machine.Argument{Slot: g.slots[n.variable]}, !n.boxed() && !n.changes
	}
	return machine.Argument{}, false
}

const noConstant = -1

// withOperands evaluates nodes in order, and then goes to the step that use
// makes of their places. Only the one numbered mayBeConstant can be left a constant.
func (g *generator) withOperands(nodes []node, mayBeConstant int, use func([]machine.Argument) *machine.Step) *machine.Step {
	defer g.release(g.next)
	args, needsStep := make([]machine.Argument, len(nodes)), make([]bool, len(nodes))
	for i, n := range nodes {
		if check, ok := n.(checkNode); ok { // a variable is checked in its own slot
			n = check.form
		}
		var ready bool
		if args[i], ready = g.argumentFor(n); !ready || args[i].Slot == machine.NoSlot && i != mayBeConstant {
			args[i], needsStep[i] = machine.Argument{Slot: g.reserve(1)}, true
		}
	}
	next := use(args)
	for i := len(nodes) - 1; i >= 0; i-- {
		if needsStep[i] {
			next = g.emitInto(args[i].Slot, g.next, nodes[i], into(args[i].Slot, next))
		} else if check, ok := nodes[i].(checkNode); ok {
			next = check.emit(g, then(next))
		}
	}
	return next
}

// take gives the step its operands.
func take(s *machine.Step, args []machine.Argument, swapped bool) {
	slots := [...]*int32{&s.A, &s.B, &s.C, &s.D}
	if swapped {
		slots[0], slots[1] = slots[1], slots[0]
	}
	s.B = machine.NoSlot
	for i, arg := range args {
		if *slots[i] = int32(arg.Slot); arg.Slot == machine.NoSlot {
			s.Constant = arg.Constant
		}
	}
}
