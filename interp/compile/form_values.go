package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A resultNode is a form's result as it is: perhaps the marker for several
// values, which must be used before anything else runs.
type resultNode struct{ form node }

func (n resultNode) emit(g *generator, k continuation) *machine.Step {
	k.mode = allValues
	return n.form.emit(g, k)
}

// A valuesListNode is a form's values in a list.
type valuesListNode struct{ form node }

func (n valuesListNode) emit(g *generator, k continuation) *machine.Step {
	in := g.in
	return g.runWith(k, []node{resultNode(n)}, func(args []machine.Argument) machine.Code {
		return func(f machine.Frame) Value { return value.List(in.AllValues(args[0].Get(f))...) }
	})
}

// libraryCall calls the library's function of that name.
func (c compiler) libraryCall(name string, args ...node) node {
	return &callNode{functionNode{machine.NewGlobalFunction(c.in.Interp, c.in.Name(name), true)}, args, c.at}
}

func (c compiler) analyzeMultipleValueCall(args []Value) node {
	operands := c.operandsOf(args...)
	for i, form := range operands[1:] {
		operands[i+1] = valuesListNode{form}
	}
	if len(operands) == 2 {
		return c.libraryCall("apply", operands...)
	}
	return c.libraryCall("apply", operands[0], c.libraryCall("append", operands[1:]...))
}

func (c compiler) analyzeMultipleValueProg1(args []Value) node {
	values := c.newVariable()
	first := letBinding{variable: values, initial: valuesListNode{c.analyze(args[0])}}
	return letNode{[]letBinding{first}, sequenceNode{c.sequence(args[1:]), c.libraryCall("values-list", c.use(values))}}
}

func (c compiler) analyzeBindValues(args []Value) node {
	b := c.binderFor(c.in.parseBody(args[2:], false))
	names, form := elementsOf(args[0], "variables"), c.analyze(args[1])
	if len(names) == 1 {
		b.bind(names[0], form)
		return b.finish()
	}
	result := b.temporary(resultNode{form})
	parts := make([]node, len(names))
	for i := range parts {
		parts[i] = stepNode{machine.Step{Op: machine.OpNthValue, C: int32(i)}, []node{b.use(result)}}
	}
	b.bindAll(names, parts)
	return b.finish()
}
