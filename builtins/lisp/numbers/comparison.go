package numbers

import (
	"cmp"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// orderings is a set of the results that Compare can give.
type orderings uint8

const (
	less orderings = 1 << iota
	equal
	greater
)

func (o orderings) has(comparison int) bool { return o&(1<<(comparison+1)) != 0 }

func installComparison(in *machine.Interp) {
	in.Define("(< number &rest more)", "Return true if each number is less than the next.\n  (< 1 2 3) => T", chain(less))
	in.Define("(> number &rest more)", "Return true if each number is greater than the next.\n  (> 3 3) => NIL", chain(greater))
	in.Define("(<= number &rest more)", "Return true if no number is greater than the next.\n  (<= 0 4 4) => T", chain(less|equal))
	in.Define("(>= number &rest more)", "Return true if no number is less than the next.\n  (>= 3 3 1) => T", chain(greater|equal))
	in.Define("(= number &rest more)", "Return true if all the numbers have the same value, whatever their types. EQUAL compares other things.\n  (= 2 2.0) => T",
		func(args []Value) Value {
			numberRank(args[0])
			same := true
			for _, arg := range args[1:] {
				same = numEqual(args[0], arg) && same
			}
			return value.Bool(same)
		})
	in.Define("(/= number &rest more)", "Return true if no two of the numbers have the same value.\n  (/= 1 2 1) => NIL",
		func(args []Value) Value {
			numberRank(args[0])
			for i := 1; i < len(args); i++ {
				in.Poll()
				for _, earlier := range args[:i] {
					if numEqual(earlier, args[i]) {
						return value.Nil
					}
				}
			}
			return value.T
		})
	in.Define("(max number &rest more)", "Return the greatest of the numbers.\n  (max 3 7 5) => 7", extreme(+1))
	in.Define("(min number &rest more)", "Return the least of the numbers.\n  (min 3 7 5) => 3", extreme(-1))

	in.Define("(zerop number)", "Return true if NUMBER is zero.\n  (zerop 0.0) => T", isZero)
	in.Define("(plusp number)", "Return true if NUMBER is greater than zero.\n  (plusp 0) => NIL",
		func(n Value) bool { return sign(n) > 0 })
	in.Define("(minusp number)", "Return true if NUMBER is less than zero.\n  (minusp -2) => T",
		func(n Value) bool { return sign(n) < 0 })
	in.Define("(oddp integer)", "Return true if INTEGER is not divisible by two.\n  (oddp 7) => T", isOdd)
	in.Define("(evenp integer)", "Return true if INTEGER is divisible by two.\n  (evenp 7) => NIL",
		func(n Value) bool { return !isOdd(n) })

	in.Define("(numberp object)", "Return true if OBJECT is a number.\n  (numberp 'one) => NIL", Value.IsNumber)
	in.Define("(integerp object)", "Return true if OBJECT is an integer.\n  (integerp 2.0) => NIL", IsInteger)
	in.Define("(rationalp object)", "Return true if OBJECT is an integer or a ratio.", isRational)
	in.Define("(realp object)", "Return true if OBJECT is a rational or a float.", IsReal)
	in.Define("(floatp object)", "Return true if OBJECT is a floating-point number.\n  (floatp 2.0) => T",
		func(v Value) bool { return rankOf(v).isFloat() })
	in.Define("(complexp object)", "Return true if OBJECT is a complex number.",
		func(v Value) bool { return rankOf(v) == complexRank })
}

// chain returns the body of a function that compares each argument with the next.
func chain(allowed orderings) func([]Value) Value {
	return func(args []Value) Value {
		if len(args) == 1 {
			realRank(args[0])
		}
		holds := true
		for i := 1; i < len(args); i++ {
			holds = allowed.has(Compare(args[i-1], args[i])) && holds
		}
		return value.Bool(holds)
	}
}

// extreme returns the body of MAX or MIN. Of equal arguments, the first wins.
func extreme(direction int) func([]Value) Value {
	return func(args []Value) Value {
		best := args[0]
		if len(args) == 1 {
			realRank(best)
		}
		for _, arg := range args[1:] {
			if Compare(best, arg) == -direction {
				best = arg
			}
		}
		return best
	}
}

// Compare returns -1, 0 or 1 as the real a is less than, equal to or greater than
// the real b. It is exact, even between a float and a rational.
func Compare(a, b Value) int {
	if x, y, ok := fixnums(a, b); ok {
		return cmp.Compare(x, y)
	}
	if x, ok := exactFloat(a); ok {
		if y, ok := exactFloat(b); ok {
			return cmp.Compare(x, y)
		}
	}
	switch max(realRank(a), realRank(b)) {
	case bignumRank:
		return ToBig(a).Cmp(ToBig(b))
	case ratioRank:
		an, ad := fraction(a)
		bn, bd := fraction(b)
		if max(rankOf(an), rankOf(ad), rankOf(bn), rankOf(bd)) == fixnumRank {
			return Compare(Multiply(an, bd), Multiply(bn, ad))
		}
	}
	if x, y := infiniteSign(a), infiniteSign(b); x != y {
		return cmp.Compare(x, y)
	}
	return ToRat(a).Cmp(ToRat(b))
}

// exactFloat returns the value of a float, or of a fixnum that a float64 can hold.
func exactFloat(v Value) (float64, bool) {
	if f, ok := v.AsSingle(); ok {
		return float64(f), true
	}
	if n, ok := v.AsFixnum(); ok {
		return float64(n), magnitude(n) <= 1<<doubleDigits
	}
	return v.AsDouble()
}

// numEqual is Lisp's = on two numbers.
func numEqual(a, b Value) bool {
	if x, y, ok := fixnums(a, b); ok {
		return x == y
	}
	if max(numberRank(a), numberRank(b)) != complexRank {
		return Compare(a, b) == 0
	}
	ar, ai := parts(a)
	br, bi := parts(b)
	return Compare(ar, br) == 0 && Compare(ai, bi) == 0
}

func isZero(v Value) bool { return numEqual(v, zero) }

// sign returns -1, 0 or 1 for the real that v must be.
func sign(v Value) int {
	switch n := v.Object().(type) {
	case *value.Bignum:
		return n.Int.Sign()
	case *value.Ratio:
		return n.Rat.Sign()
	}
	return Compare(v, zero)
}

func isOdd(v Value) bool {
	if n, ok := v.AsFixnum(); ok {
		return n&1 != 0
	}
	return ToBig(v).Bit(0) != 0
}
