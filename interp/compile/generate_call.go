package compile

import (
	"gridlisp/interp/machine"
)

func (g *generator) newSite(n *callNode, m mode) *machine.Site {
	global, _ := n.function.(functionNode)
	s := machine.NewSite(g.in.Interp, global.GlobalFunction, g.next+machine.HeaderSlots, len(n.args), n.at)
	s.AllValues = m != oneValue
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
	if k.mode == tailCalls && !n.keepsCaller(g) {
		call.Op, call.Other = machine.OpTailCall, constantNode{machine.TailCallMarker()}.emit(g, k)
	}
	call.C = int32(call.Site.Base)
	next := g.produce(call, k)
	defer g.release(g.next)
	for i := len(n.args) - 1; i >= 0; i-- {
		if arg, ready := g.argumentFor(n.args[i]); ready {
			call.Site.Moves = append(call.Site.Moves, machine.Move{Argument: arg, To: i})
		} else {
			g.next = call.Site.Base + i + 1
			next = n.args[i].emit(g, into(call.Site.Base+i, next))
		}
	}
	return next
}
