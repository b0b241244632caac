package numbers

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installBytes(in *machine.Interp) {
	in.Define("(byte size position)", "Name the field of SIZE bits that starts at bit POSITION of an integer, for LDB and DPB.",
		func(size, position Value) Value { return value.NewCons(MustNatural(size), MustNatural(position)) })
	in.Define("(byte-size byte)", "Return how many bits BYTE has.\n  (byte-size (byte 4 8)) => 4",
		func(spec Value) Value { return mustByte(spec).Car })
	in.Define("(byte-position byte)", "Return the number of the lowest bit of BYTE.\n  (byte-position (byte 4 8)) => 8",
		func(spec Value) Value { return mustByte(spec).Cdr })

	in.Define("(ldb byte integer)", "Return the field BYTE of INTEGER, as a number of its own.\n  (ldb (byte 4 4) #xAB) => 10",
		func(spec, n Value) Value { return fieldOf(spec).load(n) })
	in.Define("(ldb-test byte integer)", "Return true if any bit in the field BYTE of INTEGER is set.",
		func(spec, n Value) bool { return fieldOf(spec).load(n) != zero })
	in.Define("(mask-field byte integer)", "Return INTEGER with every bit outside the field BYTE cleared.\n  (mask-field (byte 4 4) #xAB) => 160",
		func(spec, n Value) Value { return fieldOf(spec).isolate(n) })
	in.Define("(dpb new byte integer)", "Return INTEGER with the field BYTE replaced by the low bits of NEW.\n  (dpb 1 (byte 4 4) 2) => 18",
		func(item, spec, n Value) Value {
			f := fieldOf(spec)
			return logxor(n, shift(f.keepLow(logxor(item, shift(n, -f.position))), f.position))
		})
	in.Define("(deposit-field new byte integer)", "Return INTEGER with the field BYTE replaced by the same field of NEW.",
		func(item, spec, n Value) Value { return logxor(n, fieldOf(spec).isolate(logxor(item, n))) })
}

// mustByte returns the byte specifier that v must be: a cons of size and position.
func mustByte(v Value) *value.Cons {
	spec, ok := v.AsCons()
	if !ok {
		panic(value.TypeError(v, "cons").Needs("a field made by BYTE"))
	}
	return spec
}

type field struct{ size, position int }

func fieldOf(v Value) field {
	spec := mustByte(v)
	return field{bitCount(MustNatural(spec.Car)), bitCount(MustNatural(spec.Cdr))}
}

func (f field) load(n Value) Value    { return f.keepLow(shift(n, -f.position)) }
func (f field) isolate(n Value) Value { return shift(f.load(n), f.position) }

// keepLow returns as many of the low bits of n as the field has.
func (f field) keepLow(n Value) Value {
	if sign(n) >= 0 && integerLength(n) <= f.size {
		return n
	}
	return logand(n, lognot(shift(minusOne, f.size)))
}
