package compile

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// localName returns the key under which a scope holds a local function or macro.
func (c compiler) localName(source Value) Value {
	if length, end := value.Measure(source); length < 2 || !end.IsNil() || !c.in.IsFunctionName(value.Car(source)) {
		panic(malformed("a local definition is written (name (parameter...) form...), not %v", source))
	}
	if name := value.Car(source); c.in.IsSpecialOperator(name) {
		panic(malformed("%v is a special operator, which cannot be redefined", name))
	}
	s := c.in.Cell(value.Car(source))
	s.Flags |= value.Shadowed
	return s.Value()
}

func (c compiler) localFunction(source Value, v *variable) node {
	parts := value.Slice(source)
	return c.analyzeLambda(definition{name: parts[0], lambdaList: parts[1], ftype: v.ftype, body: parts[2:], hasBlock: true, isLocal: true})
}

// functionVariable returns the variable that will hold a local function.
func (c compiler) functionVariable(source Value, b body) *variable {
	v := c.newVariable()
	if i := slices.IndexFunc(b.ftypes, func(t declaredType) bool { return value.Equal(t.name, value.Car(source)) }); i >= 0 {
		v.ftype = b.ftypes[i].spec
	}
	return v
}

func (c compiler) analyzeFlet(args []Value) node {
	b := c.binderFor(c.in.parseBody(args[1:], false))
	for _, source := range elementsOf(args[0], "functions") {
		name, v := c.localName(source), c.functionVariable(source, b.declared)
		b.bindings = append(b.bindings, letBinding{variable: v, initial: c.localFunction(source, v)})
		b.scope = b.scope.withVariable(operators, name, v)
	}
	return b.finish()
}

type labelsNode struct {
	variables []*variable
	functions []*lambdaNode
	body      node
}

func (c compiler) analyzeLabels(args []Value) node {
	var n labelsNode
	sources, b := elementsOf(args[0], "functions"), c.in.parseBody(args[1:], false)
	for _, source := range sources {
		name, v := c.localName(source), c.functionVariable(source, b)
		n.variables, c.scope = append(n.variables, v), c.scope.withVariable(operators, name, v)
	}
	for i, source := range sources {
		n.functions = append(n.functions, c.localFunction(source, n.variables[i]).(*lambdaNode))
	}
	n.body = c.analyzeBody(b)
	return n
}

func (n labelsNode) emit(g *generator, k continuation) *machine.Step {
	first := g.next
	defer g.release(first)
	for _, v := range n.variables {
		g.place(v)
	}
	makers := make([]machine.ClosureMaker, len(n.functions))
	for i, function := range n.functions {
		makers[i] = function.maker(g)
	}
	return g.run(then(n.body.emit(g, k)), machine.LabelsCode(first, makers))
}
