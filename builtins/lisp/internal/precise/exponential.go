package precise

import "math"

// Beyond these powers of e lie overflow and underflow.
const greatestPower, leastPower = 710, -746

// exp returns e^x as a fraction near 1 and a power of 2.
func exp(x wide) (fraction wide, twos int) {
	k := math.Round(x.high / math.Ln2)
	return series(one, x.minus(ln2.times(widen(k))), func(n int) int { return n }), int(k)
}

func roundedExp(x wide) float64 {
	fraction, twos := exp(x)
	return math.Ldexp(fraction.high, twos)
}

// log corrects Go's logarithm by one step of Newton's method.
func log(x float64) wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = 2*fraction, twos-1
	}
	guess := widen(math.Log(fraction))
	inverse, scale := exp(guess.negated())
	correction := inverse.times(widen(math.Ldexp(fraction, scale))).minus(one)
	return guess.plus(correction).plus(ln2.times(widen(float64(twos))))
}

// Exp returns e to the power x.
func Exp(x float64) float64 { return roundedExp(widen(min(max(x, leastPower), greatestPower))) }

// Log returns the natural logarithm of x, which must be positive.
func Log(x float64) float64 { return log(x).high }

// Pow returns x to the power y; x must not be negative.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return x * x
	case x == 0 || x == 1:
		return math.Pow(x, y)
	}
	logarithm := log(x)
	if rough := logarithm.high * y; rough < leastPower || rough > greatestPower {
		return Exp(rough)
	}
	return roundedExp(logarithm.times(widen(y)))
}

// Hypot returns the distance of the point (x, y) from the origin.
func Hypot(x, y float64) float64 {
	x, y, twos := scaleDown(x, y)
	return math.Ldexp(product(x, x).plus(product(y, y)).sqrt().high, twos)
}

// scaleDown divides x and y by the power of 2 that brings the larger near 1.
func scaleDown(x, y float64) (float64, float64, int) {
	_, twos := math.Frexp(max(math.Abs(x), math.Abs(y)))
	return math.Ldexp(x, -twos), math.Ldexp(y, -twos), twos
}

// hyperbolic returns sinh x and cosh x, each divided by 2 to the power twos.
func hyperbolic(x float64) (sinh, cosh wide, twos int) {
	rising, twos := exp(widen(min(math.Abs(x), greatestPower+1)))
	falling := widen(math.Ldexp(1, -2*twos)).over(rising)
	return rising.minus(falling), rising.plus(falling), twos - 1
}

// negligible is the size below which sin x, tan x, sinh x and their like round to x.
const negligible = 0x1p-27

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	if math.Abs(x) < negligible {
		return x
	}
	sinh, _, twos := hyperbolic(x)
	return math.Copysign(math.Ldexp(sinh.high, twos), x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	_, cosh, twos := hyperbolic(x)
	return math.Ldexp(cosh.high, twos)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	if math.Abs(x) < negligible {
		return x
	}
	sinh, cosh, _ := hyperbolic(x)
	return math.Copysign(sinh.over(cosh).high, x)
}
