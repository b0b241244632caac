package interp

import "gridlisp/interp/value"

// A site is where a call's frame goes, and what its header holds.
type site struct {
	in             *Interp
	base, count    int
	link, position Value
	cell           *Value // nil if the function is computed
	global         *globalFunction
	allValues      bool
	// moves are the arguments that no step has put in place.
	moves []move

	// A primitive's site has these, for the calls that it cannot handle.
	args    []argument
	negated bool
}

type move struct {
	argument
	to int
}

func (g *generator) newSite(n *callNode, m mode) *site {
	base, count := g.next+headerSlots, len(n.args)
	g.release(g.reserve(headerSlots + count))
	s := &site{in: g.in, base: base, count: count, link: link(base, count), position: value.Fixnum(int(n.at)), allValues: m != oneValue}
	if global, ok := n.function.(*globalFunction); ok {
		s.global, s.cell = global, global.cell
	}
	return s
}

func (n *callNode) emit(g *generator, k continuation) *step {
	if inPlace := n.emitInPlace(g, k); inPlace != nil {
		return inPlace
	}
	if _, global := n.function.(*globalFunction); global {
		return n.emitCall(g, k, &step{})
	}
	return g.withOperands([]node{n.function}, noConstant, func(function []argument) *step {
		return n.emitCall(g, k, &step{a: int32(function[0].slot)})
	})
}

// emitCall evaluates each argument straight into the slot that the callee will read it from.
func (n *callNode) emitCall(g *generator, k continuation, call *step) *step {
	call.op, call.site = opCall, g.newSite(n, k.mode)
	if k.mode == tailCalls && !n.keepsCaller(g) {
		call.op, call.other = opTailCall, constantNode{value.Marker(tailMarker)}.emit(g, k)
	}
	call.c = int32(call.site.base)
	next := g.produce(call, k)
	defer g.release(g.next)
	for i := len(n.args) - 1; i >= 0; i-- {
		if arg, ready := g.argumentFor(n.args[i]); ready {
			call.site.moves = append(call.site.moves, move{arg, i})
		} else {
			g.next = call.site.base + i + 1
			next = n.args[i].emit(g, into(call.site.base+i, next))
		}
	}
	return next
}

func (s *site) placeArguments(f, g frame) {
	for _, m := range s.moves {
		g.set(m.to, m.get(f))
	}
}

func (s *site) callee(computed Value) Value {
	if s.cell != nil {
		return *s.cell
	}
	return computed
}

// designated returns the function for a callee that is not one itself.
func (s *site) designated(designator Value) Value {
	if s.global != nil {
		return s.global.get()
	}
	if symbol, ok := designator.AsSymbol(); ok && !symbol.Function.IsNil() {
		return symbol.Function
	}
	return s.in.callAt(value.Position(s.position.KnownFixnum()), func() Value { return s.in.Function(designator).Value() })
}

// fallBack makes the call that a primitive cannot handle itself.
func (s *site) fallBack(f frame) Value {
	g, fn := f.at(s.base), s.global.get()
	for i, arg := range s.args {
		g.set(i, arg.get(f))
	}
	g.setHeader(fn, s.link, s.position)
	result := s.in.run(knownFunction(fn).template, g, s.count)
	if result.IsMarker() {
		return s.in.finish(g, result, s.allValues)
	}
	return result
}
