package machine

import "gridlisp/interp/value"

// A Site is where a call's frame goes, and what its header holds. The head of a loop has one with only Base and Unset.
type Site struct {
	in             *Interp
	Base, count    int
	link, position Value
	cell           *Value // nil if the function is computed
	global         *GlobalFunction
	// Moves are the arguments that no step has put in place.
	Moves []Move
	Unset *Unset
	// Bindings counts the dynamic ones that the steps have made since execute began them.
	Bindings  int32
	AllValues bool

	// A primitive's site has these, for the calls that it cannot handle.
	Negated   bool
	Discarded bool // no step reads its value
	Args      []Argument
}

type Move struct {
	Argument
	To int
}

// An Argument is where a step finds an operand.
type Argument struct {
	Slot     int
	Constant Value // if there is no slot
}

// Get loads both candidates, which lets Go choose without a branch.
func (a Argument) Get(f Frame) Value {
	v := f.get(a.Slot)
	if a.Slot == NoSlot {
		v = a.Constant
	}
	return v
}

func (s *Site) placeArguments(f, g Frame) {
	for _, m := range s.Moves {
		g.set(m.To, m.Get(f))
	}
}

func (s *Site) callee(computed Value) Value {
	if s.cell != nil {
		return *s.cell
	}
	return computed
}

// designated returns the function for a callee that is not one itself.
func (s *Step) designated(designator Value) Value {
	if s.Site.global != nil {
		return s.Site.global.get(s)
	}
	if symbol, ok := designator.AsSymbol(); ok && !symbol.Function.IsNil() && s.Site.in.Designated == nil {
		return symbol.Function
	}
	return s.Site.in.callFrom(s, func() Value { return s.Site.in.Function(designator).Value() })
}

// fallBack makes the call that a primitive cannot handle itself.
func (s *Step) fallBack(f Frame) Value {
	site := s.Site
	g, fn := f.at(site.Base), site.global.get(s)
	for i, arg := range site.Args {
		g.set(i, arg.Get(f))
	}
	g.setHeaderFor(s, fn, site.link, site.position)
	result := site.in.run(KnownFunction(fn).Template, g, site.count)
	if site.in.chargeReturn(); result.IsMarker() {
		return site.in.finish(g, result, site.AllValues)
	}
	return result
}

// A GlobalFunction is a function name, in the library's view or the user's.
type GlobalFunction struct {
	in   *Interp
	Name Value
	Cell *Value
}

// get returns the function for a step.
func (n *GlobalFunction) get(s *Step) Value {
	if n.Cell.IsNil() {
		return n.undefined(s)
	}
	return *n.Cell
}

func (n *GlobalFunction) undefined(s *Step) Value {
	return n.in.Function(n.in.mendAt(s, n.in.UndefinedFunction(n.Name), n.in.definer(n.Name))).Value()
}

// NewGlobalFunction looks a name up for a call.
func NewGlobalFunction(in *Interp, name Value, library bool) *GlobalFunction {
	s := in.Cell(name)
	in.load(s, LoadOperator)
	return &GlobalFunction{in, name, functionCell(s, library)}
}

// NewSite returns the site of a call whose frame begins at slot base. Global is nil if the function is computed.
func NewSite(in *Interp, global *GlobalFunction, base, count int, at value.Position) *Site {
	s := &Site{in: in, global: global, Base: base, count: count, link: link(base, count), position: value.Fixnum(int(at))}
	if global != nil {
		s.cell = global.Cell
	}
	return s
}
