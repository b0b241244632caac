// Package numbers is the standard's chapter on numbers, with SBCL's results.
//
// Every number has a rank, and an operation on two works at the higher one: that
// is contagion. Fixnums are tried first and never allocate. Floats of both formats
// are computed as float64 and rounded once, by makeFloat, which also makes
// overflow and NaN errors. Integers have a size limit, which keeps any one
// operation on them short enough to need no interrupting.
package numbers

import (
	"math"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = machine.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installArithmetic(in)
	installComparison(in)
	installRounding(in)
	installIntegers(in)
	installBits(in)
	installBytes(in)
	installParts(in)
	installFloats(in)
	installPowers(in)
	installTrigonometry(in)
	installRandom(in)
}

const (
	// maxIntegerBits allows about five million digits.
	maxIntegerBits = 1 << 24
	// maxGCDBits bounds the smaller of two integers that are searched for a common
	// factor, as the parts of every ratio are. That work grows with its square.
	maxGCDBits = 1 << 20
)

// checkSize refuses to make an integer of that many bits if it is over the limit.
func checkSize(bits float64) {
	if bits > maxIntegerBits {
		panic(value.Errorf("arithmetic-error", "the number would be too large: an integer may have up to %d bits, about 5 million digits", maxIntegerBits))
	}
}

// arithmeticError returns a fault of one of the types that name an operation and its operands.
// Symbols belong to an interpreter, so %SIGNAL-FAULT looks the name up.
func arithmeticError(conditionType, operation string, operands []Value, format string, args ...any) *value.Fault {
	return value.Errorf(conditionType, format, args...).
		With("operation", value.String(strings.ToUpper(operation))).With("operands", value.List(operands...))
}

func divisionByZero(operation string, a, b Value) *value.Fault {
	return arithmeticError("division-by-zero", operation, []Value{a, b}, "division by zero: %v cannot be divided by %v", a, b)
}

// notFinite returns the fault of an operation whose result f is an infinity or a NaN.
func notFinite(f float64, format rank, operation string, a, b Value) *value.Fault {
	operands := []Value{a, b}
	if b.IsMissing() {
		operands = operands[:1]
	}
	if math.IsNaN(f) {
		return arithmeticError("floating-point-invalid-operation", operation, operands, "the result is not a number")
	}
	fault := arithmeticError("floating-point-overflow", operation, operands, "floating-point overflow: the result is too large for a %s", floatFormats[format].name)
	if format == singleRank {
		fault.Hinting("double floats, written like 1.5d0, reach much further, and so do integers")
	}
	return fault
}
