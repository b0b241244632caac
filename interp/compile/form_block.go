package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A target is a BLOCK or a TAGBODY. An exit to it is an edge in the graph, unless
// it is far: from another function, or from clean-up forms. A far exit goes
// to the exitPoint that the target keeps in a variable.
type target struct {
	point    *variable // used by the far exits only
	cleanups int16     // as in compiler

	section int    // of a TAGBODY, the one being analysed
	loopsTo []bool // the tags that a GO goes back to

	// The generator sets these before it reaches the exits.
	graph        *graph
	bindings     int
	continuation continuation
	labels       []*machine.Step
}

func (c compiler) newTarget() *target { return &target{point: c.newVariable(), cleanups: c.cleanups} }

func (t *target) hasFarExits() bool { return t.point.uses > 0 }

func (t *target) open(g *generator, k continuation) {
	t.graph, t.bindings, t.continuation = g.graph, g.bindings, k
}

// An exitNode is RETURN-FROM or GO.
type exitNode struct {
	*target
	tag   int
	value node // nil for GO
	far   bool
	name  Value
	at    value.Position
}

func (c compiler) exitTo(place *scope) exitNode {
	t := place.target
	far := t.point.owner != c.lambda || t.cleanups != c.cleanups
	if far {
		c.use(t.point)
	}
	return exitNode{target: t, tag: place.tag, far: far, name: place.name, at: c.at}
}

func (c compiler) analyzeReturnFrom(args []Value) node {
	block := c.scope.find(blocks, args[0])
	if block == nil && args[0].IsNil() {
		panic(malformed("RETURN is outside any loop or block named NIL").
			Hinting("a function returns the value of its last form; (return-from name value) leaves it early"))
	}
	if block == nil {
		panic(malformed("there is no block called %v to return from", args[0]))
	}
	n := c.exitTo(block)
	n.value = c.analyze(append(args, value.Nil)[1])
	return n
}

func (n exitNode) emit(g *generator, k continuation) *machine.Step {
	unbind := func(next *machine.Step) *machine.Step { return g.unbind(g.bindings-n.bindings, next) }
	switch {
	case n.far:
		return n.emitFar(g)
	case n.graph != g.graph:
		return g.escape(n)
	case n.value == nil:
		return unbind(n.labels[n.tag])
	case g.bindings == n.bindings:
		return n.value.emit(g, n.continuation)
	}
	return g.afterwards(n.value, n.continuation, unbind)
}

func (n exitNode) emitFar(g *generator) *machine.Step {
	if n.value == nil {
		n.value = constantNode{value.Fixnum(n.tag)}
	}
	in, holder := g.in.Interp, g.slots[n.point]
	return g.leaveWith([]node{resultNode{n.value}}, func(args []machine.Argument) machine.Code {
		return machine.FarExitCode(in, holder, args[0], n.name, n.at)
	})
}

type blockNode struct {
	*target
	body node
}

func (c compiler) analyzeBlock(args []Value) node {
	if !args[0].IsSymbol() {
		panic(malformed("the name of a block is a symbol, not %v", args[0]))
	}
	t := c.newTarget()
	c.scope = c.scope.withTarget(blocks, args[0], t, 0)
	n := blockNode{t, c.sequence(args[1:])}
	if t.hasFarExits() {
		return farBlockNode{n}
	}
	return n
}

func (n blockNode) emit(g *generator, k continuation) *machine.Step {
	n.open(g, k)
	return n.body.emit(g, k)
}

type farBlockNode struct{ block blockNode }

func (n farBlockNode) emit(g *generator, k continuation) *machine.Step {
	in, slot := g.in.Interp, g.place(n.block.point)
	defer g.release(slot)
	return g.enclose(n.block, k, func(body *machine.Step) machine.Code {
		return machine.BlockCode(in, slot, body, k.mode != oneValue)
	})
}
