package numbers

import (
	"math/big"

	"gridlisp/interp/value"
)

// Ratios are computed from their parts, cancelling early as in Knuth's section
// 4.5.1. Small ones then stay in fixnums, and large ones need only small GCDs.

// makeRatio returns n/d for integers with no common factor; d is not zero.
func makeRatio(n, d Value) Value {
	if sign(d) < 0 {
		n, d = negate(n), negate(d)
	}
	if d == one || n == zero {
		return n
	}
	r := new(big.Rat).SetInt(ToBig(n))
	r.Denom().Set(ToBig(d))
	return value.FromRat(r)
}

// addRatios adds or subtracts, as the operation does to integers.
func addRatios(a, b Value, operation func(a, b Value) Value) Value {
	an, ad := fraction(a)
	bn, bd := fraction(b)
	shared := gcd(ad, bd)
	ad = exactQuotient(ad, shared)
	n := operation(Multiply(an, exactQuotient(bd, shared)), Multiply(bn, ad))
	common := gcd(n, shared)
	return makeRatio(exactQuotient(n, common), Multiply(ad, exactQuotient(bd, common)))
}

func multiplyRatios(a, b Value) Value {
	an, ad := fraction(a)
	bn, bd := fraction(b)
	return multiplyFractions(an, ad, bn, bd)
}

func divideRationals(a, b Value) Value {
	if IsInteger(a) && IsInteger(b) {
		return makeRatio(cancel(a, b))
	}
	an, ad := fraction(a)
	bn, bd := fraction(b)
	return multiplyFractions(an, ad, bd, bn)
}

func multiplyFractions(an, ad, bn, bd Value) Value {
	an, bd = cancel(an, bd)
	bn, ad = cancel(bn, ad)
	return makeRatio(Multiply(an, bn), Multiply(ad, bd))
}

// cancel divides two integers, not both zero, by their greatest common divisor.
func cancel(a, b Value) (Value, Value) {
	common := gcd(a, b)
	return exactQuotient(a, common), exactQuotient(b, common)
}

// exactQuotient divides an integer by one of its positive factors.
func exactQuotient(n, factor Value) Value {
	if factor == one {
		return n
	}
	if x, y, ok := fixnums(n, factor); ok {
		return value.Fixnum(x / y)
	}
	return value.FromBig(new(big.Int).Quo(ToBig(n), ToBig(factor)))
}

func gcd(a, b Value) Value {
	if x, y, ok := fixnums(a, b); ok {
		for y != 0 {
			x, y = y, x%y
		}
		return value.Int(max(x, -x))
	}
	x, y := ToBig(a), ToBig(b)
	if a == one || b == one {
		return one
	}
	if x.CmpAbs(y) < 0 {
		x, y = y, x
	}
	if y.BitLen() > maxGCDBits {
		// One step of Euclid's settles an exact division, however large.
		if x, y = y, new(big.Int).Rem(x, y); y.BitLen() > maxGCDBits {
			panic(arithmeticError("arithmetic-error", "gcd", nil,
				"the numbers are too large to search for a common factor: one of them must fit in %d bits", maxGCDBits))
		}
	}
	return value.FromBig(new(big.Int).GCD(nil, nil, x, y))
}
