package search

import (
	"gridlisp/builtins/lisp/lists"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/value"
)

// Children is the inner loop of EXPAND. The statistics and the visits may be nil.
func (n *Node) Children(successors Value, stats *Stats, visits *Visits) Value {
	if !value.IsProperList(successors) {
		panic(value.Errorf("error", "the successors of %v must be a list, but are %v", n.state, successors))
	}
	var children lists.BlockBuilder
	for successor := range value.Elements(successors) {
		action, state, step := n.split(successor)
		stats.NoteStep(step)
		if cost := n.CostAfter(step); visits == nil || visits.Record(visits.keyOf(state), cost, false) {
			children.Add(new(Node).Follow(n, action, state, cost))
		} else {
			stats.NoteDropped()
		}
	}
	return children.List()
}

func (n *Node) split(successor Value) (action, state, cost Value) {
	var parts [3]Value
	for i, rest := 0, successor; i < len(parts) && rest.IsCons(); i++ {
		parts[i], rest = rest.KnownCons().Car, rest.KnownCons().Cdr
	}
	if cost = parts[2]; cost != value.Fixnum(1) && (!numbers.IsReal(cost) || numbers.Compare(cost, value.Fixnum(0)) < 0) {
		panic(value.Errorf("error", "a successor is a list (action state cost) with a cost from 0 up, but the state %v has the successor %v",
			n.state, successor))
	}
	return parts[0], parts[1], cost
}
