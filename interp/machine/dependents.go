package machine

import (
	"slices"
	"weak"

	"gridlisp/interp/value"
)

// A Dependent is a function with the present meaning of some name built in. The
// pointer is weak, since programs that write programs define functions by the million.
type Dependent = weak.Pointer[Template]

// InvalidateDependents has the functions that relied on s compiled afresh at their next call.
func InvalidateDependents(s *value.Symbol) {
	m := meaningsOf(s)
	for _, d := range m.dependents {
		if t := d.Value(); t != nil {
			t.arity, t.prepare = -1, t.recompile
		}
	}
	m.dependents = nil
}

// Postpone has compile called at the function's next call, and at the first after each invalidation.
func (t *Template) Postpone(compile func()) {
	t.arity, t.prepare, t.recompile = -1, compile, compile
}

// AddDependent notes that a function has the present meaning of s built in.
func AddDependent(s *value.Symbol, function Dependent) {
	m := meaningsOf(s)
	if n := len(m.dependents); n > 0 && m.dependents[n-1] == function {
		return
	}
	if len(m.dependents) == cap(m.dependents) {
		m.dependents = slices.DeleteFunc(m.dependents, func(d Dependent) bool { return d.Value() == nil })
		m.dependents = slices.Grow(m.dependents, len(m.dependents))
	}
	m.dependents = append(m.dependents, function)
}
