package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A onceNode is a LOAD-TIME-VALUE whose form is evaluated when it is first reached:
// the library's, or one that failed when it was compiled.
type onceNode struct {
	thunk *machine.Function
	value Value // Missing until it is known
}

func (c compiler) analyzeLoadTimeValue(args []Value) node {
	// A function that is compiled again keeps its values.
	form := c.form.KnownCons()
	n := c.once[form]
	if n == nil {
		c.scope = nil
		n = &onceNode{c.compileThunk(args[0]), value.Missing}
		if c.once == nil {
			c.once = map[*value.Cons]*onceNode{}
		}
		if c.once[form] = n; !c.library {
			c.try(func() { n.value = c.in.Call(n.thunk.Value()) })
		}
	}
	if n.value.IsMissing() {
		return n
	}
	return constantNode{n.value}
}

func (n *onceNode) emit(g *generator, k continuation) *machine.Step {
	in := g.in
	return g.run(k, func(machine.Frame) Value {
		if n.value.IsMissing() {
			n.value = in.Call(n.thunk.Value())
		}
		return n.value
	})
}
