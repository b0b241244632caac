package interp

import "gridlisp/interp/value"

// A target is a BLOCK or a TAGBODY. An exit to it is an edge in the graph, unless
// it is far: from another function, or out of a form that Go runs. A far exit
// panics with the exitPoint that the target keeps in a variable.
type target struct {
	outer   *target
	point   *variable
	far     bool
	crossed []*target // by exits that start inside this one

	section int    // of a TAGBODY, the one being analysed
	loopsTo []bool // the tags that a GO goes back to

	// The generator sets these before it reaches the exits.
	graph        *graph
	bindings     int
	continuation continuation
	labels       []*step
}

func (c compiler) withTarget() compiler {
	c.target = &target{outer: c.target, point: c.newVariable()}
	return c
}

// finish ends the analysis of a target. Go runs a far one, so every exit out of it is far too.
func (t *target) finish() {
	for _, outer := range t.crossed {
		outer.far = outer.far || t.far
	}
}

// enclosed analyses a body that Go will run.
func (c compiler) enclosed(forms ...Value) node {
	c = c.withTarget()
	c.target.far = true
	defer c.target.finish()
	return c.sequence(forms)
}

func (t *target) open(g *generator, k continuation) {
	t.graph, t.bindings, t.continuation = g.graph, g.bindings, k
}

// An exitNode is RETURN-FROM or GO.
type exitNode struct {
	*target
	tag   int
	value node // nil for GO
	name  Value
	at    value.Position
}

func (c compiler) exitTo(place *scope) exitNode {
	t := place.target
	t.far = c.use(t.point).captured || t.far
	for inner := c.target; inner != nil && inner != t; inner = inner.outer {
		inner.crossed = append(inner.crossed, t)
	}
	return exitNode{target: t, tag: place.tag, name: place.name, at: c.at}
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

func (n exitNode) emit(g *generator, k continuation) *step {
	unbind := func(next *step) *step { return g.unbind(g.bindings-n.bindings, next) }
	switch {
	case n.graph != g.graph:
		return n.emitFar(g, k)
	case n.value == nil:
		return unbind(n.labels[n.tag])
	case g.bindings == n.bindings:
		return n.value.emit(g, n.continuation)
	}
	return g.afterwards(n.value, n.continuation, unbind)
}

func (n exitNode) emitFar(g *generator, k continuation) *step {
	if n.value == nil {
		n.value = constantNode{value.Fixnum(n.tag)}
	}
	in, holder := g.in, g.slots[n.point]
	return g.runWith(k, []node{resultNode{n.value}}, func(args []argument) code {
		return func(f frame) Value {
			point := f.get(holder).Object().(*exitPoint)
			if point.ended {
				fault := value.Errorf("control-error", "it is too late to jump to %v: its form has already ended", n.name)
				fault.At = n.at
				panic(fault)
			}
			point.carry(in, args[0].get(f))
			panic(point)
		}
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
	c = c.withTarget()
	c.scope = c.scope.withTarget(blocks, args[0], c.target, 0)
	n := blockNode{c.target, c.sequence(args[1:])}
	if n.finish(); n.far {
		return farBlockNode{n}
	}
	return n
}

func (n blockNode) emit(g *generator, k continuation) *step {
	n.open(g, k)
	return n.body.emit(g, k)
}

type farBlockNode struct{ block blockNode }

func (n farBlockNode) emit(g *generator, k continuation) *step {
	in, slot := g.in, g.place(n.block.point)
	defer g.release(slot)
	body := g.enclose(n.block, k.mode)
	return g.run(k, func(f frame) Value {
		point := &exitPoint{}
		f.set(slot, value.Of(point))
		result := in.land(point, body, f, k.mode)
		point.ended = true
		return result
	})
}
