// Package text is the standard's chapters on characters and strings.
//
// A character is a Unicode code point. Strings are worked on in place, as the
// slices of characters that they are.
package text

import "gridlisp/interp/machine"

// Value is any Lisp object.
type Value = machine.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installCharacters(in)
	installDigits(in)
	installStrings(in)
	installCase(in)
	installComparison(in)
}
