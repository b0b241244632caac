package compile

import "gridlisp/interp/machine"

// Some bodies must run inside Go code, which catches panics for them: those of
// CATCH and UNWIND-PROTECT, for example. Such a body is a graph of its own. An
// exit escapes from it by returning a marker, and goes on outside.

// enclose emits the code that wrap makes of a body's first step. That must hand on any marker that the body returns.
func (g *generator) enclose(body node, k continuation, wrap func(body *machine.Step) machine.Code) *machine.Step {
	inner := &graph{carried: &variable{}}
	defer g.release(g.place(inner.carried))
	wrapped := wrap(g.buildEnclosed(inner, body, min(k.mode, allValues)))
	if len(inner.escapes) == 0 {
		return g.run(k, wrapped)
	}
	result := g.reserve(1)
	next := g.move(machine.Argument{Slot: result}, k)
	for i, exit := range inner.escapes {
		if exit.value != nil {
			exit.value = localNode{variable: inner.carried}
		}
		next = g.add(&machine.Step{Op: machine.OpEq, A: int32(result), B: machine.NoSlot, Constant: machine.EscapeMarker(i), Next: exit.emit(g, k), Other: next})
	}
	return g.run(into(result, next), wrapped)
}

func (g *generator) escape(exit exitNode) *machine.Step {
	marker := constantNode{machine.EscapeMarker(len(g.graph.escapes))}
	g.graph.escapes = append(g.graph.escapes, exit)
	leave := g.unbind(g.bindings-g.graph.bindings, marker.emit(g, returning(oneValue)))
	if exit.value == nil {
		return leave
	}
	return exit.value.emit(g, continuation{mode: min(exit.continuation.mode, allValues), slot: g.slots[g.graph.carried], next: leave})
}
