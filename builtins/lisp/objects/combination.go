package objects

import (
	"cmp"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A role is the part that a method's qualifiers give it.
type role int

const (
	primary role = iota
	before
	after
	around
	roles
)

func (g *generic) setCombination(name, order Value) {
	g.qualifier, g.combiner = name, value.Nil
	if !name.IsNil() && g.standardName(name) != "STANDARD" {
		g.combiner = g.in.CallLibrary("%find-combiner", name)
	}
	g.leastFirst = !order.IsNil() && value.MustChoose(order, ":most-specific-first :most-specific-last") == 1
}

func (g *generic) role(m *method) role {
	qualifier, standard := value.Car(m.qualifiers), g.combiner.IsNil()
	switch {
	case !value.Cdr(m.qualifiers).IsNil():
	case standard && m.qualifiers.IsNil(), !standard && qualifier == g.qualifier:
		return primary
	case qualifier == g.in.Keyword("around"):
		return around
	case standard && qualifier == g.in.Keyword("before"):
		return before
	case standard && qualifier == g.in.Keyword("after"):
		return after
	}
	allowed := "none, :BEFORE, :AFTER or :AROUND"
	if !standard {
		allowed = value.SymbolName(g.qualifier) + " or :AROUND"
	}
	panic(value.Errorf("error", "a method of %v has the qualifiers %v, but needs %s", g.function.Name, m.qualifiers, allowed))
}

// combine makes the effective method out of the applicable ones.
func (g *generic) combine(methods []*method) *effective {
	if len(methods) == 0 {
		return &effective{direct: g.fallback("no-applicable-method", g.function.Value())}
	}
	var byRole [roles][]*method
	hasKeys, otherKeys, keys := g.HasKeys, g.OtherKeys, slices.Clone(g.Keys)
	for _, m := range methods {
		r := g.role(m)
		byRole[r] = append(byRole[r], m)
		hasKeys, otherKeys, keys = hasKeys || m.HasKeys, otherKeys || m.OtherKeys, append(keys, m.Keys...)
	}
	if len(byRole[primary]) == 0 && !g.hidden.IsNil() {
		byRole[primary], otherKeys = []*method{{function: g.hidden}}, true
	} else if len(byRole[primary]) == 0 {
		panic(value.Errorf("error", "%v has no primary method for these arguments", g.function.Name).
			Hinting("a :BEFORE, :AFTER or :AROUND method needs an ordinary one to go with it"))
	}
	var inner Value
	if g.combiner.IsNil() {
		slices.Reverse(byRole[after])
		inner = g.surround(g.unchained(byRole[before]), g.chain(byRole[primary], value.Nil), g.unchained(byRole[after]))
	} else {
		if g.leastFirst {
			slices.Reverse(byRole[primary])
		}
		inner = g.in.Call(g.combiner, value.List(g.unchained(byRole[primary])...))
	}
	e := &effective{function: g.chain(byRole[around], inner), checksKeys: hasKeys && !otherKeys, keys: keys}
	if e.function == methods[0].function {
		e.direct = methods[0].goBody()
	}
	return e
}

// fallback returns what a call does for want of a method: it goes to the hidden function, or else to the handler.
func (g *generic) fallback(handler string, first ...Value) func(args []Value) Value {
	return func(args []Value) Value {
		if g.libraryTakes(args) {
			return g.in.CallValues(g.hidden, args...)
		}
		return g.in.CallValues(g.in.LibraryFunction(handler), slices.Concat(first, args)...)
	}
}

// chain links each method to the next, and the last to the function next.
func (g *generic) chain(methods []*method, next Value) Value {
	for _, m := range slices.Backward(methods) {
		if m.wantsNext {
			next = g.in.Call(m.function, next, cmp.Or(next, g.effectiveFunction(g.fallback("no-next-method", g.function.Value(), value.Of(m)))))
		} else {
			next = m.function
		}
	}
	return next
}

// unchained returns the functions of methods that have no next method.
func (g *generic) unchained(methods []*method) (functions []Value) {
	for i := range methods {
		functions = append(functions, g.chain(methods[i:i+1], value.Nil))
	}
	return functions
}

// effectiveFunction has no name, so that backtraces show only the methods.
func (g *generic) effectiveFunction(body func(args []Value) Value) Value {
	return g.in.NewFunction(value.Nil, "(effective &rest arguments)", body).Value()
}

func (g *generic) surround(befores []Value, main Value, afters []Value) Value {
	if befores == nil && afters == nil {
		return main
	}
	in := g.in
	return g.effectiveFunction(func(args []Value) Value {
		for _, function := range befores {
			in.Call(function, args...)
		}
		results := in.AllValues(in.CallValues(main, args...))
		for _, function := range afters {
			in.Call(function, args...)
		}
		return in.Values(results...)
	})
}

// goBody returns the method's work as a Go function, or nil. That includes a method of the library
// whose whole body hands its last parameter to a builtin, which dispatch can then call at once.
func (m *method) goBody() func(args []Value) Value {
	if m.direct != nil || !m.library || value.ListLength(m.form) != 4 {
		return m.direct
	}
	parts := value.Slice(m.form)
	parameters, call := value.Slice(parts[2]), parts[3]
	last := len(parameters) - 1
	if !call.IsCons() || !value.Equal(value.Cdr(call), value.List(parameters[last])) || last != m.Required-1 {
		return nil
	}
	if fn, ok := machine.AsFunction(m.system.in.FindLibraryFunction(value.Car(call))); ok {
		if body, ok := fn.GoBody.(func(Value) Value); ok {
			return func(args []Value) Value { return body(args[last]) }
		}
	}
	return nil
}

// nextMethodUse says what a method's code needs of the next method, so that it pays
// for no more: NIL for nothing, :CALL if it only calls it, and :FUNCTION if it may
// want it as a value. Any macro of the user's may.
func (o *objectSystem) nextMethodUse(code Value) Value {
	var calls, refers bool
	seen := map[Value]bool{}
	var scan func(code Value, isOperator bool, depth int)
	scan = func(code Value, isOperator bool, depth int) {
		if s, ok := code.AsSymbol(); ok {
			named := s.Name == "CALL-NEXT-METHOD" || s.Name == "NEXT-METHOD-P"
			calls = calls || named
			refers = refers || named && !isOperator || s.Is(value.Overridden) && !o.in.Meaning(code, machine.Macro).IsNil()
		}
		for rest := code; rest.IsCons() && !seen[rest]; rest = value.Cdr(rest) {
			seen[rest] = true
			scan(value.Car(rest), rest == code, value.Deeper(depth))
		}
	}
	switch scan(code, false, 0); {
	case refers:
		return o.in.Keyword("function")
	case calls:
		return o.in.Keyword("call")
	}
	return value.Nil
}
