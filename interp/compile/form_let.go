package compile

import (
	"cmp"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A letNode makes bindings one after another, and runs a body. Analysis has
// already settled which bindings each initial form sees.
type letNode struct {
	bindings []letBinding
	body     node
}

type letBinding struct {
	variable *variable
	special  *value.Symbol // in place of the variable; with neither, the initial form checks a type
	initial  node
	isBox    bool // the initial value is the variable's box
}

// A binder builds a letNode. Its compiler sees the bindings made so far.
type binder struct {
	compiler
	declared body
	bindings []letBinding
}

func (c compiler) binderFor(b body) *binder {
	c.safety = cmp.Or(b.safety, c.safety)
	return &binder{compiler: c, declared: b}
}

// temporary binds a variable that has no name.
func (b *binder) temporary(initial node) *variable {
	v := b.newVariable()
	b.bindings = append(b.bindings, letBinding{variable: v, initial: initial})
	return v
}

// name gives a variable its name or, if the name is special, binds that to its value.
func (b *binder) name(name Value, v *variable) {
	var specs []Value
	b.declared.types = slices.DeleteFunc(slices.Clone(b.declared.types), func(t declaredType) bool {
		if t.name == name {
			specs = append(specs, t.spec)
		}
		return t.name == name
	})
	if !slices.Contains(b.declared.unset, name) {
		b.check(name, v, specs...)
	}
	if b.bindsDynamically(name, b.declared) {
		b.check(name, v, b.proclaimed(name, machine.VariableType))
		b.bindings = append(b.bindings, letBinding{special: b.in.Symbol(name), initial: b.use(v)})
		v = nil
	} else {
		b.note(Note{Kind: VariableBound, Name: name, variable: v})
		if !b.library && isUsersName(b.in, name) {
			v.name = name
		}
	}
	b.scope = b.scope.withVariable(variables, name, v)
	for _, spec := range specs {
		b.scope = b.scope.withMacro(boundTypes, name, spec)
	}
}

func (b *binder) check(name Value, v *variable, specs ...Value) {
	if check, ok := b.checked(localNode{variable: v}, name, specs...).(checkNode); ok {
		v.uses++
		b.bindings = append(b.bindings, letBinding{initial: check})
	}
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
		return b.inScope(body)
	}
	if either, ok := asOr(b.bindings, body); ok {
		return either
	}
	for i, binding := range b.bindings {
		if binding.variable != nil {
			b.bindings[i].initial = notingChanges(binding.initial)
		}
	}
	return letNode{b.bindings, b.inScope(body)}
}

func (c compiler) analyzeLet(args []Value) node {
	var names []Value
	var initials []node
	for _, binding := range elementsOf(args[0], "bindings") {
		name, form := splitBinding(binding)
		names, initials = append(names, name), append(initials, c.analyze(form))
	}
	b := c.binderFor(c.in.parseBody(args[1:], false))
	b.bindAll(names, initials)
	return b.finish()
}

func (c compiler) analyzeLetStar(args []Value) node {
	b := c.binderFor(c.in.parseBody(args[1:], false))
	bindings := elementsOf(args[0], "bindings")
	for i, binding := range bindings {
		name, form := splitBinding(binding)
		types := b.declared.types
		bindsItToo := func(later Value) bool { other, _ := splitBinding(later); return other == name }
		if len(types) == 0 || !slices.ContainsFunc(bindings[i+1:], bindsItToo) {
			b.bind(name, b.analyze(form))
			continue
		}
		b.declared.types = nil // they are about the last binding of a name
		b.bind(name, b.analyze(form))
		b.declared.types = types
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

func (n letNode) emit(g *generator, k continuation) *machine.Step {
	if len(n.bindings) == 0 {
		return n.body.emit(g, k)
	}
	b, rest := n.bindings[0], letNode{n.bindings[1:], n.body}
	defer g.release(g.next)
	switch {
	case b.special != nil:
		return g.withOperands([]node{b.initial}, noConstant, func(args []machine.Argument) *machine.Step {
			body := g.afterwards(boundNode{rest}, k, func(next *machine.Step) *machine.Step { return g.unbind(1, next) })
			return g.add(&machine.Step{Op: machine.OpBind, Symbol: b.special, A: int32(args[0].Slot), Next: body})
		})
	case b.variable == nil:
		return b.initial.emit(g, then(rest.emit(g, k)))
	case b.isCopy():
		g.slots[b.variable] = g.slots[b.initial.(localNode).variable]
		return rest.emit(g, k)
	case n.yieldsItsTemporary() && g.awaits(k):
		g.slots[b.variable] = k.slot
		return b.initial.emit(g, into(k.slot, g.emitWithFilled(rest, k)))
	case b.variable.boxed() && !b.isBox:
		b.initial = listOf([]node{b.initial})
	}
	slot := g.place(b.variable)
	return g.emitInto(slot, slot+1, b.initial, into(slot, rest.emit(g, k)))
}

// isCopy reports whether the variable always has the value of another, and can
// share its slot. Macros bind many such, for fear of evaluating a form twice.
// One that the user named has its own, which the debugger can set.
func (b letBinding) isCopy() bool {
	original, ok := b.initial.(localNode)
	return ok && !original.changes && !original.boxed() && b.variable.assignments == 0 && b.variable.name.IsNil()
}

// yieldsItsTemporary is true of what PROG1 expands into. The value can then be put where it is wanted at once.
func (n letNode) yieldsItsTemporary() bool {
	last, v := n.body, n.bindings[0].variable
	if listed, ok := last.(listedNode); ok {
		last = listed.node
	}
	if statements, ok := last.(sequenceNode); ok {
		last = statements[len(statements)-1]
	}
	local, _ := last.(localNode)
	return local.variable == v && v.assignments == 0 && v.name.IsNil() && len(n.bindings) == 1
}

// A boundNode is a form inside one more dynamic binding.
type boundNode struct{ body node }

func (n boundNode) emit(g *generator, k continuation) *machine.Step {
	g.bindings++
	defer func() { g.bindings-- }()
	return n.body.emit(g, k)
}

func (g *generator) unbind(count int, next *machine.Step) *machine.Step {
	if count == 0 {
		return next
	}
	return g.add(&machine.Step{Op: machine.OpUnbind, C: int32(count), Next: next})
}

type progvNode struct {
	operands []node
	body     node
}

func (c compiler) analyzeProgv(args []Value) node {
	return progvNode{c.operandsOf(args[:2]...), c.sequence(args[2:])}
}

func (n progvNode) emit(g *generator, k continuation) *machine.Step {
	in := g.in.Interp
	return g.withOperands(n.operands, noConstant, func(args []machine.Argument) *machine.Step {
		return g.enclose(n.body, k, func(body *machine.Step) machine.Code {
			return machine.ProgvCode(in, args[0], args[1], body)
		})
	})
}
