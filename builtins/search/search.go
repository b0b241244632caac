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
	installClock(in)
	installStats(in)
	installVisits(in)
	in.Define("(%children node successors stats visits)", "", func(node, successors, stats, visits Value) Value {
		return MustNode(node).Children(successors, StatsOf(stats), VisitsOf(visits, true))
	})
	// A builtin has none.
	in.Define("(%lambda-list function)", "", func(function Value) Value { return in.Function(function).LambdaList })
}
