package interp

import "gridlisp/interp/value"

// A definition is the source of a function.
type definition struct {
	name, lambdaList Value
	body             []Value
	hasBlock         bool
}

// A lambdaNode makes a closure, which holds a copy of each variable it captures.
// Its frame holds the arguments, then those copies, then its own variables.
type lambdaNode struct {
	*template
	name                Value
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
		return c.analyzeLambda(definition{value.Nil, parts[0], parts[1:], false})
	}
	if !c.in.IsFunctionName(name) {
		panic(malformed("%v is not the name of a function", name))
	}
	return c.functionNamed(value.Nil, name)
}

func (c compiler) analyzeLambda(d definition) node {
	l := c.in.parseLambdaList(d.lambdaList, false)
	return c.closure(d, func(b *binder, lambda *lambdaNode) {
		lambda.declareParameters(l.parameters())
		b.bindParameters(l, lambda.arguments, b.name)
	})
}

func (n *lambdaNode) declareParameters(p parameters) {
	n.parameters = p
	for range p.slotCount() {
		n.arguments = append(n.arguments, &variable{owner: n})
	}
}

// closure analyses a function whose parameters bind binds. One that a top-level
// form defines waits until its first call.
func (c compiler) closure(d definition, bind func(*binder, *lambdaNode)) node {
	b := c.in.parseBody(d.body, true)
	t := &template{library: c.library, lambdaList: d.lambdaList, arity: -1}
	t.doc, _ = b.doc.AsString()
	if d.hasBlock {
		label := d.name
		if label.IsCons() {
			label = second(label)
		}
		b.forms = []Value{value.ListOnto([]Value{c.in.Name("block"), label}, value.List(b.forms...))}
	}
	analyze := func(c compiler) *lambdaNode {
		lambda := &lambdaNode{template: t, name: d.name, outer: c.lambda}
		c.lambda = lambda
		binder := c.binderFor(b)
		bind(binder, lambda)
		lambda.body = binder.finish()
		return lambda
	}
	if d.name.IsNil() || !c.lambda.thunk || c.scope.needsFrame() {
		return analyze(c)
	}
	c.postpone(t, analyze)
	return constantNode{(&Function{Callable: value.Callable{Name: d.name}, template: t}).Value()}
}

// compile fills in the template.
func (n *lambdaNode) compile(in *Interp) {
	g := &generator{in: in, slots: map[*variable]int{}, library: n.library}
	body := letNode{body: n.body}
	for i, argument := range n.arguments {
		if g.place(argument); argument.boxed() {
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
	if n.thunk {
		m = allValues
	}
	entry := g.build(&graph{}, body, m)
	if len(n.captures) > 0 {
		entry = &step{op: opCaptures, to: int32(len(n.arguments)), next: entry}
	}
	n.entry, n.template.body = entry, func(f frame) Value { return in.execute(f, entry) }
	// An earlier compilation may still be running in a larger frame.
	n.size = max(n.size, g.size)
	n.arity, n.prepare = n.directArity(), nil
}

// A closureMaker makes the closures of a lambdaNode in the frame around it.
type closureMaker struct {
	name     Value
	template *template
	slots    []int
}

func (n *lambdaNode) maker(g *generator) closureMaker {
	n.compile(g.in)
	maker := closureMaker{name: n.name, template: n.template}
	for _, captured := range n.captures {
		maker.slots = append(maker.slots, g.slots[captured])
	}
	return maker
}

func (m closureMaker) allocate() *Function {
	var fn *Function
	const few = 3
	if len(m.slots) <= few {
		together := &struct {
			Function
			room [few]Value
		}{}
		fn = &together.Function
		fn.captured = together.room[:len(m.slots)]
	} else {
		fn = &Function{captured: make([]Value, len(m.slots))}
	}
	fn.Name, fn.template = m.name, m.template
	return fn
}

func (m closureMaker) capture(fn *Function, f frame) {
	for i, slot := range m.slots {
		fn.captured[i] = f.get(slot)
	}
}

func (n *lambdaNode) emit(g *generator, k continuation) *step {
	maker := n.maker(g)
	if len(n.captures) == 0 {
		return constantNode{maker.allocate().Value()}.emit(g, k)
	}
	return g.run(k, func(f frame) Value {
		fn := maker.allocate()
		maker.capture(fn, f)
		return fn.Value()
	})
}
