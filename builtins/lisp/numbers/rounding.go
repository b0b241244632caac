package numbers

import (
	"math"
	"math/big"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// rounding is a way to make a whole number of a quotient.
type rounding uint8

const (
	towardZero rounding = iota
	downward
	upward
	toNearest
)

func installRounding(in *machine.Interp) {
	whole := func(mode rounding) func(n, divisor Value) Value {
		return func(n, divisor Value) Value { return in.Values(mode.divide(n, divisor.Or(one))) }
	}
	in.Define("(floor number &optional divisor)", "Divide NUMBER by DIVISOR and round down. Return that integer and the remainder.\n  (floor 7 2) => 3\n  (floor -2.5) => -3", whole(downward))
	in.Define("(ceiling number &optional divisor)", "Divide NUMBER by DIVISOR and round up. Return that integer and the remainder.\n  (ceiling 7 2) => 4", whole(upward))
	in.Define("(truncate number &optional divisor)", "Divide NUMBER by DIVISOR and drop the fraction. Return that integer and the remainder.\n  (truncate -7 2) => -3", whole(towardZero))
	in.Define("(round number &optional divisor)", "Divide NUMBER by DIVISOR and round to the nearest integer, the even one in a tie. Return it and the remainder.\n  (round 2.6) => 3\n  (round 2.5) => 2", whole(toNearest))

	floating := func(mode rounding) func(n, divisor Value) Value {
		return func(n, divisor Value) Value { return in.Values(mode.divideToFloat(n, divisor.Or(one))) }
	}
	in.Define("(ffloor number &optional divisor)", "Like FLOOR, but return the quotient as a float.\n  (ffloor 2.5) => 2.0", floating(downward))
	in.Define("(fceiling number &optional divisor)", "Like CEILING, but return the quotient as a float.\n  (fceiling 2.5) => 3.0", floating(upward))
	in.Define("(ftruncate number &optional divisor)", "Like TRUNCATE, but return the quotient as a float.\n  (ftruncate -2.5) => -2.0", floating(towardZero))
	in.Define("(fround number &optional divisor)", "Like ROUND, but return the quotient as a float.\n  (fround 2.6) => 3.0", floating(toNearest))

	in.Define("(mod number divisor)", "Return the remainder that FLOOR leaves. It has the sign of DIVISOR.\n  (mod 13 5) => 3\n  (mod -1 5) => 4", downward.remainder)
	in.Define("(rem number divisor)", "Return the remainder that TRUNCATE leaves. It has the sign of NUMBER.\n  (rem -1 5) => -1", towardZero.remainder)
}

func (mode rounding) remainder(n, divisor Value) Value {
	_, remainder := mode.divide(n, divisor)
	return remainder
}

// divide returns a rounded quotient of two reals, and what is left over.
func (mode rounding) divide(n, divisor Value) (quotient, remainder Value) {
	if x, y, ok := fixnums(n, divisor); ok && y != 0 && mode != toNearest {
		q, r := x/y, x%y
		if r != 0 && mode == downward && x^y < 0 {
			q, r = q-1, r+y
		} else if r != 0 && mode == upward && x^y >= 0 {
			q, r = q+1, r-y
		}
		return value.Int(q), value.Fixnum(r)
	}
	quotient, remainder = truncate(n, divisor)
	if isZero(remainder) {
		return quotient, remainder
	}
	if mode == toNearest {
		// A float's remainder may have either sign, since its quotient was rounded.
		n = remainder
	}
	negative := sign(n) != sign(divisor)
	switch {
	case mode == towardZero, mode == toNearest && isNearest(quotient, remainder, divisor):
	case negative && mode != upward:
		return Subtract(quotient, one), Add(remainder, divisor)
	case !negative && mode != downward:
		return Add(quotient, one), Subtract(remainder, divisor)
	}
	return quotient, remainder
}

// isNearest reports whether a truncated quotient is also the rounded one.
func isNearest(quotient, remainder, divisor Value) bool {
	var excess int
	if r, d, ok := fixnums(remainder, divisor); ok {
		excess = int(2*magnitude(r) - magnitude(d))
	} else {
		excess = Compare(absReal(remainder), divide(absReal(divisor), two))
	}
	return excess < 0 || excess == 0 && !isOdd(quotient)
}

func truncate(n, divisor Value) (quotient, remainder Value) {
	r := max(realRank(n), realRank(divisor))
	if r.isFloat() {
		quotient = floatToInteger(ToFloat64(mustBeFinite(divide(n, divisor))))
		return quotient, Subtract(n, Multiply(asFloat(quotient, r), divisor))
	}
	if divisor == zero {
		panic(divisionByZero("truncate", n, divisor))
	}
	if x, y, ok := fixnums(n, divisor); ok {
		return value.Int(x / y), value.Fixnum(x % y)
	}
	if r == ratioRank {
		nn, nd := fraction(n)
		dn, dd := fraction(divisor)
		quotient, _ = truncate(Multiply(nn, dd), Multiply(nd, dn))
		return quotient, Subtract(n, Multiply(quotient, divisor))
	}
	q, rem := new(big.Int).QuoRem(ToBig(n), ToBig(divisor), new(big.Int))
	return value.FromBig(q), value.FromBig(rem)
}

// floatToInteger drops the fraction of f.
func floatToInteger(f float64) Value {
	if math.Abs(f) < value.MaxFixnum {
		return value.Int(int(f))
	}
	n, _ := big.NewFloat(f).Int(nil)
	return value.FromBig(n)
}

func (mode rounding) divideToFloat(n, divisor Value) (quotient, remainder Value) {
	quotient, remainder = mode.divide(n, divisor)
	format := max(rankOf(remainder), singleRank)
	if quotient == zero && mode != toNearest && rankOf(remainder).isFloat() {
		return format.box(math.Copysign(0, ToFloat64(divide(n, divisor)))), remainder
	}
	return asFloat(quotient, format), remainder
}
