package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// leaveWith is runWith for a closure that returns an exitPoint to go to.
func (g *generator) leaveWith(operands []node, make func([]machine.Argument) machine.Code) *machine.Step {
	return g.withOperands(operands, noConstant, func(args []machine.Argument) *machine.Step {
		return g.add(&machine.Step{Op: machine.OpLeave, Code: make(args)})
	})
}

type catchNode struct{ tag, body node }

func (c compiler) analyzeCatch(args []Value) node {
	return catchNode{c.analyze(args[0]), c.sequence(args[1:])}
}

func (n catchNode) emit(g *generator, k continuation) *machine.Step {
	in := g.in.Interp
	return g.withOperands([]node{n.tag}, noConstant, func(args []machine.Argument) *machine.Step {
		return g.enclose(n.body, k, func(body *machine.Step) machine.Code {
			return machine.CatchCode(in, args[0], body, k.mode != oneValue)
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

func (n throwNode) emit(g *generator, _ continuation) *machine.Step {
	in := g.in.Interp
	return g.leaveWith([]node{n.tag, resultNode{n.value}}, func(args []machine.Argument) machine.Code {
		return machine.ThrowCode(in, args[0], args[1], n.at)
	})
}

// A guardNode is a body in which a handler may have a builtin called again with another argument.
type guardNode struct{ body node }

func (c compiler) analyzeGuarded(args []Value) node { return guardNode{c.sequence(args)} }

func (n guardNode) emit(g *generator, k continuation) *machine.Step {
	in := g.in.Interp
	return g.enclose(n.body, k, func(body *machine.Step) machine.Code { return machine.GuardCode(in, body) })
}

type protectNode struct{ body, cleanup node }

func (c compiler) analyzeUnwindProtect(args []Value) node {
	body := c.analyze(args[0])
	c.cleanups++
	return protectNode{body, c.sequence(args[1:])}
}

func (n protectNode) emit(g *generator, k continuation) *machine.Step {
	in := g.in.Interp
	return g.enclose(n.body, k, func(body *machine.Step) machine.Code {
		return machine.ProtectCode(in, body, g.buildEnclosed(&graph{}, n.cleanup, oneValue))
	})
}
