package interp

import (
	"slices"

	"gridlisp/interp/value"
)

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

type catchNode struct{ tag, body node }

func (c compiler) analyzeCatch(args []Value) node {
	return catchNode{c.analyze(args[0]), c.sequence(args[1:])}
}

func (n catchNode) emit(g *generator, k continuation) *step {
	in := g.in
	return g.withOperands([]node{n.tag}, noConstant, func(args []argument) *step {
		return g.enclose(n.body, k, func(body code) code {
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

func (n throwNode) emit(g *generator, k continuation) *step {
	in := g.in
	return g.runWith(k, []node{n.tag, resultNode{n.value}}, func(args []argument) code {
		return func(f frame) Value {
			tag := args[0].get(f)
			for _, point := range slices.Backward(in.catchers) {
				if point.tag == tag {
					point.carry(in, args[1].get(f))
					panic(point)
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
	return g.enclose(n.body, k, func(body code) code {
		cleanup := g.build(&graph{}, n.cleanup, oneValue)
		return func(f frame) Value { return in.protect(body, f, func(bool) { in.execute(f, cleanup) }) }
	})
}
