// Package builtins gathers the Lisp functions that are written in Go. Each
// sub-package holds one topic, and each function stands beside its docstring.
package builtins

import (
	"gridlisp/builtins/internal/arrays"
	"gridlisp/builtins/internal/evaluation"
	"gridlisp/builtins/internal/lists"
	"gridlisp/builtins/internal/numbers"
	"gridlisp/builtins/internal/objects"
	"gridlisp/builtins/internal/packages"
	"gridlisp/builtins/internal/printing"
	"gridlisp/builtins/internal/sequences"
	"gridlisp/builtins/internal/showing"
	"gridlisp/builtins/internal/symbols"
	"gridlisp/builtins/internal/system"
	"gridlisp/builtins/internal/tables"
	"gridlisp/builtins/internal/teaching"
	"gridlisp/builtins/internal/text"
	"gridlisp/builtins/puzzles"
	"gridlisp/builtins/search"
	"gridlisp/builtins/streams"
	"gridlisp/builtins/syntax"
	"gridlisp/interp"
)

// Install defines every builtin in a fresh kernel.
func Install(in *interp.Interp) {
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
	puzzles.Install(in)
	search.Install(in)
	showing.Install(in)
}
