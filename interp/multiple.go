package interp

import "gridlisp/interp/value"

type multipleCallNode struct {
	function node
	args     []node
	at       value.Position
}

func (c compiler) analyzeMultipleValueCall(args []Value) node {
	return multipleCallNode{c.operand(args[0]), c.operandsOf(args[1:]), c.at}
}

func (n multipleCallNode) generate(g *generator, m mode) code {
	in, function := g.in, g.operand(n.function)
	forms := make([]operand, len(n.args))
	for i, arg := range n.args {
		forms[i] = g.result(arg, allValues)
	}
	return func(f frame) Value {
		designator := function.get(f)
		args := make([]Value, 0, 8)
		for _, form := range forms {
			if result := form.get(f); isSeveral(result) {
				args = append(args, in.values...)
			} else {
				args = append(args, result)
			}
		}
		if m == tailCalls {
			return in.TailCall(designator, args...)
		}
		return in.call(designator, args, m == allValues)
	}
}

type prog1Node struct{ first, rest node }

func (c compiler) analyzeMultipleValueProg1(args []Value) node {
	return prog1Node{c.operand(args[0]), c.sequence(args[1:])}
}

func (n prog1Node) generate(g *generator, m mode) code {
	in, first, rest := g.in, g.result(n.first, min(m, allValues)), n.rest.generate(g, oneValue)
	return func(f frame) Value {
		result := first.get(f)
		var values []Value
		if isSeveral(result) {
			values = in.AllValues(result)
		}
		if exit := rest(f); exit.IsMarker() {
			return exit
		}
		if isSeveral(result) {
			return in.Values(values...)
		}
		return result
	}
}

// analyzeBindValues binds a temporary to the form's result, marker and all, and
// then the variables to its parts, with nothing run in between.
func (c compiler) analyzeBindValues(args []Value) node {
	b := c.binderFor(c.in.parseBody(args[2:], false))
	names, result := elementsOf(args[0], "variables"), b.temporary(resultNode{c.operand(args[1])})
	parts := make([]node, len(names))
	for i := range parts {
		parts[i] = nthValueNode{i, b.use(result)}
	}
	b.bindAll(names, parts)
	return b.finish()
}

type resultNode struct{ form node }

//go:noinline
func (n resultNode) generate(g *generator, _ mode) code { return n.form.generate(g, allValues) }

type nthValueNode struct {
	n      int
	result node
}

func (n nthValueNode) generate(g *generator, _ mode) code {
	in, i, result := g.in, n.n, g.operand(n.result)
	return func(f frame) Value {
		v := result.get(f)
		switch {
		case isSeveral(v) && i < len(in.values):
			return in.values[i]
		case isSeveral(v) || i > 0:
			return value.Nil
		}
		return v
	}
}
