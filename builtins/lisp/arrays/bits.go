package arrays

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// truthTable has in its bit 2x+y an operation's result for the bits x and y.
type truthTable uint

const (
	inFirst  truthTable = 0b1100
	inSecond truthTable = 0b1010
)

func installBits(in *machine.Interp) {
	const where = "\nIt is new, or is RESULT, or is the first array if RESULT is T."
	define := func(name string, table truthTable, when string) {
		in.Define("("+name+" bits1 bits2 &optional result)", "Return a bit array with 1 wherever "+when+"."+where,
			func(a, b, result Value) Value { return table.apply(in, a, b, result) })
	}
	define("bit-and", inFirst&inSecond, "both arrays have 1")
	define("bit-ior", inFirst|inSecond, "either array has 1")
	define("bit-xor", inFirst^inSecond, "the arrays differ")
	define("bit-eqv", ^(inFirst ^ inSecond), "the arrays agree")
	define("bit-nand", ^(inFirst & inSecond), "either array has 0")
	define("bit-nor", ^(inFirst | inSecond), "both arrays have 0")
	define("bit-andc1", ^inFirst&inSecond, "BITS1 has 0 and BITS2 has 1")
	define("bit-andc2", inFirst&^inSecond, "BITS1 has 1 and BITS2 has 0")
	define("bit-orc1", ^inFirst|inSecond, "BITS1 has 0 or BITS2 has 1")
	define("bit-orc2", inFirst|^inSecond, "BITS1 has 1 or BITS2 has 0")
	in.Define("(bit-not bits &optional result)", "Return a bit array with 1 wherever BITS has 0."+where,
		func(a, result Value) Value { return (^inFirst).apply(in, a, a, result) })
}

func mustBits(v Value) *value.Array {
	a, ok := v.AsArray()
	if !ok || a.Element != value.BitElement {
		panic(value.TypeError(v, "(array bit)").Needs("an array of bits"))
	}
	return a
}

func (t truthTable) apply(in *machine.Interp, first, second, result Value) Value {
	a := mustBits(first)
	alike := func(v Value) []Value {
		b := mustBits(v)
		if !slices.Equal(a.Dimensions(), b.Dimensions()) {
			panic(value.Errorf("simple-error", "the bit arrays %v and %v do not have the same dimensions", first, v))
		}
		return b.All()
	}
	if result == value.T {
		result = first
	} else if !result.IsTrue() {
		result = New(in, value.BitElement, a.Dimensions()...).Value()
	}
	ys, out := alike(second), alike(result)
	for i, item := range a.All() {
		x, _ := item.AsFixnum()
		y, _ := ys[i].AsFixnum()
		out[i] = value.Fixnum(int(t >> (2*x + y) & 1))
	}
	return result
}
