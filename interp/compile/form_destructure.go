package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A pattern takes a list apart as a call does its arguments: into a row of
// slots, with Missing for the parts left out.
type pattern struct {
	machine.Parameters
	source Value
	blame  Value // the macro or operator whose pattern it is
	nested bool
	at     value.Position
}

func (c compiler) analyzeDestructure(args []Value) node {
	b := c.binderFor(c.in.parseBody(args[3:], false))
	list := b.temporary(c.analyze(args[2]))
	b.destructure(args[0], c.in.parseLambdaList(args[1], true), list, list, true)
	return b.finish()
}

// destructure binds the variables of a pattern to the parts of a list.
func (b *binder) destructure(blame Value, l *lambdaList, whole, list *variable, nested bool) {
	name := func(name Value, v *variable) {
		if name.IsList() {
			b.depth = b.inside(name).depth
			b.destructure(blame, b.in.parseLambdaList(name, true), v, v, true)
			b.depth--
		} else {
			b.name(name, v)
		}
	}
	p := &pattern{l.parameters(), l.source, blame, nested, b.at}
	if blame == b.lambda.name {
		p.at = 0 // the fault is the caller's
	}
	parts := make([]*variable, p.SlotCount())
	checked := b.temporary(matchNode{p, b.use(list)})
	if !l.whole.IsMissing() {
		name(l.whole, b.temporary(b.use(whole)))
	}
	for i := range parts {
		parts[i] = b.temporary(partNode{p, i, b.use(checked)})
	}
	b.bindParameters(l, parts, name)
}

// FittingList returns list, having checked that the top level of a destructuring lambda list fits it.
func (in *Frontend) FittingList(list, lambdaList, blame Value) Value {
	p := &pattern{Parameters: in.parseLambdaList(lambdaList, true).parameters(), source: lambdaList, blame: blame, nested: true}
	if !p.fits(in, list) {
		panic(p.mismatch(in, list))
	}
	return list
}

// A matchNode returns its list, having checked that it fits the pattern.
type matchNode struct {
	*pattern
	list node
}

func (n matchNode) emit(g *generator, k continuation) *machine.Step {
	in := g.in
	return g.runWith(k, []node{n.list}, func(args []machine.Argument) machine.Code {
		return func(f machine.Frame) Value {
			list := args[0].Get(f)
			if !n.fits(in, list) {
				panic(n.mismatch(in, list))
			}
			return list
		}
	})
}

func (p *pattern) fits(in *Frontend, list Value) bool {
	for i := range p.Required + p.Optional {
		if !list.IsCons() {
			return i >= p.Required && list.IsNil()
		}
		list = value.Cdr(list)
	}
	if !p.HasKeys {
		return p.RestList || list.IsNil()
	}
	if length, end := value.Measure(list); length%2 != 0 || !end.IsNil() {
		return false
	}
	if p.OtherKeys || keyIn(list, in.allowOtherKeys).IsTrue() {
		return true
	}
	for ; !list.IsNil(); list = value.Cdr(value.Cdr(list)) {
		if key := value.Car(list); key != in.allowOtherKeys && p.KeyNumber(key) < 0 {
			return false
		}
	}
	return true
}

func (p *pattern) mismatch(in *Frontend, list Value) *value.Fault {
	fault := malformed("%v needs a list like %s, but got %v", p.blame, machine.PlainText(p.source, 0), list)
	if !p.nested {
		fault = malformed("%v does not fit the macro", value.NewCons(p.blame, list)).
			Hinting("it is written %s", machine.CallForm(p.blame, p.source))
	}
	fault.At = p.at
	return fault
}

func keyIn(pairs, key Value) Value {
	for ; !pairs.IsNil(); pairs = value.Cdr(value.Cdr(pairs)) {
		if value.Car(pairs) == key {
			return second(pairs)
		}
	}
	return value.Missing
}

// A partNode returns what a list that fits the pattern puts in one slot.
type partNode struct {
	*pattern
	slot int
	list node
}

func (n partNode) emit(g *generator, k continuation) *machine.Step {
	if n.slot < min(n.Required, machine.ShortList) {
		return stepNode{machine.Step{Op: machine.OpNth, Constant: value.Fixnum(n.slot)}, []node{n.list}}.emit(g, k)
	}
	return g.runWith(k, []node{n.list}, func(args []machine.Argument) machine.Code {
		return func(f machine.Frame) Value { return n.part(args[0].Get(f), n.slot) }
	})
}

func (p *pattern) part(list Value, slot int) Value {
	positional := p.Required + p.Optional
	for range min(slot, positional) {
		list = value.Cdr(list)
	}
	switch key := slot - (p.SlotCount() - len(p.Keys)); {
	case key >= 0:
		return keyIn(list, p.Keys[key])
	case slot == positional:
		return list
	case list.IsNil():
		return value.Missing
	}
	return value.Car(list)
}

// analyzeMacroLambda makes a function of a form and an environment.
func (c compiler) analyzeMacroLambda(args []Value) node {
	d := definition{name: args[0], lambdaList: args[1], body: args[2:], hasBlock: true}
	l := c.in.parseLambdaList(d.lambdaList, true)
	return c.closure(d, func(b *binder, lambda *lambdaNode) {
		lambda.declareParameters(machine.Parameters{Required: 2})
		lambda.IsMacro = true
		form, environment := lambda.arguments[0], lambda.arguments[1]
		if !l.environment.IsMissing() {
			b.name(l.environment, environment)
		}
		b.destructure(d.name, l, form, b.temporary(macroArgumentsNode{b.use(form)}), false)
	})
}

type macroArgumentsNode struct{ form node }

func (n macroArgumentsNode) emit(g *generator, k continuation) *machine.Step {
	return g.runWith(k, []node{n.form}, func(args []machine.Argument) machine.Code {
		return func(f machine.Frame) Value { return value.Cdr(args[0].Get(f)) }
	})
}
