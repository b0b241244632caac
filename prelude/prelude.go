// Package prelude makes complete interpreters: the kernel, the builtins, and the
// part of the library that is written in Lisp, whose source is embedded here and
// read one definition at a time.
//
// A Go program that wants to run Lisp starts with [Open].
package prelude

import (
	"gridlisp/builtins"
	"gridlisp/builtins/binding"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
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

// installLibrary loads none of the Lisp source yet. A definition is read and
// evaluated when one of its names is first used.
func installLibrary(in *machine.Interp) {
	x := theIndex()
	for _, name := range x.exports {
		if s := in.Packages.Library.Intern(name); s.Home == in.Packages.Library {
			s.Home.Export(s)
		}
	}
	loaded := make([]bool, len(x.definitions))
	in.SetAutoloader(func(name string, group machine.LoadGroup) {
		for _, i := range x.find(name, group) {
			if !loaded[i] {
				loaded[i] = true
				in.AsLibrary(func() { define(in, syntax.ReadLibrary(in, x.definitions[i].text())) })
			}
		}
	})
}

// define evaluates a definition. It does the work of DEFUN and DEFMACRO itself,
// since they cannot be used before they exist.
func define(in *machine.Interp, form value.Value) {
	name := value.Car(value.Cdr(form))
	switch value.SymbolName(value.Car(form)) {
	case "DEFUN":
		in.SetFunction(name, compile.For(in).Eval(value.NewCons(in.Name("%function-lambda"), value.Cdr(form))))
	case "DEFMACRO":
		in.SetMeaning(name, machine.Macro, compile.For(in).Eval(value.NewCons(in.Name("%macro-lambda"), value.Cdr(form))))
	default:
		compile.For(in).Eval(form)
		return
	}
	in.SetMeaning(name, "source", form)
}
