package interp

import "gridlisp/interp/value"

// otherwise does what a step could not do inside execute, and returns the next.
func (in *Interp) otherwise(f frame, s *step) *step {
	a, b := f.get(int(s.a)), s.second(f)
	switch {
	case s.unfused != nil:
		in.Poll()
		return s.unfused
	case s.op == opPoll:
		in.Poll()
	case s.op == opBind:
		in.Bind(s.symbol, a)
	case s.op == opUnbind:
		in.Unbind(Mark(len(in.bindings) - int(s.c)))
	case s.op >= opNull:
		return s.choose(s.holds(f, a, b))
	default:
		return s.put(f, in.valueOf(f, s, a, b))
	}
	return s.next
}

func (in *Interp) valueOf(f frame, s *step, a, b Value) Value {
	switch s.op {
	case opGlobal:
		return s.code(f)
	case opFunction:
		return s.global.get()
	case opList:
		return newList(s.count, a, b, f.get(int(s.c)), f.get(int(s.d)))
	case opLength:
		if length := quickLength(a); !length.IsNil() {
			return length
		}
	case opQuotient:
		if m, n := a.KnownFixnum(), b.KnownFixnum(); value.BothFixnums(a, b) && m >= 0 && n > 0 {
			return in.twoValues(value.Fixnum(m/n), value.Fixnum(m%n))
		}
	}
	return s.site.fallBack(f)
}

func (s *step) holds(f frame, a, b Value) bool {
	switch s.op {
	case opEqual:
		return value.Equal(a, b)
	case opLess, opSame, opGreater:
		if x, y, _, ok := floatOperands(a, b); ok && x-x == y-y {
			return s.op == opLess && x < y || s.op == opSame && x == y || s.op == opGreater && x > y
		}
	}
	return s.site.fallBack(f).IsNil() == s.site.negated
}
