package interp

import (
	"slices"
	"weak"

	"gridlisp/interp/value"
)

// A dependent is a function with the present meaning of some name built in. The
// pointer is weak, since programs that write programs define functions by the million.
type dependent = weak.Pointer[template]

// postpone has a function compiled at its first call, and again at the first
// after an operator that it uses has changed.
func (c compiler) postpone(t *template, analyze func(compiler) *lambdaNode) {
	in, written, home := c.in, *c.unit, c.in.currentPackage.Binding
	written.dependent = weak.Make(t)
	c.unit, c.depth = &written, 0
	compiling := false
	t.recompile = func() {
		if compiling {
			panic(malformed("this macro needs itself in order to be compiled").
				Hinting("a macro may put itself in the code it returns, under a backquote, but cannot call itself"))
		}
		compiling = true
		defer func() { compiling = false }()
		mark := in.Bind(in.libraryMode, value.Bool(c.library))
		in.Bind(in.currentPackage, home)
		in.callAt(c.at, func() Value {
			analyze(c).compile(in)
			return value.Nil
		})
		in.Unbind(mark)
	}
	t.prepare = t.recompile
}

func (u *unit) canRecompile() bool { return u.dependent != dependent{} }

// dependOn notes that the code has the present meaning of a name built in.
func (c compiler) dependOn(s *value.Symbol) {
	if !c.canRecompile() || c.library {
		return
	}
	m := meaningsOf(s)
	if n := len(m.dependents); n > 0 && m.dependents[n-1] == c.dependent {
		return
	}
	if len(m.dependents) == cap(m.dependents) {
		m.dependents = slices.DeleteFunc(m.dependents, func(d dependent) bool { return d.Value() == nil })
		m.dependents = slices.Grow(m.dependents, len(m.dependents))
	}
	m.dependents = append(m.dependents, c.dependent)
}

// invalidateDependents has the functions that relied on s compiled afresh at their next call.
func invalidateDependents(s *value.Symbol) {
	m := meaningsOf(s)
	for _, d := range m.dependents {
		if t := d.Value(); t != nil {
			t.arity, t.prepare = -1, t.recompile
		}
	}
	m.dependents = nil
}
