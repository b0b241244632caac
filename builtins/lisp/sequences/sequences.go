// Package sequences holds the functions that work alike on lists and vectors.
//
// A span is the part of a sequence that :start and :end select, and a cursor
// visits its places in either direction, so each function is written once for
// every kind of sequence. Package match gives :key and :test their meaning.
//
// Where the standard leaves open the order of a result, or which storage a
// destructive function reuses, these do as SBCL does.
package sequences

import (
	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// library is what the package's builtins share.
type library struct {
	in      *machine.Interp
	options *match.Options
}

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	l := &library{in, match.NewOptions(in)}
	l.installElements()
	l.installCopying()
	l.installBuilding()
	l.installMapping()
	l.installFinding()
	l.installComparing()
	l.installRemoving()
	l.installSorting()
}
