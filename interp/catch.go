package interp

import (
	"slices"

	"gridlisp/interp/value"
)

// carrying returns the point, with the result of an exit to it.
func (p *exitPoint) carrying(in *Interp, result Value) Value {
	if p.result = result; isSeveral(result) {
		p.values = slices.Clone(in.values)
	}
	return value.Of(p)
}

// leaveWith is runWith for a closure that returns an exitPoint to go to.
func (g *generator) leaveWith(operands []node, make func([]argument) code) *step {
	return g.withOperands(operands, noConstant, func(args []argument) *step {
		return g.add(&step{op: opLeave, code: make(args)})
	})
}

// leave ends the call of execute that began at that frame and step. If that is the
// point's own body, no Go code lies between, and the exit needs no panic.
func (in *Interp) leave(point *exitPoint, f frame, start *step) Value {
	if point.frame != f || point.body != start {
		panic(point)
	}
	in.Unbind(point.mark)
	in.setFrame(f)
	return point.result
}

// land runs body, and returns its result or what an exit to the point carried.
func (in *Interp) land(point *exitPoint, body *step, f frame, m mode) Value {
	point.frame, point.body, point.mark = f, body, Mark(len(in.bindings))
	result, thrown := in.try(func(f frame) Value { return in.execute(f, body) }, f)
	if thrown == point {
		result, in.values = point.result, append(in.values[:0], point.values...)
	} else if thrown != nil {
		point.ended = true
		panic(thrown)
	}
	if m == oneValue {
		return in.Primary(result)
	}
	return result
}

type catchNode struct{ tag, body node }

func (c compiler) analyzeCatch(args []Value) node {
	return catchNode{c.analyze(args[0]), c.sequence(args[1:])}
}

func (n catchNode) emit(g *generator, k continuation) *step {
	in := g.in
	return g.withOperands([]node{n.tag}, noConstant, func(args []argument) *step {
		return g.enclose(n.body, k, func(body *step) code {
			return func(f frame) Value {
				point := &exitPoint{tag: args[0].get(f)}
				in.catchers = append(in.catchers, point)
				result := in.land(point, body, f, k.mode)
				in.catchers = in.catchers[:len(in.catchers)-1]
				return result
			}
		})
	})
}

type throwNode struct {
	tag, value node
	at         value.Position
}

func (c compiler) analyzeThrow(args []Value) node {
	operands := c.operandsOf(args...)
	return throwNode{operands[0], operands[1], c.at}
}

func (n throwNode) emit(g *generator, _ continuation) *step {
	in := g.in
	return g.leaveWith([]node{n.tag, resultNode{n.value}}, func(args []argument) code {
		return func(f frame) Value {
			tag := args[0].get(f)
			for _, point := range slices.Backward(in.catchers) {
				if point.tag == tag {
					return point.carrying(in, args[1].get(f))
				}
			}
			fault := value.Errorf("control-error", "there is no CATCH for the tag %v", tag)
			fault.At = n.at
			panic(fault)
		}
	})
}

type protectNode struct{ body, cleanup node }

func (c compiler) analyzeUnwindProtect(args []Value) node {
	body := c.analyze(args[0])
	c.cleanups++
	return protectNode{body, c.sequence(args[1:])}
}

func (n protectNode) emit(g *generator, k continuation) *step {
	in := g.in
	return g.enclose(n.body, k, func(body *step) code {
		cleanup := g.build(&graph{}, n.cleanup, oneValue)
		run := func(f frame) Value { return in.execute(f, body) }
		return func(f frame) Value { return in.protect(run, f, func(bool) { in.execute(f, cleanup) }) }
	})
}
