package interp

import (
	"slices"

	"gridlisp/interp/value"
)

// A sequenceNode has at least two forms.
type sequenceNode []node

func (c compiler) sequence(forms []Value) node {
	nodes := make([]node, len(forms))
	for i, form := range forms {
		nodes[i] = c.analyze(form)
	}
	return sequenceOf(nodes)
}

func sequenceOf(nodes []node) node {
	switch len(nodes) {
	case 0:
		return nilNode
	case 1:
		return nodes[0]
	}
	return sequenceNode(nodes)
}

// A statement runs for one value, so a marker from it can only be an exit.
func (n sequenceNode) generate(g *generator, m mode) code {
	statements := make([]code, len(n)-1)
	for i := range statements {
		statements[i] = n[i].generate(g, oneValue)
	}
	first, last := statements[0], g.result(n[len(n)-1], m)
	if len(statements) == 1 {
		return func(f frame) Value {
			if exit := first(f); exit.IsMarker() {
				return exit
			}
			return last.get(f)
		}
	}
	return func(f frame) Value {
		for _, statement := range statements {
			if exit := statement(f); exit.IsMarker() {
				return exit
			}
		}
		return last.get(f)
	}
}

type ifNode struct{ test, then, otherwise node }

func (c compiler) analyzeIf(args []Value) node {
	args = append(args, value.Nil)
	n := ifNode{c.operand(args[0]), c.analyze(args[1]), c.analyze(args[2])}
	for {
		call, _ := n.test.(*callNode)
		negated, ok := call.negated()
		if !ok {
			break
		}
		n = ifNode{negated, n.otherwise, n.then}
	}
	if constant, ok := n.test.(constantNode); ok && !constant.value.IsNil() {
		return n.then
	}
	return n
}

func (n ifNode) generate(g *generator, m mode) code {
	test, then := g.operand(n.test), g.result(n.then, m)
	if constant, ok := n.otherwise.(constantNode); ok {
		return func(f frame) Value {
			if test.get(f).IsNil() {
				return constant.value
			}
			return then.get(f)
		}
	}
	otherwise := g.result(n.otherwise, m)
	return func(f frame) Value {
		if test.get(f).IsNil() {
			return otherwise.get(f)
		}
		return then.get(f)
	}
}

type orNode struct{ first, otherwise node }

// asOr recognises what OR expands into: (let ((x first)) (if x x otherwise)).
func asOr(bindings []letBinding, body node) (node, bool) {
	choice, ok := body.(ifNode)
	if !ok || len(bindings) != 1 || bindings[0].variable == nil || bindings[0].variable.uses != 2 {
		return nil, false
	}
	test, _ := choice.test.(localNode)
	then, _ := choice.then.(localNode)
	return orNode{bindings[0].initial, choice.otherwise}, test == then && test.variable == bindings[0].variable
}

func (n orNode) generate(g *generator, m mode) code {
	first, otherwise := g.operand(n.first), g.result(n.otherwise, m)
	return func(f frame) Value {
		if v := first.get(f); !v.IsNil() {
			return v
		}
		return otherwise.get(f)
	}
}

func (c compiler) openEvalWhen(args []Value) (compiler, []Value) {
	now := func(situation Value) bool {
		return situation == c.in.Keyword("execute") || situation == c.in.Name("eval")
	}
	if slices.ContainsFunc(elementsOf(args[0], "situations"), now) {
		return c, args[1:]
	}
	return c, nil
}

// A onceNode is LOAD-TIME-VALUE. It evaluates its form when it is first reached,
// by which time whatever the form needs is defined.
type onceNode struct{ thunk *Function }

func (c compiler) analyzeLoadTimeValue(args []Value) node {
	c.scope, c.operands = nil, 0
	return onceNode{c.compileThunk(args[0])}
}

//go:noinline
func (n onceNode) generate(g *generator, _ mode) code {
	in, v := g.in, value.Missing
	return func(frame) Value {
		if v.IsMissing() {
			v = in.Call(n.thunk.Value())
		}
		return v
	}
}
