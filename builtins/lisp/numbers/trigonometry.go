package numbers

import (
	"math"
	"math/cmplx"

	"gridlisp/builtins/lisp/internal/precise"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// elementary is a function of one number whose results are floats.
type elementary struct {
	name    string
	quick   func(float64) float64 // good enough for single floats; NaN where the result is complex
	precise func(float64) float64 // for double floats, if quick will not do
	complex func(complex128) complex128
}

func (e elementary) of(v Value) Value {
	if x, ok := v.AsSingle(); ok {
		if y := float32(e.quick(float64(x))); y-y == 0 { // finite
			return value.Single(y)
		}
	}
	format := formatOf(v)
	if IsReal(v) {
		function := e.quick
		if format == doubleRank && e.precise != nil {
			function = e.precise
		}
		if f := function(ToFloat64(v)); !math.IsNaN(f) {
			return makeFloat(f, format, e.name, v, value.Missing)
		}
	}
	return makeComplex(e.complex(toComplex(v, doubleRank)), format, e.name, v, value.Missing)
}

// makeComplex is makeFloat for complex results.
func makeComplex(z complex128, format rank, operation string, a, b Value) Value {
	return fromParts(makeFloat(real(z), format, operation, a, b), makeFloat(imag(z), format, operation, a, b))
}

func installTrigonometry(in *machine.Interp) {
	in.Define("(sin radians)", "Return the sine of RADIANS.\n  (sin 0) => 0.0", sin)
	in.Define("(cos radians)", "Return the cosine of RADIANS.\n  (cos pi) => -1.0d0", cos)
	in.Define("(tan radians)", "Return the tangent of RADIANS.", elementary{"tan", math.Tan, precise.Tan, cmplx.Tan}.of)
	in.Define("(cis radians)", "Return the complex number on the unit circle at the angle RADIANS.", cis)
	in.Define("(asin number)", "Return the angle whose sine is NUMBER, in radians.", belowCut(elementary{"asin", math.Asin, precise.Asin, complexAsin}))
	in.Define("(acos number)", "Return the angle whose cosine is NUMBER, in radians.", belowCut(elementary{"acos", precise.Acos, nil, complexAcos}))
	in.Define("(atan y &optional x)", "Return the angle whose tangent is Y, or the direction of the point (X, Y), in radians.\n  (atan 1 0) => 1.5707964",
		func(y, x Value) Value {
			if x.IsMissing() {
				return elementary{"atan", math.Atan, precise.Atan, complexAtan}.of(y)
			}
			return angle(y, x)
		})

	in.Define("(sinh number)", "Return the hyperbolic sine of NUMBER.", elementary{"sinh", math.Sinh, precise.Sinh, cmplx.Sinh}.of)
	in.Define("(cosh number)", "Return the hyperbolic cosine of NUMBER.", elementary{"cosh", math.Cosh, precise.Cosh, cmplx.Cosh}.of)
	in.Define("(tanh number)", "Return the hyperbolic tangent of NUMBER.", elementary{"tanh", math.Tanh, precise.Tanh, complexTanh}.of)
	in.Define("(asinh number)", "Return the number whose hyperbolic sine is NUMBER.", elementary{"asinh", math.Asinh, nil, complexAsinh}.of)
	in.Define("(acosh number)", "Return the number whose hyperbolic cosine is NUMBER.", elementary{"acosh", math.Acosh, nil, complexAcosh}.of)
	in.Define("(atanh number)", "Return the number whose hyperbolic tangent is NUMBER.",
		func(n Value) Value {
			if numEqual(n, one) || numEqual(n, minusOne) {
				panic(arithmeticError("division-by-zero", "atanh", []Value{n}, "no number has the hyperbolic tangent %v", n))
			}
			return elementary{"atanh", math.Atanh, nil, complexAtanh}.of(n)
		})
}

func sin(n Value) Value { return elementary{"sin", math.Sin, precise.Sin, cmplx.Sin}.of(n) }
func cos(n Value) Value { return elementary{"cos", math.Cos, precise.Cos, cmplx.Cos}.of(n) }

func cis(radians Value) Value {
	realRank(radians)
	return fromParts(cos(radians), sin(radians))
}

// belowCut approaches the reals above 1, where ASIN and ACOS jump, from below, as the standard says.
func belowCut(e elementary) func(Value) Value {
	return func(n Value) Value {
		if IsReal(n) && Compare(n, one) > 0 {
			n = fromParts(n, value.Single(float32(math.Copysign(0, -1))))
		}
		return e.of(n)
	}
}
