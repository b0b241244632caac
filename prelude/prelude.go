// Package prelude makes complete interpreters: the kernel, the builtins, and the
// part of the library that is written in Lisp, whose source is embedded here and
// read one definition at a time.
//
// A Go program that wants to run Lisp starts with [Open].
package prelude

import (
	"gridlisp/builtins"
	"gridlisp/builtins/binding"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
)

// New returns a ready interpreter with all its machinery showing, for gridlisp's
// own command and tests. Other programs use [Open].
func New(config machine.Config) *machine.Interp {
	in := machine.New(config)
	compile.Install(in)
	builtins.Install(in)
	installLibrary(in)
	binding.SetSandbox(in, New)
	return in
}
