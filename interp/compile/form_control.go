package compile

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/turns"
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

func (n sequenceNode) emit(g *generator, k continuation) *machine.Step {
	next := n[len(n)-1].emit(g, k)
	for _, statement := range slices.Backward(n[:len(n)-1]) {
		next = statement.emit(g, then(next))
	}
	return next
}

type ifNode struct{ test, then, otherwise node }

func (c compiler) analyzeIf(args []Value) node {
	args = append(args, value.Nil)
	return ifNode{c.analyze(args[0]), c.analyze(args[1]), c.analyze(args[2])}
}

func (n ifNode) emit(g *generator, k continuation) *machine.Step {
	turns.Descend()
	return n.test.emit(g, branching(n.then.emit(g, k), n.otherwise.emit(g, k)))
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
	return orNode{bindings[0].initial, choice.otherwise}, test.variable == then.variable && test.variable == bindings[0].variable
}

func (n orNode) emit(g *generator, k continuation) *machine.Step {
	otherwise := n.otherwise.emit(g, k)
	if k.onlyChooses() {
		return n.first.emit(g, branching(k.next, otherwise))
	}
	return stepNode{machine.Step{Op: machine.OpOr, Other: otherwise}, []node{n.first}}.emit(g, k)
}

// Situations are those of EVAL-WHEN, as a set.
type Situations uint8

// The situations.
const (
	Execute Situations = 1 << iota
	LoadTopLevel
	CompileTopLevel
)

var situationNames = map[string]Situations{
	"EXECUTE": Execute, "LOAD-TOPLEVEL": LoadTopLevel, "COMPILE-TOPLEVEL": CompileTopLevel,
	"EVAL": Execute, "LOAD": LoadTopLevel, "COMPILE": CompileTopLevel,
}

// evalWhen reports whether the present situations include any in the list, and returns the compiler for the body.
// In what is evaluated while a file is compiled, :EXECUTE holds too.
func (c compiler) evalWhen(list Value) (compiler, bool) {
	var given Situations
	for _, name := range elementsOf(list, "situations") {
		given |= situationNames[value.SymbolName(name)]
	}
	present := c.situations
	if c.lambda != nil || present == 0 {
		return c, given&Execute != 0
	}
	if present&CompileTopLevel != 0 {
		if c.situations &^= Execute; given&present&^LoadTopLevel != 0 {
			c.situations |= Execute
		}
	}
	return c, given&present != 0
}

func (c compiler) openEvalWhen(args []Value) (compiler, []Value) {
	if inner, holds := c.evalWhen(args[0]); holds {
		return inner, args[1:]
	}
	return c, nil
}
