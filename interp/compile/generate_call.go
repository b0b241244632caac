package compile

import (
	"slices"

	"gridlisp/interp/machine"
)

func (g *generator) newSite(n *callNode, m mode) *machine.Site {
	global, _ := n.function.(functionNode)
	s := machine.NewSite(g.in.Interp, global.GlobalFunction, g.next+machine.HeaderSlots, len(n.args), n.at)
	s.AllValues, s.Bindings = m != oneValue, int32(g.bindings-g.graph.bindings)
	g.release(g.reserve(machine.HeaderSlots + len(n.args)))
	return s
}

func (n *callNode) emit(g *generator, k continuation) *machine.Step {
	if inPlace := n.emitInPlace(g, k); inPlace != nil {
		return inPlace
	}
	if _, global := n.function.(functionNode); global {
		return n.emitCall(g, k, &machine.Step{})
	}
	return g.withOperands([]node{n.function}, noConstant, func(function []machine.Argument) *machine.Step {
		return n.emitCall(g, k, &machine.Step{A: int32(function[0].Slot)})
	})
}

// emitCall evaluates each argument straight into the slot that the callee will read it from.
func (n *callNode) emitCall(g *generator, k continuation, call *machine.Step) *machine.Step {
	call.Op, call.Site = machine.OpCall, g.newSite(n, k.mode)
	if k.mode == tailCalls && !n.keepsCaller(g) && (k.check == nil || n.promises(g.in, k.check)) {
		call.Op, call.Other = machine.OpTailCall, constantNode{machine.TailCallMarker()}.emit(g, returning(tailCalls))
	}
	call.C, call.Site.Unset = int32(call.Site.Base), listUnset(g.unset)
	next := g.produce(call, k)
	if call.Op == machine.OpTailCall && g.isThorough() {
		next = g.run(then(next), machine.TailLogCode(g.in.Interp, call))
	}
	defer g.release(g.next)
	// The slots before that of the first argument to need steps are filled last of all.
	header, firstComputed := g.next, slices.IndexFunc(n.args, func(arg node) bool { _, ready := g.argumentFor(arg); return !ready })
	if firstComputed >= 0 {
		g.unset = append(g.unset, unsetRun{from: header, to: call.Site.Base + firstComputed})
		defer func() { g.unset = g.unset[:len(g.unset)-1] }()
	}
	for i := len(n.args) - 1; i >= 0; i-- {
		if arg, ready := g.argumentFor(n.args[i]); ready {
			call.Site.Moves = append(call.Site.Moves, machine.Move{Argument: arg, To: i})
		} else {
			g.next = call.Site.Base + i + 1
			next = g.emitInto(g.next-1, g.next, n.args[i], into(g.next-1, next))
		}
	}
	return next
}
