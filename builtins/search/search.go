// Package search holds what must be fast in any search: queues and heaps, the making of
// nodes, the counts and the clock. The problem protocol and the strategies are Lisp, in prelude/search.
package search

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installQueues(in)
	installChildren(in)
	installClock(in)
	installStats(in)
	in.Define("(%contents-key state)", "", value.KeyOf)
	// A builtin has none.
	in.Define("(%lambda-list function)", "", func(function Value) Value { return in.Function(function).LambdaList })
}
