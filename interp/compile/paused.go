package compile

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Local is a variable of a paused call.
type Local struct {
	Name  Value
	Value Value // Missing for a special variable that has none
}

// isUsersName is false of the names that macros make up.
func isUsersName(in *Frontend, name Value) bool {
	s := in.Symbol(name)
	return s.Home != nil && (s.Home != in.Packages.Library || in.isLibraryName(s))
}

// A paused is a call of the user's code, as the debugger sees it.
type paused struct {
	machine.Activation
	*layout
	scope *scope
	// A call that has yet to begin has nothing but its arguments, as they came.
	begun bool
}

func pause(a machine.Activation) paused {
	note := a.Note()
	p := paused{Activation: a, layout: note.Listing.Layout.(*layout)}
	if p.scope, p.begun = note.Scope.(*scope); !p.begun {
		for _, v := range p.lambda.arguments {
			if !v.name.IsNil() {
				p.scope = p.scope.withVariable(variables, v.name, v)
			}
		}
	}
	return p
}

// place returns where the call keeps a variable, or nil if it does not.
func (p paused) place(v *variable) *Value {
	if !p.begun {
		return p.Slot(slices.Index(p.lambda.arguments, v))
	}
	slot, kept := p.slots[v]
	if !kept {
		return nil
	} else if v.boxed() {
		return &p.Slot(slot).KnownCons().Car
	}
	return p.Slot(slot)
}

// bindings returns the scope as a list, from the outermost.
func (s *scope) bindings() (all []*scope) {
	for ; s != nil; s = s.outer {
		all = append(all, s)
	}
	slices.Reverse(all)
	return all
}

// Locals returns the variables that a call of the user's code can see, from the outermost.
func (in *Frontend) Locals(a machine.Activation) (locals []Local) {
	p := pause(a)
	for _, s := range p.scope.bindings() {
		if s.space != variables || !s.expansion.IsMissing() || !isUsersName(in, s.name) || p.scope.find(variables, s.name) != s {
			continue
		}
		if s.variable == nil {
			if a.IsLive() { // or else its binding is gone
				in.AsSeenFrom(a, func() { locals = append(locals, Local{s.name, in.Symbol(s.name).Binding}) })
			}
		} else if place := p.place(s.variable); place != nil {
			locals = append(locals, Local{s.name, *place})
		}
	}
	return locals
}

// EvalIn is EvalTopLevel with the variables, local functions and macros of a call of the user's code.
// The form gets boxes of its own, which a closure that it makes can safely keep.
func (in *Frontend) EvalIn(a machine.Activation, form Value, at value.Position) Value {
	if isDefinition(form) {
		return in.EvalTopLevel(form, at)
	}
	p, c := pause(a), in.newCompiler(at)
	c.lambda = &lambdaNode{Template: &machine.Template{IsThunk: true}, at: at}
	var boxes []letBinding
	for _, s := range p.scope.bindings() {
		switch {
		case s.target != nil:
		case s.variable == nil:
			c.scope = c.scope.withMacro(s.space, s.name, s.expansion)
		case p.place(s.variable) == nil && s.space == variables:
			c.scope = c.scope.withMacro(variables, s.name, in.LibraryCall("%not-kept", value.List(in.Name("quote"), s.name)))
		case p.place(s.variable) != nil:
			v, before := &variable{owner: c.lambda, captured: true, assignments: 1}, *p.place(s.variable)
			box := value.List(before)
			if p.begun && s.variable.boxed() {
				box = *p.Slot(p.slots[s.variable])
			} else {
				defer func() { in.setCopies(p, s.variable, before, value.Car(box)) }()
			}
			boxes = append(boxes, letBinding{variable: v, initial: constantNode{box}, isBox: true})
			c.scope = c.scope.withVariable(s.space, s.name, v)
		}
	}
	c.lambda.body = letNode{boxes, c.analyze(form)}
	c.lambda.compile(in)
	var result Value
	in.AsSeenFrom(a, func() { result = in.CallValues(machine.ClosureMaker{Template: c.lambda.Template}.Allocate().Value()) })
	return result
}

// isDefinition is true of a form that must mean what it would in a file, and close over nothing.
func isDefinition(form Value) bool {
	return form.IsCons() && value.Car(form).IsSymbol() &&
		slices.Contains([]string{"DEFUN", "DEFMACRO", "DEFMETHOD", "DEFGENERIC", "DEFSTRATEGY"}, value.SymbolName(value.Car(form)))
}

// setCopies sets a variable of a call. If the program never sets it, closures have copies
// of it, and those between here and the call that bound it get the new value too.
func (in *Frontend) setCopies(p paused, v *variable, old, now Value) {
	if old == now {
		return
	}
	if *p.place(v) = now; !v.captured || !p.IsLive() {
		return
	}
	reached := false
	for _, a := range in.Activations() {
		if !a.IsUsers() || !a.IsLive() {
			continue
		}
		other := pause(a)
		if reached = reached || a == p.Activation; other.lambda == v.owner && !reached {
			continue
		}
		setCaptured(a.Function().Value(), v, old, now)
		for _, s := range other.scope.bindings() {
			if s.variable == nil || other.place(s.variable) == nil {
				continue
			}
			if place := other.place(s.variable); s.variable == v && *place == old {
				*place = now
			} else {
				setCaptured(*place, v, old, now)
			}
		}
		if other.lambda == v.owner {
			return
		}
	}
}

func setCaptured(closure Value, v *variable, old, now Value) {
	if fn, ok := machine.AsFunction(closure); ok && fn.Layout() != nil {
		if i := slices.Index(fn.Layout().(*layout).lambda.captures, v); i >= 0 && fn.IsClosure() && *fn.Captured(i) == old {
			*fn.Captured(i) = now
		}
	}
}
