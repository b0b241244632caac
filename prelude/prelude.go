// Package prelude makes complete interpreters: the kernel, the builtins, and the
// part of the library that is written in Lisp.
package prelude

import (
	"gridlisp/builtins"
	"gridlisp/builtins/puzzles"
	"gridlisp/interp"
)

// New returns a ready interpreter.
func New(config interp.Config) *interp.Interp {
	in := interp.New(config)
	builtins.Install(in)
	installLibrary(in)
	puzzles.SetSandbox(in, New)
	return in
}
