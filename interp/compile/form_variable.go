package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func (c compiler) analyzeVariable(name Value) node {
	return c.checked(c.valueOf(name), name, c.typesOf(name, false)...)
}

func (c compiler) valueOf(name Value) node {
	if expansion := c.symbolMacroOf(name); !expansion.IsMissing() {
		return c.analyze(expansion)
	}
	if local := c.scope.find(variables, name); local != nil && local.variable != nil {
		return c.use(local.variable)
	}
	s := c.in.VariableOf(name)
	if c.isConstant(s) && !s.Binding.IsMissing() {
		return constantNode{s.Binding}
	}
	return globalNode{s}
}

type localNode struct {
	*variable
	seen    int  // its assignments so far
	changes bool // before the value is used
}

func (n localNode) emit(g *generator, k continuation) *machine.Step {
	if n.boxed() {
		return g.produce(&machine.Step{Op: machine.OpUnbox, A: int32(g.slots[n.variable])}, k)
	}
	return g.move(machine.Argument{Slot: g.slots[n.variable]}, k)
}

type globalNode struct{ symbol *value.Symbol }

func (n globalNode) emit(g *generator, k continuation) *machine.Step {
	return g.produce(&machine.Step{Op: machine.OpGlobal, Symbol: n.symbol}, k)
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
	checked := c.checked(c.analyze(form), name, c.typesOf(name, true)...)
	if local := c.scope.find(variables, name); local != nil && local.variable != nil {
		n := setLocalNode{c.use(local.variable).variable, checked}
		n.assignments++
		return n
	}
	s := c.in.VariableOf(name)
	if s.Is(value.Constant) {
		panic(malformed("%v is a constant, so it cannot be set", name))
	}
	return stepNode{machine.Step{Op: machine.OpSetGlobal, Symbol: s}, []node{checked}}
}

type setLocalNode struct {
	*variable
	value node
}

func (n setLocalNode) emit(g *generator, k continuation) *machine.Step {
	slot := g.slots[n.variable]
	if !n.boxed() {
		return n.value.emit(g, into(slot, g.move(machine.Argument{Slot: slot}, k)))
	}
	return g.withOperands([]node{n.value}, 0, func(args []machine.Argument) *machine.Step {
		s := &machine.Step{Op: machine.OpSetBox}
		take(s, []machine.Argument{{Slot: slot}, args[0]}, false)
		return g.produce(s, k)
	})
}
