package machine

import "gridlisp/interp/value"

// executeSlowly does what a step could not do inside execute, and returns the next.
func (in *Interp) executeSlowly(f Frame, s *Step) *Step {
	a, b := f.get(int(s.A)), s.second(f)
	switch {
	case s.Unfused != nil:
		in.pollAt(s.Unfused, false)
		return s.Unfused
	case s.Op == OpPoll || s.Op == OpLabel:
		in.pollAt(s, false)
	case s.Op == OpForm:
		in.reachForm(f, s)
	case s.Op == OpCheck:
		s.Code(f)
	case s.Op == OpBind:
		in.Bind(s.Symbol, a)
	case s.Op == OpUnbind:
		in.Unbind(Mark(len(in.bindings) - int(s.C)))
	case s.Op >= OpNull:
		return s.choose(s.holds(f, a, b))
	default:
		return s.put(f, in.valueOf(f, s, a, b))
	}
	return s.Next
}

func (in *Interp) valueOf(f Frame, s *Step, a, b Value) Value {
	switch s.Op {
	case OpGlobal:
		return in.mendAt(s, UnboundVariable(s.Symbol.Value()), func(v Value) { s.Symbol.Binding = v })
	case OpFunction:
		return s.Global.get(s)
	case OpQuotient:
		if m, n := a.KnownFixnum(), b.KnownFixnum(); value.BothFixnums(a, b) && m >= 0 && n > 0 {
			return in.twoValues(value.Fixnum(m/n), value.Fixnum(m%n))
		}
	}
	return s.fallBack(f)
}

func (s *Step) holds(f Frame, a, b Value) bool {
	switch s.Op {
	case OpEqual:
		return value.Equal(a, b)
	case OpLess, OpSame, OpGreater:
		if x, y, _, ok := floatOperands(a, b); ok && x-x == y-y {
			return s.Op == OpLess && x < y || s.Op == OpSame && x == y || s.Op == OpGreater && x > y
		}
	}
	return s.fallBack(f).IsNil() == s.Site.Negated
}
