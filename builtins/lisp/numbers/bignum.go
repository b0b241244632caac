package numbers

import (
	"math/big"

	"gridlisp/interp/value"
)

// combineIntegers adds, subtracts or multiplies two integers.
//
// Most bignums are only a few words long, as when a program makes its own hash codes,
// and allocation is then most of their cost. So a fixnum operand stays on the stack,
// and a short result is one allocation.
func combineIntegers(operator byte, a, b Value) Value {
	x, y := big.NewInt(int64(a.KnownFixnum())), big.NewInt(int64(b.KnownFixnum()))
	if !a.IsFixnum() {
		x = ToBig(a)
	}
	if !b.IsFixnum() {
		y = ToBig(b)
	}
	result := &struct {
		value.Bignum
		big   big.Int
		words [9]big.Word
	}{}
	z := result.big.SetBits(result.words[:0])
	switch operator {
	case '+':
		z.Add(x, y)
	case '-':
		z.Sub(x, y)
	default:
		checkSize(float64(x.BitLen() + y.BitLen() - 1))
		z.Mul(x, y)
	}
	if z.IsInt64() && value.FitsFixnum(int(z.Int64())) {
		return value.Fixnum(int(z.Int64()))
	}
	checkSize(float64(z.BitLen()))
	result.Int = z
	return value.Of(&result.Bignum)
}
