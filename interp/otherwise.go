package interp

import "gridlisp/interp/value"

// floatOperands returns two numbers as floats, if arithmetic on them is done in
// floats and they convert exactly. Each float64 result then rounds to the right single.
func floatOperands(a, b Value) (x, y float64, double, ok bool) {
	if x, ok := a.AsSingle(); ok {
		if y, ok := b.AsSingle(); ok {
			return float64(x), float64(y), false, true
		}
	}
	x, aKind := exactFloat(a)
	y, bKind := exactFloat(b)
	kinds := aKind | bKind
	return x, y, kinds&isDouble != 0, kinds != 0 && kinds&isOther == 0
}

const (
	isSingle = 1 << iota
	isDouble
	isOther
)

func exactFloat(v Value) (float64, uint8) {
	const exactInSingle = 1 << 24
	if f, ok := v.AsSingle(); ok {
		return float64(f), isSingle
	}
	if f, ok := v.AsDouble(); ok {
		return f, isDouble
	}
	if n := v.KnownFixnum(); uint(n+exactInSingle) <= 2*exactInSingle {
		return float64(n), 0
	}
	return 0, isOther
}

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

func (s *step) floatArithmetic(f frame, a, b Value) Value {
	x, y, double, ok := floatOperands(a, b)
	if !ok {
		return s.site.fallBack(f)
	}
	switch s.op {
	case opOffset, opAdd:
		x += y
	case opSubtract:
		x -= y
	case opMultiply:
		x *= y
	case opDivide:
		x /= y
	}
	if single := float32(x); !double && single-single == 0 {
		return value.Single(single)
	} else if double && x-x == 0 {
		return value.Double(x)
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
