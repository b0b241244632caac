package machine

import "gridlisp/interp/value"

// floatArithmetic does a step's arithmetic on ordinary floats, and calls the function for other numbers.
func (s *Step) floatArithmetic(f Frame, a, b Value) Value {
	x, y, double, ok := floatOperands(a, b)
	if !ok {
		return s.fallBack(f)
	}
	switch s.Op {
	case OpOffset, OpAdd:
		x += y
	case OpSubtract:
		x -= y
	case OpMultiply:
		x *= y
	case OpDivide:
		x /= y
	}
	if single := float32(x); !double && isFinite(single) {
		return value.Single(single)
	} else if double && isFinite(x) {
		return value.Double(x)
	}
	return s.fallBack(f)
}

func isFinite[Float float32 | float64](x Float) bool { return x-x == 0 }

// floatOperands returns two numbers as floats, if arithmetic on them is done in
// floats and they convert exactly. Each float64 result then rounds to the right single.
func floatOperands(a, b Value) (x, y float64, double, ok bool) {
	if x, y, ok := value.BothSingles(a, b); ok {
		return float64(x), float64(y), false, true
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
