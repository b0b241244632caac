// Package builtins gathers the Lisp functions that are written in Go. Each
// sub-package holds one topic, and each function stands beside its docstring.
package builtins

import (
	"gridlisp/builtins/binding"
	"gridlisp/builtins/conses"
	"gridlisp/builtins/lisp/arrays"
	"gridlisp/builtins/lisp/evaluation"
	"gridlisp/builtins/lisp/lint"
	"gridlisp/builtins/lisp/lists"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/builtins/lisp/objects"
	"gridlisp/builtins/lisp/packages"
	"gridlisp/builtins/lisp/printing"
	"gridlisp/builtins/lisp/sequences"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/symbols"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/lisp/system"
	"gridlisp/builtins/lisp/tables"
	"gridlisp/builtins/lisp/teaching"
	"gridlisp/builtins/lisp/text"
	"gridlisp/builtins/marking"
	"gridlisp/builtins/search"
	"gridlisp/interp/machine"
)

// Install defines every builtin in a fresh kernel.
func Install(in *machine.Interp) {
	evaluation.Install(in)
	symbols.Install(in)
	packages.Install(in)
	lists.Install(in)
	sequences.Install(in)
	arrays.Install(in)
	tables.Install(in)
	numbers.Install(in)
	text.Install(in)
	objects.Install(in)
	streams.Install(in)
	syntax.Install(in)
	printing.Install(in)
	system.Install(in)
	teaching.Install(in)
	lint.Install(in)
	search.Install(in)
	binding.Install(in)
	marking.Install(in)
	conses.Install(in)
}
