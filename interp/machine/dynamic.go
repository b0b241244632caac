package machine

import "gridlisp/interp/value"

// binding is the value that a dynamic binding hid.
type binding struct {
	symbol *value.Symbol
	hidden Value
	frame  uintptr // that made it
}

// Mark is a height of the stack of dynamic bindings.
type Mark int

// Variable returns the record of the library's variable with that name. Its
// Binding is the current value.
func (in *Interp) Variable(name string) *value.Symbol { return in.VariableOf(in.Name(name)) }

// VariableOf is Symbol for a symbol that is about to be used as a variable.
func (in *Interp) VariableOf(name Value) *value.Symbol {
	s := in.Symbol(name)
	in.load(s, LoadVariable)
	return s
}

// VariableDoc returns the docstring that DefineVariable was given, or "".
func (in *Interp) VariableDoc(name Value) string { return meaningsOf(in.VariableOf(name)).variableDoc }

// Bind binds a variable dynamically until Unbind is given the mark, or an
// earlier one. A non-local exit undoes the binding by itself: do not defer.
func (in *Interp) Bind(s *value.Symbol, v Value) Mark {
	in.bindings = append(in.bindings, binding{s, s.Binding, in.frame.end(0)})
	s.Binding = v
	return Mark(len(in.bindings) - 1)
}

// Unbind undoes the bindings made since the mark.
func (in *Interp) Unbind(mark Mark) {
	for i := len(in.bindings) - 1; i >= int(mark); i-- {
		in.bindings[i].symbol.Binding = in.bindings[i].hidden
	}
	in.bindings = in.bindings[:mark]
}

// AsSeenFrom runs body with the user's special variables as a paused call has them, and not as
// the calls inside it have bound them. What body sets stays set for that call.
func (in *Interp) AsSeenFrom(call Activation, body func()) {
	outer := map[uintptr]bool{}
	for a := range in.activations(nil) {
		outer[a.frame.end(0)] = call.IsLive() && !call.isOutside(a)
	}
	outermost := map[*value.Symbol]int{}
	for i := len(in.bindings) - 1; i >= 0 && call.IsLive() && !outer[in.bindings[i].frame]; i-- {
		if s := in.bindings[i].symbol; !s.Is(value.LibraryVariable) {
			outermost[s] = i
		}
	}
	exchange := func() {
		for s, i := range outermost {
			s.Binding, in.bindings[i].hidden = in.bindings[i].hidden, s.Binding
		}
	}
	exchange()
	_, thrown := in.try(func(Frame) Value { body(); return value.Nil }, in.frame)
	if exchange(); thrown != nil {
		panic(thrown)
	}
}

// ProgvCode runs body with a list of symbols bound to a list of values.
func ProgvCode(in *Interp, symbols, values Argument, body *Step) Code {
	return func(f Frame) Value {
		mark, left := Mark(len(in.bindings)), value.Slice(values.Get(f))
		for _, name := range value.Slice(symbols.Get(f)) {
			s, v := in.VariableOf(name), value.Missing
			if s.Is(value.Constant) {
				panic(value.Errorf("program-error", "%v is a constant, so it cannot be bound", name))
			}
			if len(left) > 0 {
				v, left = left[0], left[1:]
			}
			in.CheckProclaimed(s, v)
			in.Bind(s, v)
		}
		result := in.begin(in, f, body)
		in.Unbind(mark)
		return result
	}
}
