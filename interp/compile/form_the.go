package compile

import (
	"cmp"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Every declared type comes down to THE: around the value that a variable is bound or set to, around
// an argument, or around the body of a function. A check is one step, which optimize.go often saves.

// A checkNode is a form whose values must have certain types.
type checkNode struct {
	form     node
	subject  any             // what the error names
	spec     Value           // as it was written
	types    []*machine.Type // of each value
	required int             // how many values count as NIL if they are left out
	repeats  bool            // the last type is that of all further values too
	at       value.Position
}

func (c compiler) analyzeThe(args []Value) node {
	return c.checked(c.analyze(args[1]), args[1], args[0])
}

// checked returns a form with a check for each type, unless it is the library's or has a safety of 0.
func (c compiler) checked(form node, subject any, specs ...Value) node {
	if c.library || cmp.Or(c.safety, c.globalSafety) == value.Fixnum(0) {
		return form
	}
	for _, spec := range specs {
		n, parts := checkNode{form: form, subject: subject, spec: spec, at: c.at}, []Value{spec}
		if spec.IsCons() && c.in.standardName(value.Car(spec)) == "VALUES" {
			parts = elementsOf(value.Cdr(spec), "types")
		}
		section, isTrivial := "", true
		for _, part := range parts {
			if next := machine.SectionOf(part); next != "" {
				section, n.repeats = next, n.repeats || next == "&REST"
				continue
			}
			t := &machine.Type{Holds: func(Value) bool { return true }}
			if part != value.T && c.in.standardName(part) != "*" {
				t, _ = c.in.CompileType(part)
				isTrivial = false
			}
			if n.types = append(n.types, t); section == "" {
				n.required++
			}
		}
		if !isTrivial {
			form = n
		}
	}
	return form
}

func (n checkNode) emit(g *generator, k continuation) *machine.Step {
	if k.mode == oneValue && (len(n.types) > 1 || n.required == 0) {
		return stepNode{machine.Step{Op: machine.OpNthValue}, []node{resultNode{n}}}.emit(g, k)
	}
	// A variable may hold the value before it is checked, unless the code around this graph could see that after an error.
	mayStoreFirst := k.slot >= g.graph.firstSlot && k.ifNil == nil
	switch place, isReady := g.argumentFor(n.form); {
	case isReady && place.Slot != machine.NoSlot:
		return n.step(g, place.Slot, g.move(place, k))
	case k.next == nil && k.check == nil:
		k.check = &n
	case k.next != nil && mayStoreFirst:
		k.next = n.step(g, k.slot, k.next)
	default:
		return g.afterwards(n.form, k, func(next *machine.Step) *machine.Step { return n.step(g, g.next-1, next) })
	}
	return n.form.emit(g, k)
}

// step checks the result in a slot. An argument that was left out passes.
func (n checkNode) step(g *generator, slot int, next *machine.Step) *machine.Step {
	in, result := g.in, machine.Argument{Slot: slot}
	fully := func(f machine.Frame) Value {
		values := in.AllValues(result.Get(f))
		for i := range max(len(values), n.required) {
			v, t := value.Nil, n.types[min(i, len(n.types)-1)]
			if i < len(values) {
				v = values[i]
			}
			if (i < len(n.types) || n.repeats) && !v.IsMissing() && !t.Holds(v) {
				fault := machine.TypeMismatch(n.subject, n.spec, v)
				fault.At = n.at
				panic(fault)
			}
		}
		return in.Values(values...) // a test may have called Lisp
	}
	quick := n.types[0]
	if n.required > 1 {
		quick = &machine.Type{}
	}
	return g.add(&machine.Step{Op: machine.OpCheck, A: int32(slot), Type: quick, Code: fully, Next: next})
}

// splitFtype returns the list of the arguments' types in the type of a function, and the type of its result.
func (in *Frontend) splitFtype(spec Value) (arguments, result Value) {
	if !hasLength(spec, 2, 3) || in.standardName(value.Car(spec)) != "FUNCTION" {
		return value.Nil, value.T
	}
	parts := append(value.Slice(spec), value.T)
	return parts[1], parts[2]
}

// promises reports whether the callee is declared to check its result against the same type, so that it can be called in tail position.
func (n *callNode) promises(in *Frontend, check *checkNode) bool {
	ftype := value.Nil
	switch callee := n.function.(type) {
	case functionNode:
		ftype = in.Meaning(callee.Name, machine.FunctionType)
	case localNode:
		ftype = callee.ftype
	}
	_, result := in.splitFtype(ftype)
	return value.Equal(result, check.spec)
}

// checkArguments checks the arguments of a function against the list of types in its FTYPE.
func (b *binder) checkArguments(l *lambdaList, arguments []*variable, types Value) {
	positional, section := slices.Concat(l.required, l.optional), ""
	for i := 0; types.IsCons(); types = value.Cdr(types) {
		switch spec := value.Car(types); {
		case machine.SectionOf(spec) != "":
			section = machine.SectionOf(spec)
		case section == "&KEY" && hasLength(spec, 2, 2):
			if k := slices.IndexFunc(l.keys, func(p parameter) bool { return p.key == value.Car(spec) }); k >= 0 {
				b.check(l.keys[k].name, arguments[len(arguments)-len(l.keys)+k], second(spec))
			}
		case section != "&REST" && i < len(positional):
			b.check(positional[i].name, arguments[i], spec)
			i++
		}
	}
}
