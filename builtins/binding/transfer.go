package binding

import (
	"strconv"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value returns the puzzle as a fresh grid, board or problem of an interpreter. A malformed
// grid is returned as it is, to be mended; text that makes no grid at all is an error.
func (p Entry) Value(in *machine.Interp) (v Value) {
	c, w := copier{in, map[Value]Value{}, map[Value]bool{value.Nil: true, value.T: true}}, p.source
	m, isMap := p.Puzzle.(*gameland.Map)
	g, isGrid := p.Puzzle.(*flow.Puzzle)
	if l, isLevel := p.Puzzle.(level); isLevel {
		return l.value(in)
	}
	native, isNative := p.Puzzle.(grid.Native)
	switch {
	case isMap:
		return lispdata.FromMap(in, m)
	case w != nil && w.parts.Cells != nil:
		v = w.parts.Mapped(func(element Value) Value { return c.copy(element, 0) }).Value(in)
	case w != nil:
		v = c.copy(w.datum, 0)
	case isGrid:
		v = lispdata.FromNamed(g).Value(in)
	case isNative:
		return value.Of(newGame(in, native, newVerbNotation(in, native)).start)
	default:
		panic(p.fault())
	}
	lispdata.SetOrigin(in, v, p.origin())
	return v
}

// A copier brings data from a sandbox into another interpreter, and never code:
// a function, a structure or the like becomes an uninterned symbol.
type copier struct {
	in     *machine.Interp
	copies map[Value]Value
	taken  map[Value]bool // the symbols among the copies
}

func (c copier) copyAll(items []Value, depth int) []Value {
	copies := make([]Value, len(items))
	for i, item := range items {
		copies[i] = c.copy(item, depth)
	}
	return copies
}

func (c copier) copy(v Value, depth int) Value {
	if v.IsNumber() || v.Kind() == value.KindChar || v.IsNil() || v == value.T {
		return v
	}
	if known, ok := c.copies[v]; ok {
		return known
	}
	c.in.Poll()
	if s, ok := v.AsSymbol(); ok {
		c.copies[v] = c.symbol(s)
	} else if v.IsCons() {
		c.list(v, value.Deeper(depth))
	} else if a, ok := v.AsArray(); ok && a.IsVector() {
		fresh := value.NewArray(a.Element, len(a.Items))
		c.copies[v] = fresh.Value()
		copy(fresh.Items, c.copyAll(a.Items, value.Deeper(depth)))
	} else {
		c.copies[v] = value.NewSymbol("OBJECT-" + strconv.Itoa(len(c.copies)+1)).Value()
	}
	return c.copies[v]
}

func (c copier) list(v Value, depth int) {
	cell := new(value.Cons)
	for {
		c.copies[v] = cell.Value()
		cell.Car = c.copy(value.Car(v), depth)
		if v = value.Cdr(v); !v.IsCons() || !c.copies[v].IsNil() {
			cell.Cdr = c.copy(v, depth)
			return
		}
		next := new(value.Cons)
		cell.Cdr, cell = next.Value(), next
	}
}

// symbol interns a symbol in the package of the same name, or else in the user's.
// Where two would then be one, the second is left uninterned.
func (c copier) symbol(s *value.Symbol) Value {
	if s.Home == nil {
		return value.NewSymbol(s.Name).Value()
	}
	home := c.in.Packages.Find(s.Home.Name)
	if home == nil {
		home = c.in.Packages.User
	}
	interned := home.Intern(s.Name).Value()
	if c.taken[interned] {
		return value.NewSymbol(s.Name).Value()
	}
	c.taken[interned] = true
	return interned
}
