package binding

import (
	"cmp"
	"strconv"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/lisp/copier"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value returns the puzzle as a fresh grid, board or problem of an interpreter. A malformed
// grid is returned as it is, to be mended; text that makes no grid at all is an error.
func (p Entry) Value(in *machine.Interp) (v Value) {
	copyData, w := dataCopier(in), p.source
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
		v = w.parts.Mapped(copyData).Value(in)
	case w != nil:
		v = copyData(w.datum)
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

// dataCopier returns a function that brings data from a sandbox into another interpreter, and never code:
// a function, a structure or the like becomes an uninterned symbol.
func dataCopier(in *machine.Interp) func(Value) Value {
	c, objects := new(copier.Copier), 0
	symbols, taken := map[*value.Symbol]Value{}, map[Value]bool{value.Nil: true, value.T: true}
	to := &copier.Side{Interp: in, Class: func(*value.Class) *value.Class { return nil }}
	to.Other = func(Value) Value {
		objects++
		return value.NewSymbol("OBJECT-" + strconv.Itoa(objects)).Value()
	}
	// A symbol goes to the package of the same name, or else to the user's. Where two would then be one, the second is left uninterned.
	to.Symbol = func(s *value.Symbol) Value {
		if symbols[s].IsNil() {
			if symbols[s] = cmp.Or(in.Packages.Find(s.Home.Name), in.Packages.User).Intern(s.Name).Value(); taken[symbols[s]] {
				symbols[s] = value.NewSymbol(s.Name).Value()
			}
			taken[symbols[s]] = true
		}
		return symbols[s]
	}
	return func(v Value) Value { return c.Copy(to, v) }
}

// Transfer returns a game's state or answer as an object of another interpreter, if v is one.
// Take brings any object across, and gives the same for the same, so a game's first state leads to its counterpart.
func Transfer(in *machine.Interp, v Value, take func(Value) Value) (Value, bool) {
	if a, ok := value.As[*answer](v); ok {
		from := mustState(in, take(value.Of(a.from)))
		return value.Of(&answer{game: from.game, Plan: a.Plan, from: from, given: a.given}), true
	}
	s, ok := value.As[*state](v)
	if !ok {
		return value.Nil, false
	} else if s != s.start {
		return value.Of(&state{game: mustState(in, take(value.Of(s.start))).game, position: s.position}), true
	}
	verbs := newVerbNotation(in, s.puzzle)
	g := newGame(in, s.puzzle, verbs)
	if g.loss = s.loss; colorsOf(s) != nil {
		g.notation = &colorNotation{verbs, colorsOf(s).list.Mapped(take), 1}
	}
	return value.Of(g.start), true
}
