package numbers

import (
	"math"
	"math/big"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installIntegers(in *machine.Interp) {
	in.DefineConstant("most-positive-fixnum", "The greatest integer that fits in a word. Larger ones work too, more slowly.", value.Fixnum(value.MaxFixnum))
	in.DefineConstant("most-negative-fixnum", "The least integer that fits in a word. Smaller ones work too, more slowly.", value.Fixnum(value.MinFixnum))

	in.Define("(gcd &rest integers)", "Return the greatest common divisor of INTEGERS.\n  (gcd 12 18) => 6", fold(in, zero, absInteger, gcd))
	in.Define("(lcm &rest integers)", "Return the least common multiple of INTEGERS.\n  (lcm 4 6) => 12", fold(in, one, absInteger, lcm))
	in.Define("(isqrt integer)", "Return the square root of INTEGER, rounded down.\n  (isqrt 26) => 5",
		func(n Value) Value { return isqrt(in, MustNatural(n)) })
}

func absInteger(v Value) Value { return absReal(mustInteger(v)) }

// MustNatural returns v, which must be an integer from 0 up, of any size.
func MustNatural(v Value) Value {
	if !IsInteger(v) || sign(v) < 0 {
		panic(value.TypeError(v, "unsigned-byte").Needs("an integer from 0 up"))
	}
	return v
}

func lcm(a, b Value) Value {
	common := gcd(a, b)
	if common == zero {
		return zero
	}
	return absReal(Multiply(exactQuotient(a, common), b))
}

// isqrt finds the root of the upper half of the bits, which one step of Newton's
// method then improves to the answer or one more.
func isqrt(in *machine.Interp, n Value) Value {
	var root Value
	if x, ok := n.AsFixnum(); ok {
		root = value.Fixnum(int(math.Sqrt(float64(x))))
	} else {
		quarter := (integerLength(n) - 1) / 4
		guess := shift(Add(isqrt(in, shift(n, -2*quarter)), one), quarter)
		in.StopIfCancelled()
		root = shift(Add(guess, value.FromBig(new(big.Int).Quo(ToBig(n), ToBig(guess)))), -1)
	}
	for Compare(Multiply(root, root), n) > 0 {
		root = Subtract(root, one)
	}
	return root
}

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
