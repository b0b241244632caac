// Package numbers is the standard's chapter on numbers, with SBCL's results.
//
// Every number has a rank, and an operation on two works at the higher one: that
// is contagion. Fixnums are tried first and never allocate. Floats of both formats
// are computed as float64 and rounded once, by makeFloat, which also makes
// overflow and NaN errors. Integers have a size limit, which keeps any one
// operation on them short enough to need no interrupting.
package numbers

import "gridlisp/interp/machine"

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
