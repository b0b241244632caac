package interp

import "gridlisp/interp/value"

// A letNode makes bindings one after another, and runs a body. Analysis has
// already settled which bindings each initial form sees.
type letNode struct {
	bindings []letBinding
	body     node
}

type letBinding struct {
	variable *variable
	special  *value.Symbol // in place of the variable
	initial  node
	// original is the variable that initial reads, if nothing sets it while the binding lasts.
	original *variable
	seen     int // its assignments when the binding was made
}

// A binder builds a letNode. Its compiler sees the bindings made so far.
type binder struct {
	compiler
	declared body
	bindings []letBinding
}

func (c compiler) binderFor(b body) *binder { return &binder{compiler: c, declared: b} }

// temporary binds a variable that has no name.
func (b *binder) temporary(initial node) *variable {
	v := b.newVariable()
	binding := letBinding{variable: v, initial: initial}
	if local, ok := initial.(localNode); ok {
		binding.original, binding.seen = local.variable, local.assignments
	}
	b.bindings = append(b.bindings, binding)
	return v
}

// name gives a variable its name or, if the name is special, binds that to its value.
func (b *binder) name(name Value, v *variable) {
	if b.bindsDynamically(name, b.declared) {
		b.bindings = append(b.bindings, letBinding{special: b.in.Symbol(name), initial: b.use(v)})
		v = nil
	}
	b.scope = b.scope.withVariable(variables, name, v)
}

func (b *binder) bind(name Value, initial node) { b.name(name, b.temporary(initial)) }

// bindAll binds in parallel.
func (b *binder) bindAll(names []Value, initials []node) {
	temporaries := make([]*variable, len(names))
	for i, initial := range initials {
		temporaries[i] = b.temporary(initial)
	}
	for i, name := range names {
		b.name(name, temporaries[i])
	}
}

func (b *binder) finish() node {
	body := b.analyzeBody(b.declared)
	if len(b.bindings) == 0 {
		return body
	}
	if either, ok := asOr(b.bindings, body); ok {
		return either
	}
	for i, binding := range b.bindings {
		if binding.original != nil && binding.original.assignments != binding.seen {
			b.bindings[i].original = nil
		}
	}
	return letNode{b.bindings, body}
}

func (c compiler) analyzeLet(args []Value) node {
	var names []Value
	var initials []node
	for _, binding := range elementsOf(args[0], "bindings") {
		name, form := splitBinding(binding)
		names, initials = append(names, name), append(initials, c.operand(form))
	}
	b := c.binderFor(c.in.parseBody(args[1:], false))
	b.bindAll(names, initials)
	return b.finish()
}

func (c compiler) analyzeLetStar(args []Value) node {
	b := c.binderFor(c.in.parseBody(args[1:], false))
	for _, binding := range elementsOf(args[0], "bindings") {
		name, form := splitBinding(binding)
		b.bind(name, b.operand(form))
	}
	return b.finish()
}

func splitBinding(binding Value) (name, form Value) {
	switch {
	case binding.IsSymbol():
		return binding, value.Nil
	case hasLength(binding, 1, 2) && value.Car(binding).IsSymbol():
		return value.Car(binding), second(binding)
	}
	panic(malformed("a binding is written (name value), not %v", binding).
		Hinting("the bindings have parentheses of their own, as in (let ((x 1) (y 2)) ...)"))
}

func (n letNode) generate(g *generator, m mode) code {
	first := g.next
	defer g.release(first)
	if n.bindings[0].special != nil {
		return n.generateDynamic(g, m)
	}
	var initials []operand
	for ; len(n.bindings) > 0 && n.bindings[0].special == nil; n.bindings = n.bindings[1:] {
		if binding := n.bindings[0]; !g.share(binding) {
			initials = append(initials, g.operand(binding.contents()))
			g.place(binding.variable)
		}
	}
	body := n.rest().generate(g, m)
	if len(initials) == 0 {
		return body
	}
	x := initials[0]
	switch len(initials) {
	case 1:
		return func(f frame) Value {
			f.set(first, x.get(f))
			return body(f)
		}
	case 2:
		y := initials[1]
		return func(f frame) Value {
			f.set(first, x.get(f))
			f.set(first+1, y.get(f))
			return body(f)
		}
	}
	return func(f frame) Value {
		for i, initial := range initials {
			f.set(first+i, initial.get(f))
		}
		return body(f)
	}
}

// share gives a variable the slot of another that always has the same value.
// Macros bind many such copies, for fear of evaluating a form twice.
func (g *generator) share(b letBinding) bool {
	if b.original == nil || b.original.boxed() || b.variable.assignments > 0 {
		return false
	}
	g.slots[b.variable] = g.slots[b.original]
	return true
}

func (n letNode) rest() node {
	if len(n.bindings) == 0 {
		return n.body
	}
	return n
}

func (n letNode) generateDynamic(g *generator, m mode) code {
	in, s, initial := g.in, n.bindings[0].special, g.operand(n.bindings[0].initial)
	n.bindings = n.bindings[1:]
	body := g.guarded(n.rest(), m)
	return func(f frame) Value {
		mark := in.Bind(s, initial.get(f))
		result := body(f)
		in.Unbind(mark)
		return result
	}
}

// contents returns what the variable's slot starts with.
func (b letBinding) contents() node {
	if b.variable.boxed() {
		return boxNode{b.initial}
	}
	return b.initial
}

type boxNode struct{ initial node }

func (n boxNode) generate(g *generator, _ mode) code {
	x := g.operand(n.initial)
	return func(f frame) Value { return value.NewCons(x.get(f), value.Nil) }
}

type progvNode struct{ names, values, body node }

func (c compiler) analyzeProgv(args []Value) node {
	return progvNode{c.operand(args[0]), c.operand(args[1]), c.sequence(args[2:])}
}

func (n progvNode) generate(g *generator, m mode) code {
	in, names, values, body := g.in, g.operand(n.names), g.operand(n.values), g.guarded(n.body, m)
	return func(f frame) Value {
		symbols, rest := value.Slice(names.get(f)), value.Slice(values.get(f))
		mark := Mark(len(in.bindings))
		for i, name := range symbols {
			s, v := in.VariableOf(name), value.Missing
			if s.Is(value.Constant) {
				panic(malformed("%v is a constant, so it cannot be bound", name))
			}
			if i < len(rest) {
				v = rest[i]
			}
			in.Bind(s, v)
		}
		result := body(f)
		in.Unbind(mark)
		return result
	}
}
