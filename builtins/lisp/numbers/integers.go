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

	in.Define("(gcd &rest integers)", "Return the greatest common divisor of INTEGERS.\n  (gcd 12 18) => 6", foldFrom(in, zero, gcd))
	in.Define("(lcm &rest integers)", "Return the least common multiple of INTEGERS.\n  (lcm 4 6) => 12", foldFrom(in, one, lcm))
	in.Define("(isqrt integer)", "Return the square root of INTEGER, rounded down.\n  (isqrt 26) => 5",
		func(n Value) Value { return isqrt(in, MustNatural(n)) })
}

// foldFrom returns the body of a function that combines each argument with the result so far.
func foldFrom(in *machine.Interp, initial Value, combine func(a, b Value) Value) func([]Value) Value {
	return func(args []Value) Value {
		result := initial
		for _, arg := range args {
			in.Poll()
			result = combine(result, arg)
		}
		return result
	}
}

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
