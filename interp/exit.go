package interp

import (
	"slices"

	"gridlisp/interp/value"
)

// A target is a BLOCK or a TAGBODY. An exit to it is near if only statements
// lie between: it then returns a marker, which each of them passes on. A far
// exit panics with the exitPoint that the target keeps in a variable.
type target struct {
	operands int // as in compiler
	near     bool
	point    *variable

	// The generator sets these before it reaches the exits.
	marker int // the first of them, for a TAGBODY
	mode   mode
	guards int
}

func (c compiler) newTarget() *target { return &target{operands: c.operands, point: c.newVariable()} }

func (t *target) hasFarExits() bool { return t.point.uses > 0 }

// An exitNode is RETURN-FROM or GO.
type exitNode struct {
	*target
	tag   int
	value node // nil for GO
	far   node // the exit point, or nil
	name  Value
	at    value.Position
}

func (c compiler) exitTo(place *scope) exitNode {
	n := exitNode{target: place.target, tag: place.tag, name: place.name, at: c.at}
	if c.operands == n.operands {
		n.near = true
	} else {
		n.far = c.use(n.point)
	}
	return n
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
	n.value = c.operand(append(args, value.Nil)[1])
	return n
}

func (n exitNode) generate(g *generator, _ mode) code {
	in, marker := g.in, value.Marker(n.marker+n.tag)
	if n.far != nil {
		return n.generateFar(g, marker)
	}
	if n.value == nil {
		return func(frame) Value { return marker }
	}
	m := n.mode
	if g.guards != n.guards {
		m = min(m, allValues)
	}
	result := g.result(n.value, m)
	return func(f frame) Value {
		in.carried = result.get(f)
		return marker
	}
}

func (n exitNode) generateFar(g *generator, marker Value) code {
	if n.value == nil {
		n.value = constantNode{marker}
	}
	in, holder, result := g.in, g.operand(n.far), g.result(n.value, allValues)
	return func(f frame) Value {
		point := holder.get(f).Object().(*exitPoint)
		point.carry(in, result.get(f))
		if point.ended {
			fault := value.Errorf("control-error", "it is too late to jump to %v: its form has already ended", n.name)
			fault.At = n.at
			panic(fault)
		}
		panic(point)
	}
}

func (p *exitPoint) carry(in *Interp, result Value) {
	if p.result = result; isSeveral(result) {
		p.values = slices.Clone(in.values)
	}
}

// land runs body, and returns its result or what an exit to the point carried.
func (in *Interp) land(point *exitPoint, body code, f frame, m mode) Value {
	result, thrown := in.try(body, f)
	if thrown == nil {
		return result
	}
	if thrown != point {
		point.ended = true
		panic(thrown)
	}
	if isSeveral(point.result) {
		in.values = append(in.values[:0], point.values...)
		if m == oneValue {
			return in.Primary(point.result)
		}
	}
	return point.result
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
	body := c.sequence(args[1:])
	if !t.near && !t.hasFarExits() {
		return body
	}
	return blockNode{t, body}
}

func (g *generator) newMarkers(n int) int {
	g.exits += n
	return firstExit + g.exits - n
}

func (n blockNode) generate(g *generator, m mode) code {
	if !n.hasFarExits() {
		return n.generateNear(g, m)
	}
	in, slot := g.in, g.place(n.point)
	defer g.release(slot)
	g.guards++
	body := n.generateNear(g, min(m, allValues))
	g.guards--
	return func(f frame) Value {
		point := &exitPoint{}
		f.set(slot, value.Of(point))
		result := in.land(point, body, f, m)
		point.ended = true
		return result
	}
}

func (n blockNode) generateNear(g *generator, m mode) code {
	n.marker, n.mode, n.guards = g.newMarkers(1), m, g.guards
	in, marker, body := g.in, value.Marker(n.marker), n.body.generate(g, m)
	if !n.near {
		return body
	}
	return func(f frame) Value {
		result := body(f)
		if result == marker {
			return in.carried
		}
		return result
	}
}

type catchNode struct{ tag, body node }

func (c compiler) analyzeCatch(args []Value) node {
	return catchNode{c.operand(args[0]), c.sequence(args[1:])}
}

func (n catchNode) generate(g *generator, m mode) code {
	in, tag, body := g.in, g.operand(n.tag), g.guarded(n.body, m)
	return func(f frame) Value {
		point := &exitPoint{tag: tag.get(f)}
		in.catchers = append(in.catchers, point)
		result := in.land(point, body, f, m)
		in.catchers = in.catchers[:len(in.catchers)-1]
		return result
	}
}

type throwNode struct {
	tag, value node
	at         value.Position
}

func (c compiler) analyzeThrow(args []Value) node {
	return throwNode{c.operand(args[0]), c.operand(args[1]), c.at}
}

func (n throwNode) generate(g *generator, _ mode) code {
	in, tag, result := g.in, g.operand(n.tag), g.result(n.value, allValues)
	return func(f frame) Value {
		wanted, thrown := tag.get(f), result.get(f)
		for _, point := range slices.Backward(in.catchers) {
			if point.tag == wanted {
				point.carry(in, thrown)
				panic(point)
			}
		}
		fault := value.Errorf("control-error", "there is no CATCH for the tag %v", wanted)
		fault.At = n.at
		panic(fault)
	}
}

type protectNode struct{ body, cleanup node }

func (c compiler) analyzeUnwindProtect(args []Value) node {
	body := c.analyze(args[0])
	c.operands++
	return protectNode{body, c.sequence(args[1:])}
}

func (n protectNode) generate(g *generator, m mode) code {
	in, body, cleanup := g.in, g.guarded(n.body, m), n.cleanup.generate(g, oneValue)
	return func(f frame) Value {
		return in.protect(body, f, func(bool) { cleanup(f) })
	}
}
