package numbers

import (
	"math"
	"math/big"
	"time"

	"gridlisp/interp/value"
)

// rank orders the representations of numbers by contagion.
type rank uint8

const (
	fixnumRank rank = iota
	bignumRank
	ratioRank
	singleRank
	doubleRank
	complexRank
	notNumber
)

var (
	zero     = value.Fixnum(0)
	one      = value.Fixnum(1)
	two      = value.Fixnum(2)
	minusOne = value.Fixnum(-1)
)

func rankOf(v Value) rank {
	switch v.Kind() {
	case value.KindFixnum:
		return fixnumRank
	case value.KindSingle:
		return singleRank
	case value.KindDouble:
		return doubleRank
	}
	switch v.Object().(type) {
	case *value.Bignum:
		return bignumRank
	case *value.Ratio:
		return ratioRank
	case *value.Complex:
		return complexRank
	}
	return notNumber
}

func (r rank) isFloat() bool { return r == singleRank || r == doubleRank }

// rankUpTo returns the rank of v, which must be no higher than that of the named type.
func rankUpTo(v Value, highest rank, expected string) rank {
	r := rankOf(v)
	if r > highest {
		panic(value.TypeError(v, expected))
	}
	return r
}

func rationalRank(v Value) rank { return rankUpTo(v, ratioRank, "rational") }
func realRank(v Value) rank     { return rankUpTo(v, doubleRank, "real") }
func numberRank(v Value) rank   { return rankUpTo(v, complexRank, "number") }

func mustInteger(v Value) Value { rankUpTo(v, bignumRank, "integer"); return v }
func mustNumber(v Value) Value  { numberRank(v); return v }

// IsInteger reports whether v is a fixnum or a bignum.
func IsInteger(v Value) bool { return rankOf(v) <= bignumRank }

// IsReal reports whether v is a rational or a float.
func IsReal(v Value) bool { return rankOf(v) <= doubleRank }

func isRational(v Value) bool { return rankOf(v) <= ratioRank }

// fixnums returns the integers that a and b are, if both are fixnums.
func fixnums(a, b Value) (x, y int, ok bool) {
	x, xOK := a.AsFixnum()
	y, yOK := b.AsFixnum()
	return x, y, xOK && yOK
}

// ToBig returns the integer that v must be. The caller must not change it.
func ToBig(v Value) *big.Int {
	if n, ok := v.AsFixnum(); ok {
		return big.NewInt(int64(n))
	}
	return value.Must[*value.Bignum](v, "integer").Int
}

// fraction returns the numerator and denominator of the rational that v must be.
func fraction(v Value) (numerator, denominator Value) {
	if rationalRank(v) != ratioRank {
		return v, one
	}
	r := v.Object().(*value.Ratio).Rat
	return value.FromBig(r.Num()), value.FromBig(r.Denom())
}

// ToRat returns the exact value of the real that v must be. The caller must not change it.
func ToRat(v Value) *big.Rat {
	switch realRank(v) {
	case fixnumRank, bignumRank:
		return new(big.Rat).SetInt(ToBig(v))
	case ratioRank:
		return v.Object().(*value.Ratio).Rat
	}
	return new(big.Rat).SetFloat64(ToFloat64(mustBeFinite(v)))
}

// ToFloat64 returns the float64 nearest to the real that v must be.
func ToFloat64(v Value) float64 { return toFloat(v, doubleRank) }

// toFloat returns the real that v must be, rounded to a float format.
func toFloat(v Value, format rank) float64 {
	if f, ok := v.AsSingle(); ok {
		return float64(f)
	}
	if n, ok := v.AsFixnum(); ok {
		if format == singleRank {
			return float64(float32(n))
		}
		return float64(n)
	}
	f, ok := v.AsDouble()
	if ok {
		f = format.round(f)
	} else {
		f = rationalToFloat(ToRat(v), format)
	}
	if math.IsInf(f, 0) && !IsInfinite(v) {
		panic(arithmeticError("floating-point-overflow", "float", []Value{v}, "the number is too large for a %s", floatFormats[format].name))
	}
	return f
}

func rationalToFloat(r *big.Rat, format rank) float64 {
	if n, d := r.Num(), r.Denom(); max(n.BitLen(), d.BitLen()) <= singleDigits {
		// Both parts are exact floats, so the division alone rounds.
		return format.round(float64(n.Int64()) / float64(d.Int64()))
	}
	if format == singleRank {
		f, _ := r.Float32()
		return float64(f)
	}
	f, _ := r.Float64()
	return f
}

// How many bits the significands of the two formats have.
const (
	singleDigits = 24
	doubleDigits = 53
)

func (r rank) round(f float64) float64 {
	if r == singleRank {
		return float64(float32(f))
	}
	return f
}

// floatFormats describes the ranks of floats.
var floatFormats = [...]struct {
	name        string
	digits      int
	leastNormal float64 // the least positive float that has all its digits
}{
	singleRank: {"single float", singleDigits, 0x1p-126},
	doubleRank: {"double float", doubleDigits, 0x1p-1022},
}

// box returns f, which must be within the range of the format, as a Lisp float.
func (r rank) box(f float64) Value {
	if r == singleRank {
		return value.Single(float32(f))
	}
	return value.Double(f)
}

// makeFloat returns the result f of an operation on a, and b unless that is Missing.
func makeFloat(f float64, format rank, operation string, a, b Value) Value {
	// Only an infinity or a NaN differs from itself by anything but 0.
	if rounded := format.round(f); rounded-rounded != 0 && (math.IsNaN(f) || !IsInfinite(a) && !IsInfinite(b)) {
		panic(notFinite(rounded, format, operation, a, b))
	}
	return format.box(f)
}

// parts returns the real and imaginary parts of the number that v must be. The
// imaginary part of any real is the integer 0.
func parts(v Value) (re, im Value) {
	if numberRank(v) != complexRank {
		return v, zero
	}
	z := v.Object().(*value.Complex)
	return z.Real, z.Imag
}

// fromParts returns the number with two real parts, in its canonical form.
func fromParts(re, im Value) Value {
	if format := max(realRank(re), realRank(im)); format.isFloat() {
		re, im = asFloat(re, format), asFloat(im, format)
	} else if im == zero {
		return re
	}
	return value.Of(&value.Complex{Real: re, Imag: im})
}

// asFloat converts the real that v must be to a float format.
func asFloat(v Value, format rank) Value {
	if rankOf(v) == format {
		return v
	}
	return format.box(toFloat(v, format))
}

// ToDuration converts a real number of seconds. Any more than a lifetime are all one.
func ToDuration(seconds Value) time.Duration {
	if longest := value.Fixnum(math.MaxInt32); Compare(seconds, longest) > 0 {
		seconds = longest
	}
	return time.Duration(ToFloat64(seconds) * float64(time.Second))
}
