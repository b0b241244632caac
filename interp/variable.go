package interp

import "gridlisp/interp/value"

func (c compiler) analyzeVariable(name Value) node {
	if expansion := c.symbolMacroOf(name); !expansion.IsMissing() {
		return c.analyze(expansion)
	}
	if local := c.scope.find(variables, name); local != nil && local.variable != nil {
		return c.use(local.variable)
	}
	s := c.in.VariableOf(name)
	if c.isConstant(s) && !s.Binding.IsMissing() {
		c.dependOn(s)
		return constantNode{s.Binding}
	}
	return globalNode{s, c.at}
}

type localNode struct{ *variable }

//go:noinline
func (n localNode) generate(g *generator, _ mode) code {
	slot := g.slots[n.variable]
	if n.boxed() {
		return func(f frame) Value { return f.get(slot).KnownCons().Car }
	}
	return func(f frame) Value { return f.get(slot) }
}

type globalNode struct {
	symbol *value.Symbol
	at     value.Position
}

//go:noinline
func (n globalNode) generate(*generator, mode) code {
	s := n.symbol
	return func(frame) Value {
		if s.Binding.IsMissing() {
			panic(n.unbound())
		}
		return s.Binding
	}
}

func (n globalNode) unbound() *value.Fault {
	fault := UnboundVariable(n.symbol.Value())
	fault.At = n.at
	return fault
}

func (c compiler) analyzeSetq(args []Value) node {
	if len(args)%2 != 0 {
		panic(malformed("SETQ takes variables and values in pairs, but %v has no partner", args[len(args)-1]))
	}
	var assignments []node
	for ; len(args) > 0; args = args[2:] {
		assignments = append(assignments, c.analyzeAssignment(args[0], args[1]))
	}
	return sequenceOf(assignments)
}

func (c compiler) analyzeAssignment(name, form Value) node {
	if !name.IsSymbol() {
		panic(malformed("SETQ needs the name of a variable, but got %v", name).Hinting("SETF can set other places"))
	}
	if place := c.symbolMacroOf(name); !place.IsMissing() {
		return c.analyze(c.in.LibraryCall("setf", place, form))
	}
	if local := c.scope.find(variables, name); local != nil && local.variable != nil {
		local.variable.assignments++
		return setLocalNode{c.use(local.variable).variable, c.operand(form)}
	}
	s := c.in.VariableOf(name)
	if s.Is(value.Constant) {
		panic(malformed("%v is a constant, so it cannot be set", name))
	}
	return setGlobalNode{s, c.operand(form)}
}

type setLocalNode struct {
	*variable
	value node
}

func (n setLocalNode) generate(g *generator, _ mode) code {
	slot, x := g.slots[n.variable], g.operand(n.value)
	if n.boxed() {
		return func(f frame) Value {
			v := x.get(f)
			f.get(slot).KnownCons().Car = v
			return v
		}
	}
	return func(f frame) Value {
		v := x.get(f)
		f.set(slot, v)
		return v
	}
}

type setGlobalNode struct {
	symbol *value.Symbol
	value  node
}

func (n setGlobalNode) generate(g *generator, _ mode) code {
	s, x := n.symbol, g.operand(n.value)
	return func(f frame) Value {
		s.Binding = x.get(f)
		return s.Binding
	}
}
