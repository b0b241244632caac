package numbers

import (
	"math"
	"math/big"
	"math/cmplx"

	"gridlisp/builtins/lisp/internal/precise"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installPowers(in *machine.Interp) {
	in.Define("(expt base power)", "Return BASE raised to POWER, exactly if BASE is rational and POWER is an integer.\n  (expt 2 10) => 1024\n  (expt 2 -1) => 1/2",
		func(base, power Value) Value { return Expt(in, base, power) })
	in.Define("(sqrt number)", "Return the square root of NUMBER as a float. ISQRT gives an integer.\n  (sqrt 16) => 4.0\n  (sqrt -4) => #C(0.0 2.0)", sqrt)
	in.Define("(exp power)", "Return e raised to POWER.\n  (exp 1) => 2.7182817", exp)
	in.Define("(log number &optional base)", "Return the logarithm of NUMBER to BASE, or else to the base e.\n  (log 8 2) => 3.0",
		func(n, base Value) Value {
			if base.IsMissing() {
				return log(n)
			}
			return logToBase(n, base)
		})
}

// Expt raises one number to the power of another.
func Expt(in *machine.Interp, base, power Value) Value {
	if _, n, ok := fixnums(base, power); ok && n >= 0 {
		return integerPower(in, base, power)
	}
	format := max(formatOf(base), formatOf(power))
	switch {
	case isZero(power):
		if isZero(base) && rankOf(power).isFloat() {
			panic(arithmeticError("arithmetic-error", "expt", []Value{base, power}, "%v to the power %v is not defined", base, power))
		}
		return Add(one, Multiply(base, power))
	case IsInteger(power) && !rankOf(base).isFloat():
		return integerPower(in, base, power)
	case IsReal(base) && IsReal(power):
		return realPower(base, power, format)
	}
	if re, _ := parts(power); isZero(base) && sign(re) > 0 {
		return Multiply(base, power)
	}
	if format == doubleRank {
		base = Multiply(base, value.Double(1))
	}
	return exp(Multiply(power, log(base)))
}

func integerPower(in *machine.Interp, base, power Value) Value {
	if sign(power) < 0 {
		return reciprocal(integerPower(in, base, negate(power)))
	}
	if rankOf(base) == ratioRank {
		n, d := fraction(base)
		return makeRatio(integerPower(in, n, power), integerPower(in, d, power))
	}
	if base == two {
		return shift(one, bitCount(power))
	}
	if IsInteger(base) && integerLength(base)*bitCount(power) > maxIntegerBits {
		checkSize(log2(absReal(base)) * float64(bitCount(power)))
	}
	result := one
	for bit, length := 0, integerLength(power); bit < length; bit++ {
		if rankOf(base) != fixnumRank {
			in.StopIfCancelled()
		}
		if bit > 0 {
			base = Multiply(base, base)
		}
		if logbitp(value.Fixnum(bit), power) {
			result = Multiply(base, result)
		}
	}
	return result
}

func realPower(base, power Value, format rank) Value {
	x, y := ToFloat64(base), ToFloat64(power)
	if x == 0 && y < 0 {
		panic(divisionByZero("expt", one, base))
	}
	pow := math.Pow
	if format == doubleRank {
		pow = precise.Pow
	}
	size := pow(math.Abs(x), y)
	if x < 0 && y != math.Trunc(y) {
		return makeComplex(complex(size*precise.Cos(y*math.Pi), size*precise.Sin(y*math.Pi)), format, "expt", base, power)
	}
	if math.Signbit(x) && math.Abs(math.Mod(y, 2)) == 1 {
		size = math.Copysign(size, x)
	}
	return makeFloat(size, format, "expt", base, power)
}

func sqrt(n Value) Value {
	if x, ok := n.AsSingle(); ok && 0 < x && x <= math.MaxFloat32 {
		return value.Single(float32(math.Sqrt(float64(x))))
	}
	return elementary{name: "sqrt", quick: math.Sqrt, complex: cmplx.Sqrt}.of(n)
}

func exp(n Value) Value {
	if numberRank(n) == complexRank {
		re, im := parts(n)
		return Multiply(exp(re), cis(im))
	}
	return elementary{name: "exp", quick: math.Exp, precise: precise.Exp}.of(n)
}

func log(n Value) Value {
	switch {
	case isZero(n):
		panic(arithmeticError("division-by-zero", "log", []Value{n}, "zero has no logarithm"))
	case IsReal(n) && sign(n) < 0:
		return fromParts(log(negate(n)), formatOf(n).box(math.Pi))
	case rankOf(n) == bignumRank, rankOf(n) == ratioRank:
		return singleRank.box(log2(n) * math.Ln2)
	}
	return elementary{name: "log", quick: math.Log, precise: precise.Log, complex: complexLog}.of(n)
}

func complexLog(z complex128) complex128 {
	return complex(precise.Log(precise.Hypot(real(z), imag(z))), precise.Atan2(imag(z), real(z)))
}

func logToBase(n, base Value) Value {
	format := max(formatOf(n), formatOf(base))
	switch {
	case isZero(base):
		return format.box(0)
	case !IsReal(n) || !IsReal(base) || sign(n) <= 0 || sign(base) < 0:
	case format == doubleRank && (IsInteger(n) || IsInteger(base)):
		return divide(format.box(log2(n)), format.box(log2(base)))
	}
	return divide(log(n), log(base))
}

// log2 returns the binary logarithm of a positive real, which may lie beyond the range of floats.
func log2(v Value) float64 {
	if rankOf(v).isFloat() || rankOf(v) == fixnumRank {
		return precise.Log(ToFloat64(v)) / math.Ln2
	}
	scaled := new(big.Float).SetPrec(64).SetRat(ToRat(v))
	exponent := 0
	if f, _ := scaled.Float64(); f < floatFormats[doubleRank].leastNormal || f > math.MaxFloat64 {
		exponent = scaled.MantExp(scaled)
	}
	f, _ := scaled.Float64()
	return float64(exponent) + precise.Log(f)/math.Ln2
}
