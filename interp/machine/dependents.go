package machine

import (
	"weak"

	"gridlisp/interp/value"
)

// A Dependent is a function with the present meaning of some name built in. The
// pointer is weak, since programs that write programs define functions by the million.
type Dependent = weak.Pointer[Template]

// A Change says how much of a function's compilation must be done again.
type Change uint8

// The changes, from the least.
const (
	NewSteps     Change = iota + 1 // a function that may be compiled in place has come or gone
	NewExpansion                   // a macro has
)

// InvalidateDependents has the functions that relied on s compiled afresh at their next call.
func InvalidateDependents(s *value.Symbol, change Change) {
	m := meaningsOf(s)
	for _, d := range m.dependents {
		if t := d.Value(); t != nil {
			t.Invalidate(change)
		}
	}
	if change == NewExpansion {
		m.dependents = nil
	}
}

// SetCompiler says how the function is compiled when it has been invalidated.
func (t *Template) SetCompiler(compile func(Change)) {
	t.recompile = func() { compile(t.change) }
}

// Invalidate has the function compiled at its next call.
func (t *Template) Invalidate(change Change) {
	t.arity, t.prepare, t.change = -1, t.recompile, max(t.change, change)
}

// AddDependent notes that a function has the present meaning of s built in.
func AddDependent(s *value.Symbol, function Dependent) {
	m := meaningsOf(s)
	if n := len(m.dependents); n > 0 && m.dependents[n-1] == function {
		return
	}
	m.dependents = appendWeakly(m.dependents, function)
}
