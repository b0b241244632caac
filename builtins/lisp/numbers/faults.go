package numbers

import (
	"math"
	"strings"

	"gridlisp/interp/value"
)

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
	fault := arithmeticError("floating-point-overflow", operation, operands, "floating-point overflow: the result is too large for a %s", format.floatName())
	if format == singleRank {
		fault.Hinting("double floats, written like 1.5d0, reach much further, and so do integers")
	}
	return fault
}
