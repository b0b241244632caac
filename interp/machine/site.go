package machine

import "gridlisp/interp/value"

// A Site is where a call's frame goes, and what its header holds.
type Site struct {
	in             *Interp
	Base, count    int
	link, position Value
	cell           *Value // nil if the function is computed
	global         *GlobalFunction
	AllValues      bool
	// Moves are the arguments that no step has put in place.
	Moves []Move

	// A primitive's site has these, for the calls that it cannot handle.
	Args    []Argument
	Negated bool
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

func (a Argument) Get(f Frame) Value {
	if a.Slot == NoSlot {
		return a.Constant
	}
	return f.get(a.Slot)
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
func (s *Site) designated(designator Value) Value {
	if s.global != nil {
		return s.global.get()
	}
	if symbol, ok := designator.AsSymbol(); ok && !symbol.Function.IsNil() {
		return symbol.Function
	}
	return s.in.CallAt(value.Position(s.position.KnownFixnum()), func() Value { return s.in.Function(designator).Value() })
}

// fallBack makes the call that a primitive cannot handle itself.
func (s *Site) fallBack(f Frame) Value {
	g, fn := f.at(s.Base), s.global.get()
	for i, arg := range s.Args {
		g.set(i, arg.Get(f))
	}
	g.setHeader(fn, s.link, s.position)
	result := s.in.run(KnownFunction(fn).Template, g, s.count)
	if result.IsMarker() {
		return s.in.finish(g, result, s.AllValues)
	}
	return result
}

// A GlobalFunction is a function name, in the library's view or the user's.
type GlobalFunction struct {
	in   *Interp
	Name Value
	Cell *Value
	at   value.Position
}

func (n *GlobalFunction) get() Value {
	if n.Cell.IsNil() {
		n.undefined()
	}
	return *n.Cell
}

func (n *GlobalFunction) undefined() {
	fault := n.in.UndefinedFunction(n.Name)
	fault.At = n.at
	panic(fault)
}

// NewGlobalFunction looks a name up for a call that is written at a position.
func NewGlobalFunction(in *Interp, name Value, library bool, at value.Position) *GlobalFunction {
	s := in.Cell(name)
	in.load(s, LoadOperator)
	return &GlobalFunction{in, name, functionCell(s, library), at}
}

// NewSite returns the site of a call whose frame begins at slot base. Global is nil if the function is computed.
func NewSite(in *Interp, global *GlobalFunction, base, count int, at value.Position) *Site {
	s := &Site{in: in, global: global, Base: base, count: count, link: link(base, count), position: value.Fixnum(int(at))}
	if global != nil {
		s.cell = global.Cell
	}
	return s
}
