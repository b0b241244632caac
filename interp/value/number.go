package value

import (
	"math"
	"math/big"
)

// Bignum is an integer outside the fixnum range. It never changes.
type Bignum struct {
	Header
	Int *big.Int
}

// Ratio is a fraction in lowest terms that is not an integer. It never changes.
type Ratio struct {
	Header
	Rat *big.Rat
}

// Complex has two rational parts, the second not zero, or two floats of one format.
type Complex struct {
	Header
	Real, Imag Value
}

func (*Bignum) TypeName() string  { return "BIGNUM" }
func (*Ratio) TypeName() string   { return "RATIO" }
func (*Complex) TypeName() string { return "COMPLEX" }

// Int returns the integer n.
func Int(n int) Value {
	if FitsFixnum(n) {
		return Fixnum(n)
	}
	return FromBig(big.NewInt(int64(n)))
}

// FromBig returns the integer n, and keeps n.
func FromBig(n *big.Int) Value {
	if n.IsInt64() && FitsFixnum(int(n.Int64())) {
		return Fixnum(int(n.Int64()))
	}
	return Of(&Bignum{Int: n})
}

// FromRat returns the ratio or integer r, and keeps r.
func FromRat(r *big.Rat) Value {
	if r.IsInt() {
		return FromBig(r.Num())
	}
	return Of(&Ratio{Rat: r})
}

// IsNumber reports whether v is a number.
func (v Value) IsNumber() bool {
	switch v.Kind() {
	case KindFixnum, KindSingle, KindDouble:
		return true
	}
	switch v.Object().(type) {
	case *Bignum, *Ratio, *Complex:
		return true
	}
	return false
}

// Eql is Lisp's EQL.
func Eql(a, b Value) bool { return a == b || a.MayBeBoxedNumber() && sameBoxedNumber(a, b) }

func sameBoxedNumber(a, b Value) bool {
	if x, ok := a.AsDouble(); ok {
		y, ok := b.AsDouble()
		return ok && math.Float64bits(x) == math.Float64bits(y)
	}
	switch x := a.Object().(type) {
	case *Bignum:
		y, ok := As[*Bignum](b)
		return ok && x.Int.Cmp(y.Int) == 0
	case *Ratio:
		y, ok := As[*Ratio](b)
		return ok && x.Rat.Cmp(y.Rat) == 0
	case *Complex:
		y, ok := As[*Complex](b)
		return ok && Eql(x.Real, y.Real) && Eql(x.Imag, y.Imag)
	}
	return false
}
