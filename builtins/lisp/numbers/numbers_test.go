package numbers

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// integers lie near powers of two, where representations change.
var integers = rapid.Custom(func(t *rapid.T) Value {
	n := big.NewInt(rapid.Int64Range(-3, 3).Draw(t, "multiple"))
	n.Lsh(n, rapid.SampledFrom([]uint{0, 5, 31, 32, 53, 61, 62, 63, 64, 130}).Draw(t, "twos"))
	return value.FromBig(n.Add(n, big.NewInt(rapid.Int64Range(-40, 40).Draw(t, "offset"))))
})

var rationals = rapid.Custom(func(t *rapid.T) Value {
	denominator := rapid.OneOf(rapid.Just(one), integers.Filter(nonzero)).Draw(t, "denominator")
	return value.FromRat(new(big.Rat).SetFrac(ToBig(integers.Draw(t, "numerator")), ToBig(denominator)))
})

func nonzero(v Value) bool { return v != zero }

func expect(t *rapid.T, what string, got, want Value) {
	if !value.Eql(got, want) {
		t.Fatalf("%s gave %v, want %v", what, ToRat(got), ToRat(want))
	}
}

func TestRationalArithmeticIsExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rationals.Draw(t, "a"), rationals.Filter(nonzero).Draw(t, "b")
		x, y := ToRat(a), ToRat(b)
		expect(t, "+", Add(a, b), value.FromRat(new(big.Rat).Add(x, y)))
		expect(t, "-", Subtract(a, b), value.FromRat(new(big.Rat).Sub(x, y)))
		expect(t, "*", Multiply(a, b), value.FromRat(new(big.Rat).Mul(x, y)))
		expect(t, "/", divide(a, b), value.FromRat(new(big.Rat).Quo(x, y)))
		expect(t, "comparing", value.Fixnum(Compare(a, b)), value.Fixnum(x.Cmp(y)))
	})
}

func TestQuotientAndRemainderMakeTheNumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, d := rationals.Draw(t, "n"), rationals.Filter(nonzero).Draw(t, "d")
		for mode, suits := range map[rounding]func(r Value) bool{
			towardZero: func(r Value) bool { return sign(r) != -sign(n) || r == zero },
			downward:   func(r Value) bool { return sign(r) != -sign(d) },
			upward:     func(r Value) bool { return sign(r) != sign(d) },
			toNearest:  func(r Value) bool { return Compare(abs(Add(r, r)), abs(d)) <= 0 },
		} {
			q, r := mode.divide(n, d)
			expect(t, "putting back together", Add(Multiply(q, d), r), n)
			if !IsInteger(q) || Compare(abs(r), abs(d)) >= 0 || !suits(r) {
				t.Fatalf("rounding %d gave %v, leaving %v", mode, ToRat(q), ToRat(r))
			}
		}
	})
}

func TestShiftingScalesByTwos(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, count := integers.Draw(t, "n"), rapid.IntRange(0, 140).Draw(t, "count")
		scale := value.FromBig(new(big.Int).Lsh(big.NewInt(1), uint(count)))
		q, r := downward.divide(n, scale)
		expect(t, "shifting left", shift(n, count), Multiply(n, scale))
		expect(t, "shifting right", shift(n, -count), q)
		expect(t, "masking", field{size: count}.keepLow(n), r)
	})
}

func TestIntegerSquareRootsAreExact(t *testing.T) {
	in := machine.New(machine.Config{})
	rapid.Check(t, func(t *rapid.T) {
		root := Add(abs(integers.Draw(t, "root")), one)
		square := Multiply(root, root)
		expect(t, "the root of a square", isqrt(in, square), root)
		expect(t, "the root of one less", isqrt(in, Subtract(square, one)), Subtract(root, one))
	})
}

func TestRationalizingKeepsTheFloat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		single := value.Single(rapid.Float32Range(-1e30, 1e30).Filter(func(f float32) bool { return f != 0 }).Draw(t, "f"))
		expect(t, "rationalizing", asFloat(rationalize(single), singleRank), single)
	})
}

// The C++ standard gives this number as the check on an implementation.
func TestTwisterDrawsTheStandardSequence(t *testing.T) {
	generator := twister{seed: standardSeed}
	for range 9999 {
		generator.draw()
	}
	if got := generator.draw(); got != 4123659995 {
		t.Errorf("draw 10000 is %d", got)
	}
}
