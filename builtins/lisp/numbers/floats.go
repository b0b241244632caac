package numbers

import (
	"math"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installFloats(in *machine.Interp) {
	in.DefineConstant("pi", "The ratio of a circle's circumference to its diameter, as a double float.", value.Double(math.Pi))
	singleRank.defineLimits(in, math.MaxFloat32, "short-float", "single-float")
	doubleRank.defineLimits(in, math.MaxFloat64, "double-float", "long-float")

	in.Define("(float number &optional prototype)", "Return NUMBER as a float, in the format of the float PROTOTYPE if there is one.\n  (float 1/4) => 0.25\n  (float 3 1d0) => 3.0d0",
		func(n, prototype Value) Value {
			if prototype.IsMissing() {
				return asFloat(n, max(realRank(n), singleRank))
			}
			_, format := mustFloat(prototype)
			return asFloat(n, format)
		})
	in.Define("(rational number)", "Return the exact value of NUMBER as an integer or ratio.\n  (rational 0.75) => 3/4", rational)
	in.Define("(rationalize number)", "Return the simplest integer or ratio that rounds to NUMBER.\n  (rationalize 0.1) => 1/10", rationalize)

	in.Define("(float-radix float)", "Return the base in which FLOAT is stored, which is 2.",
		func(v Value) Value { mustFloat(v); return two })
	in.Define("(float-digits float)", "Return how many binary digits the format of FLOAT has.\n  (float-digits 1.0) => 24",
		func(v Value) Value { _, format := mustFloat(v); return value.Fixnum(format.digits()) })
	in.Define("(float-precision float)", "Return how many significant binary digits FLOAT has.",
		func(v Value) Value { significand, _ := decode(v); return value.Fixnum(integerLength(significand)) })
	in.Define("(float-sign sign &optional magnitude)", "Return the float MAGNITUDE, or 1, with the sign of the float SIGN.\n  (float-sign -3.0) => -1.0",
		func(sign, magnitude Value) Value {
			s, format := mustFloat(sign)
			m, other := mustFloat(magnitude.Or(value.Single(1)))
			return max(format, other).box(math.Copysign(m, s))
		})
	in.Define("(scale-float float exponent)", "Return FLOAT times 2 to the power EXPONENT.\n  (scale-float 1.5 3) => 12.0",
		func(v, exponent Value) Value {
			f, format := mustFloat(v)
			return makeFloat(math.Ldexp(f, bitCount(exponent)), format, "scale-float", v, exponent)
		})
	in.Define("(decode-float float)", "Return the significand of FLOAT, from 0.5 up to 1, its exponent and its sign.",
		func(v Value) Value {
			f, format := mustFloat(v)
			significand, exponent := math.Frexp(math.Abs(f))
			return in.Values(format.box(significand), value.Fixnum(exponent), format.box(math.Copysign(1, f)))
		})
	in.Define("(integer-decode-float float)", "Return the significand, exponent and sign of FLOAT, all as integers.",
		func(v Value) Value {
			significand, exponent := decode(v)
			return in.Values(significand, value.Fixnum(exponent), value.Fixnum(int(math.Copysign(1, ToFloat64(v)))))
		})
}

// defineLimits defines the constants that describe a format, under each of its type names.
func (r rank) defineLimits(in *machine.Interp, greatest float64, typeNames ...string) {
	unit, leastNormal := math.Ldexp(1, 1-r.digits()), floatFormats[r].leastNormal
	for _, name := range typeNames {
		pair := func(degree, qualifier, doc string, f float64) {
			in.DefineConstant(degree+"-positive-"+qualifier+name, doc, r.box(f))
			in.DefineConstant(degree+"-negative-"+qualifier+name, doc, r.box(-f))
		}
		pair("most", "", "The float of this sign and format that is furthest from zero.", greatest)
		pair("least", "", "The float of this sign and format that is nearest to zero.", leastNormal*unit)
		pair("least", "normalized-", "The float of this sign and format that is nearest to zero and has full precision.", leastNormal)
		in.DefineConstant(name+"-epsilon", "The least float of this format that changes 1 when added to it.", r.box(unit/2*(1+unit)))
		in.DefineConstant(name+"-negative-epsilon", "The least float of this format that changes 1 when subtracted from it.", r.box(unit/4*(1+unit)))
	}
}

func (r rank) digits() int { return floatFormats[r].digits }

func mustFloat(v Value) (float64, rank) {
	format := rankOf(v)
	if !format.isFloat() {
		panic(value.TypeError(v, "float"))
	}
	return toFloat(v, format), format
}

// decode returns the integer and the power of 2 that a float's magnitude is stored as.
func decode(v Value) (significand Value, exponent int) {
	f, format := mustFloat(mustBeFinite(v))
	if f == 0 {
		return zero, 0
	}
	_, exponent = math.Frexp(max(math.Abs(f), floatFormats[format].leastNormal))
	exponent -= format.digits()
	return value.Fixnum(int(math.Ldexp(math.Abs(f), -exponent))), exponent
}

func rational(v Value) Value {
	if isRational(v) {
		return v
	}
	return value.FromRat(ToRat(v))
}

func rationalize(v Value) Value {
	if !realRank(v).isFloat() {
		return v
	}
	if sign(v) < 0 {
		return negate(rationalize(negate(v)))
	}
	exact := rational(v)
	if IsInteger(exact) {
		return exact
	}
	_, exponent := decode(v)
	halfGap := makeRatio(one, shift(one, 1-exponent))
	return simplestBetween(Subtract(exact, halfGap), Add(exact, halfGap))
}

// simplestBetween follows the continued fractions of two positive rationals until they part.
func simplestBetween(low, high Value) Value {
	whole, _ := upward.divide(low, one)
	if Compare(whole, high) < 0 {
		return whole
	}
	whole = Subtract(whole, one)
	return Add(whole, reciprocal(simplestBetween(reciprocal(Subtract(high, whole)), reciprocal(Subtract(low, whole)))))
}

// No operation on finite numbers gives an infinity. Programs get one from SB-EXT,
// as a cost above all others, and may compare it and do arithmetic with it.

// infiniteSign returns 1 or -1 for an infinity, and 0 for anything else.
func infiniteSign(v Value) int {
	if f, _ := exactFloat(v); math.IsInf(f, 0) {
		return int(math.Copysign(1, f))
	}
	return 0
}

// IsInfinite reports whether v is an infinity.
func IsInfinite(v Value) bool { return infiniteSign(v) != 0 }

func mustBeFinite(v Value) Value {
	if IsInfinite(v) {
		panic(value.Errorf("arithmetic-error", "an infinity has no exact value"))
	}
	return v
}
