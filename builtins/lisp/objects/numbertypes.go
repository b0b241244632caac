package objects

import (
	"math/big"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/value"
)

// A bound is one end of an interval. Its limit is Missing if there is none.
type bound struct {
	limit     Value
	exclusive bool
}

var unbounded = bound{limit: value.Missing}

// admits reports whether n is within the bound: above it if side is 1, below if -1.
func (b bound) admits(n Value, side int) bool {
	if b.limit.IsMissing() {
		return true
	}
	order := numbers.Compare(n, b.limit)
	return order == side || order == 0 && !b.exclusive
}

func (a typeArguments) bound(i int) bound {
	b := bound{limit: a.at(i)}
	if b.limit.IsCons() {
		b = bound{value.Car(b.limit), true}
	}
	a.require(b.limit.IsMissing() || numbers.IsReal(b.limit))
	return b
}

func (c typeCompiler) numberType(name string, args typeArguments) test {
	zero := bound{limit: value.Fixnum(0)}
	switch name {
	case "SHORT-FLOAT":
		return c.numberType("SINGLE-FLOAT", args)
	case "LONG-FLOAT":
		return c.numberType("DOUBLE-FLOAT", args)
	case "INTEGER", "RATIONAL", "REAL", "FLOAT", "SINGLE-FLOAT", "DOUBLE-FLOAT":
		args.atMost(2)
		return c.interval(name, args.bound(0), args.bound(1))
	case "FIXNUM":
		args.atMost(0)
		return func(v Value) bool { return v.Kind() == value.KindFixnum }
	case "BIT":
		args.atMost(0)
		return c.interval("INTEGER", zero, bound{limit: value.Fixnum(1)})
	case "MOD":
		args.require(len(args.items) == 1 && numbers.IsInteger(args.items[0]))
		return c.interval("INTEGER", zero, bound{args.items[0], true})
	case "UNSIGNED-BYTE", "SIGNED-BYTE":
		return c.byteType(name == "SIGNED-BYTE", args)
	case "COMPLEX":
		args.atMost(1)
		part := c.compile(args.at(0).Or(value.T))
		return func(v Value) bool {
			z, ok := value.As[*value.Complex](v)
			return ok && part(z.Real) && part(z.Imag)
		}
	}
	return nil
}

func (c typeCompiler) byteType(signed bool, args typeArguments) test {
	const mostBits = 1 << 20
	args.atMost(1)
	bits := args.size(0)
	args.require(bits != 0 && bits <= mostBits)
	low, high := bound{limit: value.Fixnum(0)}, unbounded
	power := func(sign int64, n int) Value { return value.FromBig(new(big.Int).Lsh(big.NewInt(sign), uint(n))) }
	switch {
	case signed && bits < 0:
		low = unbounded
	case signed:
		low, high = bound{limit: power(-1, bits-1)}, bound{power(1, bits-1), true}
	case bits > 0:
		high = bound{power(1, bits), true}
	}
	return c.interval("INTEGER", low, high)
}

func (c typeCompiler) interval(class string, low, high bound) test {
	c.sampleSet.noteObjects(low.limit, high.limit)
	isKind := c.classTest(c.builtIn[class])
	return func(v Value) bool { return isKind(v) && low.admits(v, 1) && high.admits(v, -1) }
}
