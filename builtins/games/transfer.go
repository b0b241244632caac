package games

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value returns the puzzle as a fresh grid, board or problem of an interpreter. A malformed
// grid is returned as it is, to be mended; text that makes no grid at all is an error.
func (p Entry) Value(in *machine.Interp) (v Value) {
	c, w := copier{in, map[Value]Value{}, map[Value]bool{value.Nil: true, value.T: true}}, p.written
	m, isMap := p.Puzzle.(*gameland.Map)
	g, isGrid := p.Puzzle.(*flow.Puzzle)
	switch {
	case isMap:
		return fromMap(in, m)
	case w != nil && w.parts.Cells != nil:
		v = c.grid(w.parts).Value(in)
	case w != nil:
		v = c.copy(w.datum, 0)
	case isGrid:
		v = fromNamed(g).Value(in)
	case p.Puzzle != nil:
		return value.Of(newGame(in, p.Puzzle, grid.Rules{}).start)
	default:
		panic(p.fault())
	}
	registryOf(in).origins[v] = new(p.origin())
	return v
}

// fromNamed makes a grid of numbers, characters or strings: the first that can spell every colour.
func fromNamed(named *flow.Puzzle) listGrid {
	all := func(test func(string) bool) bool {
		return !slices.ContainsFunc(named.Names, func(name string) bool { return !test(name) })
	}
	unused := func(mark string) string {
		for slices.Contains(named.Names, mark) {
			mark += mark[:1]
		}
		return mark
	}
	empty, bridge, hole, element := unused("."), unused("+"), unused("#"), value.String
	switch {
	case all(isCountingNumber):
		empty, bridge, hole, element = "0", "-1", "-2", func(name string) Value {
			n, _ := strconv.Atoi(name)
			return value.Int(n)
		}
	case empty+bridge == ".+" && (hole == "#" || !slices.Contains(named.Cells, flow.Hole)) && all(func(name string) bool { return utf8.RuneCountInString(name) == 1 }):
		element = func(name string) Value { return value.Char([]rune(name)[0]) }
	}
	g := listGrid{Grid: named.Grid, Specifier: []Value{element(empty)}, options: optionsOf(named.Grid, element(hole))}
	if slices.Contains(named.Cells, flow.Bridge) {
		g.Specifier = append(g.Specifier, element(bridge))
	}
	for _, name := range named.Names {
		g.Elements = append(g.Elements, element(name))
	}
	return g
}

func isCountingNumber(name string) bool {
	n, _ := strconv.Atoi(name)
	return n > 0 && strconv.Itoa(n) == name
}

// A copier brings data from a sandbox into another interpreter, and never code:
// a function, a structure or the like becomes an uninterned symbol.
type copier struct {
	in     *machine.Interp
	copies map[Value]Value
	taken  map[Value]bool // the symbols among the copies
}

func (c copier) grid(g listGrid) listGrid {
	g.Specifier, g.Elements, g.options.hole = c.copyAll(g.Specifier, 0), c.copyAll(g.Elements, 0), c.copy(g.options.hole, 0)
	return g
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
