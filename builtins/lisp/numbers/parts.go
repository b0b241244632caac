package numbers

import (
	"gridlisp/builtins/lisp/internal/precise"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installParts(in *machine.Interp) {
	in.Define("(abs number)", "Return the distance of NUMBER from zero.\n  (abs -3) => 3", abs)
	in.Define("(signum number)", "Return -1, 0 or 1 as NUMBER is negative, zero or positive, in the type of NUMBER.\n  (signum -7) => -1",
		func(n Value) Value {
			switch {
			case isRational(n):
				return value.Fixnum(sign(n))
			case isZero(n):
				return n
			}
			return divide(n, abs(n))
		})
	in.Define("(numerator rational)", "Return the top of RATIONAL in lowest terms.\n  (numerator 6/8) => 3",
		func(r Value) Value { n, _ := fraction(r); return n })
	in.Define("(denominator rational)", "Return the bottom of RATIONAL in lowest terms.\n  (denominator 6/8) => 4",
		func(r Value) Value { _, d := fraction(r); return d })

	in.Define("(complex real &optional imaginary)", "Return the number with the parts REAL and IMAGINARY.\n  (complex 1 2) => #C(1 2)",
		func(re, im Value) Value { return fromParts(re, im.Or(zero)) })
	in.Define("(realpart number)", "Return the real part of NUMBER.\n  (realpart #c(1 2)) => 1",
		func(n Value) Value { re, _ := parts(n); return re })
	in.Define("(imagpart number)", "Return the imaginary part of NUMBER.\n  (imagpart #c(1 2)) => 2",
		func(n Value) Value {
			if IsReal(n) {
				return Multiply(zero, n)
			}
			_, im := parts(n)
			return im
		})
	in.Define("(conjugate number)", "Return NUMBER with its imaginary part negated.\n  (conjugate #c(1 2)) => #C(1 -2)",
		func(n Value) Value {
			if IsReal(n) {
				return n
			}
			re, im := parts(n)
			return fromParts(re, negate(im))
		})
	in.Define("(upgraded-complex-part-type type &optional environment)", "Return the type of the parts of a complex number made from numbers of TYPE, which is TYPE itself.",
		func(specifier, _ Value) Value { return specifier })
	in.Define("(phase number)", "Return the angle of NUMBER from the positive real axis, in radians.\n  (phase -1) => 3.1415927",
		func(n Value) Value {
			if isRational(n) {
				n = value.Fixnum(sign(n))
			}
			re, im := parts(n)
			return angle(im, re)
		})
}

func abs(v Value) Value {
	if n, ok := v.AsFixnum(); ok {
		return value.Int(max(n, -n))
	}
	if numberRank(v) != complexRank {
		return absReal(v)
	}
	z := toComplex(v, formatOf(v))
	return makeFloat(precise.Hypot(real(z), imag(z)), formatOf(v), "abs", v, value.Missing)
}

// angle returns the direction of the point (x, y).
func angle(y, x Value) Value {
	format := max(realRank(y), realRank(x), singleRank)
	return format.box(precise.Atan2(ToFloat64(y), ToFloat64(x)))
}

// formatOf returns the float format in which an inexact function of v answers.
func formatOf(v Value) rank {
	re, _ := parts(v)
	return max(rankOf(re), singleRank)
}

// toComplex returns the number that v must be, with its parts rounded to a float format.
func toComplex(v Value, format rank) complex128 {
	re, im := parts(v)
	return complex(toFloat(re, format), toFloat(im, format))
}
