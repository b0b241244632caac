package numbers

import (
	"math"

	"gridlisp/interp/value"
)

// No operation on finite numbers gives an infinity. Programs get one from SB-EXT,
// as a cost above all others, and may compare it and do arithmetic with it.

// infiniteSign returns 1 or -1 for an infinity, and 0 for anything else.
func infiniteSign(v Value) int {
	if f, _ := exactFloat(v); math.IsInf(f, 0) {
		return int(math.Copysign(1, f))
	}
	return 0
}

// IsInfinite reports whether v is an infinity.
func IsInfinite(v Value) bool { return infiniteSign(v) != 0 }

func mustBeFinite(v Value) Value {
	if IsInfinite(v) {
		panic(value.Errorf("arithmetic-error", "an infinity has no exact value"))
	}
	return v
}
