package precise

import "math"

// halfPiTail is what π/2 has beyond halfPi.
const halfPiTail = -1.4973849048591698e-33

// sincos subtracts quarter turns from x, and sums the two Taylor series. It leaves
// to Go the angles that are too small to need that, or too large for our digits of π.
func sincos(x float64) (sin, cos wide) {
	if size := math.Abs(x); size < negligible || size > 0x1p45 {
		return widen(math.Sin(x)), widen(math.Cos(x))
	}
	turns := math.Round(x / halfPi.high)
	r := widen(x).minus(product(turns, halfPi.high)).minus(product(turns, halfPi.low)).minus(widen(turns * halfPiTail))
	step := r.times(r).negated()
	sin = series(r, step, func(n int) int { return 2 * n * (2*n + 1) })
	cos = series(one, step, func(n int) int { return 2 * n * (2*n - 1) })
	for range int(turns) & 3 {
		sin, cos = cos, sin.negated()
	}
	return sin, cos
}

// Sin returns the sine of x.
func Sin(x float64) float64 {
	sin, _ := sincos(x)
	return sin.high
}

// Cos returns the cosine of x.
func Cos(x float64) float64 {
	_, cos := sincos(x)
	return cos.high
}

// Tan returns the tangent of x.
func Tan(x float64) float64 {
	if math.Abs(x) < negligible {
		return x
	}
	sin, cos := sincos(x)
	return sin.over(cos).high
}

// direction corrects Go's angle of a point by the angle that is left after turning the point back.
func direction(y, x wide) float64 {
	guess := math.Atan2(y.high, x.high)
	if y.high == 0 {
		return guess
	}
	sin, cos := sincos(guess)
	return guess + y.times(cos).minus(x.times(sin)).high/(x.high*cos.high+y.high*sin.high)
}

// Atan2 returns the direction of the point (x, y).
func Atan2(y, x float64) float64 {
	x, y, _ = scaleDown(x, y)
	return direction(widen(y), widen(x))
}

// Atan returns the angle whose tangent is x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the angle whose sine is x, or NaN if there is none.
func Asin(x float64) float64 { return direction(widen(x), otherLeg(x)) }

// Acos returns the angle whose cosine is x, or NaN if there is none.
func Acos(x float64) float64 { return direction(otherLeg(x), widen(x)) }

// otherLeg completes a right triangle whose hypotenuse is 1.
func otherLeg(x float64) wide { return one.minus(product(x, x)).sqrt() }
