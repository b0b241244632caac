package compile

import (
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A definition is the source of a function.
type definition struct {
	name, lambdaList, ftype Value
	body                    []Value
	hasBlock, isLocal       bool
}

// A lambdaNode makes a closure, which holds a copy of each variable it captures.
// Its frame holds the arguments, then those copies, then its own variables.
type lambdaNode struct {
	*machine.Template
	name                Value
	at                  value.Position
	listsOnlyArguments  bool // as in compiler
	outer               *lambdaNode
	arguments, captures []*variable
	body                node
}

func (c compiler) analyzeFunction(args []Value) node {
	name := args[0]
	if name.IsCons() && value.Car(name) == c.in.lambda {
		parts := c.argumentsOf(name)
		if len(parts) == 0 {
			panic(malformed("a LAMBDA needs a list of parameters").Hinting("it is written (lambda (parameter...) &body body)"))
		}
		return c.analyzeLambda(definition{lambdaList: parts[0], body: parts[1:]})
	}
	if !c.in.IsFunctionName(name) {
		panic(malformed("%v is not the name of a function", name))
	}
	return c.functionNamed(value.Nil, name)
}

func (c compiler) analyzeLambda(d definition) node {
	l := c.in.parseLambdaList(d.lambdaList, false)
	types, _ := c.in.splitFtype(d.ftype)
	return c.closure(d, func(b *binder, lambda *lambdaNode) {
		lambda.declareParameters(l.parameters())
		b.checkArguments(l, lambda.arguments, types)
		b.bindParameters(l, lambda.arguments, b.name)
	})
}

func (n *lambdaNode) declareParameters(p machine.Parameters) {
	n.Parameters = p
	for range p.SlotCount() {
		n.arguments = append(n.arguments, &variable{owner: n})
	}
}

// closure analyses a function whose parameters bind binds.
func (c compiler) closure(d definition, bind func(*binder, *lambdaNode)) node {
	b := c.in.parseBody(d.body, true)
	t := &machine.Template{IsLibrary: c.library, IsLocal: d.isLocal, LambdaList: d.lambdaList}
	t.Doc, _ = b.doc.AsString()
	if d.hasBlock {
		label := d.name
		if label.IsCons() {
			label = second(label)
		}
		b.forms = []Value{value.ListOnto([]Value{c.in.Name("block"), label}, value.List(b.forms...))}
	}
	analyze := func(c compiler) *lambdaNode {
		lambda := &lambdaNode{Template: t, name: d.name, at: c.at, listsOnlyArguments: c.listsOnlyArguments, outer: c.lambda}
		c.lambda = lambda
		binder := c.binderFor(b)
		bind(binder, lambda)
		if lambda.body = binder.finish(); d.ftype.IsCons() {
			_, result := c.in.splitFtype(d.ftype)
			lambda.body = binder.checked(lambda.body, "the result of "+strings.ToUpper(machine.PlainText(d.name, 0)), result)
		}
		return lambda
	}
	if d.name.IsNil() || !c.lambda.IsThunk || c.scope.needsFrame() {
		return analyze(c)
	}
	c.define(t, analyze)
	return constantNode{machine.ClosureMaker{Name: d.name, Template: t}.Allocate().Value()}
}

// compile fills in the template.
func (n *lambdaNode) compile(in *Frontend) {
	g := &generator{in: in, slots: map[*variable]int{}, library: n.IsLibrary}
	g.startListing(n)
	body := letNode{body: n.body}
	for i, argument := range n.arguments {
		if g.place(argument); argument.boxed() || argument.assignments > 0 && g.isThorough() {
			// The argument's own slot stays as it is, for backtraces.
			unboxed := &variable{}
			g.slots[unboxed] = i
			body.bindings = append(body.bindings, letBinding{variable: argument, initial: localNode{variable: unboxed}})
		}
	}
	for _, captured := range n.captures {
		g.place(captured)
	}
	m := tailCalls
	if n.IsThunk {
		m = allValues
	}
	start := &machine.Step{Op: machine.OpLabel}
	if len(n.captures) > 0 {
		start.Op, start.To = machine.OpCaptures, int32(len(n.arguments))
	}
	entry := g.build(&graph{}, start, body, m)
	n.SetSteps(in.Interp, entry, g.size)
	if g.listing != nil {
		g.listing.Entry = start
		n.SetListing(in.Interp, g.listing)
	}
}

func (n *lambdaNode) maker(g *generator) machine.ClosureMaker {
	n.compile(g.in)
	maker := machine.ClosureMaker{Name: n.name, Template: n.Template}
	for _, captured := range n.captures {
		maker.Slots = append(maker.Slots, g.slots[captured])
	}
	return maker
}

func (n *lambdaNode) emit(g *generator, k continuation) *machine.Step {
	maker := n.maker(g)
	if len(n.captures) == 0 {
		return constantNode{maker.Allocate().Value()}.emit(g, k)
	}
	return g.run(k, machine.ClosureCode(maker))
}
