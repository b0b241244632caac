package numbers

import (
	"math/big"
	"math/bits"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installBits(in *machine.Interp) {
	in.Define("(logand &rest integers)", "Return the bits that are set in all of INTEGERS.\n  (logand 12 10) => 8", fold(in, minusOne, mustInteger, logand))
	in.Define("(logior &rest integers)", "Return the bits that are set in any of INTEGERS.\n  (logior 12 10) => 14", fold(in, zero, mustInteger, logior))
	in.Define("(logxor &rest integers)", "Return the bits that are set in an odd number of INTEGERS.\n  (logxor 12 10) => 6", fold(in, zero, mustInteger, logxor))
	in.Define("(logeqv &rest integers)", "Return the bits that are clear in an even number of INTEGERS.\n  (logeqv 12 10) => -7", fold(in, minusOne, mustInteger, logeqv))
	in.Define("(lognot integer)", "Return INTEGER with every bit flipped.\n  (lognot 5) => -6", lognot)
	in.Define("(lognand a b)", "Return the bits that are clear in A or in B.", lognand)
	in.Define("(lognor a b)", "Return the bits that are clear in both A and B.", lognor)
	in.Define("(logandc1 a b)", "Return the bits that are clear in A and set in B.", logandc1)
	in.Define("(logandc2 a b)", "Return the bits that are set in A and clear in B.\n  (logandc2 7 2) => 5", logandc2)
	in.Define("(logorc1 a b)", "Return the bits that are clear in A or set in B.", logorc1)
	in.Define("(logorc2 a b)", "Return the bits that are set in A or clear in B.", logorc2)

	in.Define("(logtest a b)", "Return true if some bit is set in both A and B.\n  (logtest 4 6) => T",
		func(a, b Value) bool { return logand(a, b) != zero })
	in.Define("(logbitp index integer)", "Return true if bit INDEX of INTEGER is set. The lowest bit is number 0.\n  (logbitp 2 4) => T", logbitp)
	in.Define("(logcount integer)", "Return how many bits of INTEGER are set, or how many are clear if it is negative.\n  (logcount 7) => 3", logcount)
	in.Define("(integer-length integer)", "Return how many bits INTEGER needs, apart from its sign.\n  (integer-length 8) => 4",
		func(n Value) Value { return value.Fixnum(integerLength(n)) })
	in.Define("(ash integer count)", "Shift INTEGER left by COUNT bits, or right if COUNT is negative.\n  (ash 1 4) => 16\n  (ash 9 -1) => 4",
		func(n, count Value) Value { return shift(n, bitCount(count)) })

	for code, operation := range booleOperations {
		in.DefineConstant(operation.name, "An operation for BOOLE.", value.Fixnum(code))
	}
	in.Define("(boole operation a b)", "Combine the bits of A and B by OPERATION, a constant such as BOOLE-AND.\n  (boole boole-xor 12 10) => 6",
		func(operation, a, b Value) Value {
			code, ok := operation.AsFixnum()
			if !ok || code < 0 || code >= len(booleOperations) {
				panic(value.TypeError(operation, "(mod 16)").Needs("an operation such as BOOLE-AND"))
			}
			return booleOperations[code].apply(mustInteger(a), mustInteger(b))
		})
}

var booleOperations = [...]struct {
	name  string
	apply func(a, b Value) Value
}{
	{"boole-clr", func(_, _ Value) Value { return zero }},
	{"boole-set", func(_, _ Value) Value { return minusOne }},
	{"boole-1", func(a, _ Value) Value { return a }},
	{"boole-2", func(_, b Value) Value { return b }},
	{"boole-c1", func(a, _ Value) Value { return lognot(a) }},
	{"boole-c2", func(_, b Value) Value { return lognot(b) }},
	{"boole-and", logand}, {"boole-ior", logior}, {"boole-xor", logxor}, {"boole-eqv", logeqv},
	{"boole-nand", lognand}, {"boole-nor", lognor},
	{"boole-andc1", logandc1}, {"boole-andc2", logandc2}, {"boole-orc1", logorc1}, {"boole-orc2", logorc2},
}

func logand(a, b Value) Value {
	if x, y, ok := fixnums(a, b); ok {
		return value.Fixnum(x & y)
	}
	return value.FromBig(new(big.Int).And(ToBig(a), ToBig(b)))
}

func logior(a, b Value) Value {
	if x, y, ok := fixnums(a, b); ok {
		return value.Fixnum(x | y)
	}
	return value.FromBig(new(big.Int).Or(ToBig(a), ToBig(b)))
}

func logxor(a, b Value) Value {
	if x, y, ok := fixnums(a, b); ok {
		return value.Fixnum(x ^ y)
	}
	return value.FromBig(new(big.Int).Xor(ToBig(a), ToBig(b)))
}

func lognot(v Value) Value {
	if n, ok := v.AsFixnum(); ok {
		return value.Fixnum(^n)
	}
	return value.FromBig(new(big.Int).Not(ToBig(v)))
}

func logeqv(a, b Value) Value   { return lognot(logxor(a, b)) }
func lognand(a, b Value) Value  { return lognot(logand(a, b)) }
func lognor(a, b Value) Value   { return lognot(logior(a, b)) }
func logandc1(a, b Value) Value { return logand(lognot(a), b) }
func logandc2(a, b Value) Value { return logand(a, lognot(b)) }
func logorc1(a, b Value) Value  { return logior(lognot(a), b) }
func logorc2(a, b Value) Value  { return logior(a, lognot(b)) }

func logbitp(index, v Value) bool {
	if i, n, ok := fixnums(index, v); ok && i >= 0 {
		return n>>i&1 != 0
	}
	return ToBig(v).Bit(bitCount(MustNatural(index))) != 0
}

func logcount(v Value) Value {
	if n, ok := v.AsFixnum(); ok {
		return value.Fixnum(bits.OnesCount(uint(max(n, ^n))))
	}
	count := 0
	for _, word := range significantBits(v).Bits() {
		count += bits.OnesCount(uint(word))
	}
	return value.Fixnum(count)
}

func integerLength(v Value) int {
	if n, ok := v.AsFixnum(); ok {
		return bits.Len(uint(max(n, ^n)))
	}
	return significantBits(v).BitLen()
}

// significantBits returns the bits of an integer that differ from its sign.
func significantBits(v Value) *big.Int {
	n := ToBig(v)
	if n.Sign() < 0 {
		return new(big.Int).Not(n)
	}
	return n
}

// bitCount returns the integer that v must be. All counts far beyond the size
// limit act alike, so those are clamped.
func bitCount(v Value) int {
	const far = 2 * maxIntegerBits
	if n, ok := v.AsFixnum(); ok {
		return min(max(n, -far), far)
	}
	return ToBig(v).Sign() * far
}

// shift multiplies an integer by 2 to the power count, rounding down.
func shift(v Value, count int) Value {
	if n, ok := v.AsFixnum(); ok {
		if count <= 0 {
			return value.Fixnum(n >> -count)
		}
		if n<<count>>count == n {
			return value.Int(n << count)
		}
	}
	n := ToBig(v)
	if count <= 0 {
		return value.FromBig(new(big.Int).Rsh(n, uint(-count)))
	}
	checkSize(float64(n.BitLen() + count))
	return value.FromBig(new(big.Int).Lsh(n, uint(count)))
}
