package numbers

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// randomState turns random bits into numbers just as SBCL does, so that a program
// that uses RANDOM prints the same in both.
type randomState struct {
	value.Header
	twister
}

func (*randomState) TypeName() string { return "RANDOM-STATE" }

func seededState(seed uint32) Value { return value.Of(&randomState{twister: twister{seed: seed}}) }

func installRandom(in *machine.Interp) {
	current := in.DefineVariable("*random-state*", "The state that RANDOM draws from. It starts out the same in every run.", seededState(standardSeed))
	in.Define("(random limit &optional state)", "Return a random number from 0 up to, but not including, LIMIT, and of the same type. Every run draws the same numbers, unless it first does (setf *random-state* (make-random-state t)).\n  (random 1) => 0",
		func(limit, state Value) Value { return mustRandomState(state.Or(current.Binding)).below(limit) })
	in.Define("(make-random-state &optional state)", "Return a copy of STATE, or of *RANDOM-STATE*, which will draw the same numbers. If STATE is T, return an unpredictable state.",
		func(state Value) Value {
			if state == value.T {
				return seededState(rand.Uint32())
			}
			if !state.IsTrue() {
				state = current.Binding
			}
			return value.Of(&randomState{twister: mustRandomState(state).twister})
		})
	in.Define("(random-state-p object)", "Return true if OBJECT is a random state.", value.Is[*randomState])
	in.Define("(%restore-random-state words)", "", restoreState)
	in.Define("(%seeded-random-state seed)", "Return the random state that the low 32 bits of the integer SEED determine.",
		func(seed Value) Value { return seededState(uint32(value.MustFixnum(field{size: 32}.keepLow(seed)))) })
}

func mustRandomState(v Value) *randomState { return value.Must[*randomState](v, "random-state") }

func (s *randomState) below(limit Value) Value {
	if n, ok := limit.AsFixnum(); ok && n > 0 {
		return value.Fixnum(s.fixnumBelow(uint64(n)))
	}
	r := rankOf(limit)
	if r != bignumRank && !r.isFloat() || sign(limit) <= 0 {
		panic(value.TypeError(limit, "(or (integer 1) (float (0)))").Needs("an integer or a float greater than 0"))
	}
	if r == bignumRank {
		return value.FromBig(s.bignumBelow(ToBig(limit)))
	}
	// Rounding can carry the product up to the limit.
	for f := ToFloat64(mustBeFinite(limit)); ; {
		if drawn := r.round(f * s.fraction(r)); drawn < f {
			return r.box(drawn)
		}
	}
}

// word returns up to 64 random bits.
func (s *randomState) word(count int) uint64 {
	var word uint64
	for drawn := 0; drawn < count; drawn += 32 {
		word = word<<32 | uint64(s.draw())
	}
	return word & (1<<count - 1)
}

func (s *randomState) fixnumBelow(limit uint64) int {
	for {
		if n := s.word(bits.Len64(limit - 1)); n < limit {
			return int(n)
		}
	}
}

// fraction fills the digits of a float between 1 and 2, and subtracts 1.
func (s *randomState) fraction(format rank) float64 {
	high := uint64(s.draw() &^ (1 << 31))
	if format == singleRank {
		return math.Ldexp(float64(high>>8), 1-singleDigits)
	}
	return math.Ldexp(float64(high>>11<<32|uint64(s.draw())), 1-doubleDigits)
}

func (s *randomState) bignum(bitCount int) *big.Int {
	var words []big.Word
	for ; bitCount > 0; bitCount -= 64 {
		words = append(words, big.Word(s.word(min(bitCount, 64))))
	}
	return new(big.Int).SetBits(words)
}

// bignumBelow draws the top 32 bits first, since they nearly always show whether a number will do.
func (s *randomState) bignumBelow(limit *big.Int) *big.Int {
	if zeros := int(limit.TrailingZeroBits()); zeros == limit.BitLen()-1 {
		return s.bignum(zeros)
	}
	lowBits := limit.BitLen() - 32
	for {
		n := s.bignum(32)
		if n.Lsh(n, uint(lowBits)).Cmp(limit) < 0 && n.Or(n, s.bignum(lowBits)).Cmp(limit) < 0 {
			return n
		}
	}
}

// A random state is written as SBCL keeps it: two constants, the index of the next word, and the words.
const stateHeader = 3

// PrintedForm reads back as a copy, whatever *READ-BASE* is.
func (s *randomState) PrintedForm(bool) string {
	if !s.filled {
		s.fill()
	}
	var text strings.Builder
	fmt.Fprintf(&text, "#S(RANDOM-STATE :STATE #(0. %d. %d.", twistMatrix, s.next)
	for _, word := range s.words {
		fmt.Fprintf(&text, " %d.", word)
	}
	return text.String() + "))"
}

func restoreState(vector Value) Value {
	s := &randomState{twister: twister{filled: true}}
	a, ok := vector.AsArray()
	if !ok || len(a.Items) != stateHeader+len(s.words) {
		panic(value.TypeError(vector, "vector").Needs("the %d numbers of a printed random state", stateHeader+len(s.words)))
	}
	s.next = value.MustBetween(a.Items[stateHeader-1], 0, len(s.words), "an index")
	for i, word := range a.Items[stateHeader:] {
		s.words[i] = uint32(value.MustBetween(word, 0, math.MaxUint32, "a number"))
	}
	return value.Of(s)
}
