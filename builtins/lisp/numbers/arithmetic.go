package numbers

import (
	"math"
	"math/bits"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installArithmetic(in *machine.Interp) {
	in.Define("(+ &rest numbers)", "Return the sum of NUMBERS.\n  (+ 1 2 3) => 6",
		fold(in, zero, mustNumber, Add))
	in.Define("(* &rest numbers)", "Return the product of NUMBERS.\n  (* 2 3 4) => 24",
		fold(in, one, mustNumber, Multiply))
	in.Define("(- number &rest more)", "Subtract MORE from NUMBER, or negate NUMBER if it is alone.\n  (- 10 3 2) => 5\n  (- 4) => -4",
		fold(in, zero, negate, Subtract))
	in.Define("(/ number &rest more)", "Divide NUMBER by MORE, or return its reciprocal if it is alone. Dividing integers gives an exact ratio; FLOOR gives a whole number.\n  (/ 12 4) => 3\n  (/ 1 3) => 1/3\n  (/ 1.0 4) => 0.25",
		fold(in, one, reciprocal, divide))
	in.Define("(1+ number)", "Return NUMBER plus one.\n  (1+ 4) => 5",
		func(n Value) Value { return Add(n, one) })
	in.Define("(1- number)", "Return NUMBER minus one.\n  (1- 4) => 3",
		func(n Value) Value { return Subtract(n, one) })
	in.Define("(%infinity prototype)", "", func(prototype Value) Value { return rankOf(prototype).box(math.Inf(1)) })
}

// fold returns the body of a function that combines any number of arguments from
// left to right. It gives identity for none, and what alone makes of a single one.
func fold(in *machine.Interp, identity Value, alone func(Value) Value, combine func(a, b Value) Value) func([]Value) Value {
	return func(args []Value) Value {
		switch len(args) {
		case 0:
			return identity
		case 1:
			return alone(args[0])
		}
		result := combine(args[0], args[1])
		for _, arg := range args[2:] {
			in.Poll()
			result = combine(result, arg)
		}
		return result
	}
}

// Add returns the sum of two numbers.
func Add(a, b Value) Value {
	if x, y, ok := fixnums(a, b); ok {
		return value.Int(x + y)
	}
	switch r := max(numberRank(a), numberRank(b)); r {
	case singleRank, doubleRank:
		return makeFloat(toFloat(a, r)+toFloat(b, r), r, "+", a, b)
	case bignumRank:
		return combineIntegers('+', a, b)
	case ratioRank:
		return addRatios(a, b, Add)
	}
	return partwise(a, b, Add)
}

// Subtract returns a minus b.
func Subtract(a, b Value) Value {
	if x, y, ok := fixnums(a, b); ok {
		return value.Int(x - y)
	}
	switch r := max(numberRank(a), numberRank(b)); r {
	case singleRank, doubleRank:
		return makeFloat(toFloat(a, r)-toFloat(b, r), r, "-", a, b)
	case bignumRank:
		return combineIntegers('-', a, b)
	case ratioRank:
		return addRatios(a, b, Subtract)
	}
	return partwise(a, b, Subtract)
}

// Multiply returns the product of two numbers.
func Multiply(a, b Value) Value {
	if x, y, ok := fixnums(a, b); ok {
		if high, low := bits.Mul64(magnitude(x), magnitude(y)); high == 0 && low <= math.MaxInt64 {
			return value.Int(x * y)
		}
	}
	switch r := max(numberRank(a), numberRank(b)); r {
	case singleRank, doubleRank:
		return makeFloat(toFloat(a, r)*toFloat(b, r), r, "*", a, b)
	case fixnumRank, bignumRank:
		return combineIntegers('*', a, b)
	case ratioRank:
		return multiplyRatios(a, b)
	}
	return multiplyComplex(a, b)
}

// divide returns a divided by b, exactly if both are rational.
func divide(a, b Value) Value {
	switch r := max(numberRank(a), numberRank(b)); r {
	case singleRank, doubleRank:
		x, y := toFloat(a, r), toFloat(b, r)
		if y == 0 && x != 0 {
			panic(divisionByZero("/", a, b))
		}
		return makeFloat(x/y, r, "/", a, b)
	case complexRank:
		return divideComplex(a, b)
	}
	if b == zero {
		panic(divisionByZero("/", a, b))
	}
	return divideRationals(a, b)
}

func reciprocal(v Value) Value { return divide(one, v) }

// negate differs from subtracting from 0 in the sign of a float zero.
func negate(v Value) Value {
	switch r := numberRank(v); r {
	case singleRank, doubleRank:
		return r.box(-toFloat(v, r))
	case complexRank:
		re, im := parts(v)
		return fromParts(negate(re), negate(im))
	}
	return Subtract(zero, v)
}

func magnitude(n int) uint64 { return uint64(max(n, -n)) }

func partwise(a, b Value, operation func(a, b Value) Value) Value {
	ar, ai := parts(a)
	br, bi := parts(b)
	return fromParts(operation(ar, br), operation(ai, bi))
}

func multiplyComplex(a, b Value) Value {
	if IsReal(a) {
		a, b = b, a
	}
	ar, ai := parts(a)
	if IsReal(b) {
		return fromParts(Multiply(ar, b), Multiply(ai, b))
	}
	br, bi := parts(b)
	return fromParts(Subtract(Multiply(ar, br), Multiply(ai, bi)), Add(Multiply(ar, bi), Multiply(ai, br)))
}

// divideComplex uses Smith's method, which scales by the larger part of b so that
// floats do not overflow on the way.
func divideComplex(a, b Value) Value {
	ar, ai := parts(a)
	if IsReal(b) {
		return fromParts(divide(ar, b), divide(ai, b))
	}
	br, bi := parts(b)
	if Compare(absReal(br), absReal(bi)) > 0 {
		r := divide(bi, br)
		scale := Multiply(br, Add(one, Multiply(r, r)))
		return fromParts(divide(Add(ar, Multiply(ai, r)), scale), divide(Subtract(ai, Multiply(ar, r)), scale))
	}
	r := divide(br, bi)
	scale := Multiply(bi, Add(one, Multiply(r, r)))
	return fromParts(divide(Add(Multiply(ar, r), ai), scale), divide(Subtract(Multiply(ai, r), ar), scale))
}

func absReal(v Value) Value {
	if r := realRank(v); r.isFloat() {
		return r.box(math.Abs(toFloat(v, r)))
	}
	if sign(v) < 0 {
		return negate(v)
	}
	return v
}
