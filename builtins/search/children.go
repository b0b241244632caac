package search

import (
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// installChildren defines the inner loop of EXPAND.
func installChildren(in *machine.Interp) {
	in.Define("(%children node successors stats)", "", func(node, successors, stats Value) Value {
		parent := MustNode(node)
		if !value.IsProperList(successors) {
			panic(value.Errorf("error", "the successors of %v must be a list, but are %v", parent.state, successors))
		}
		var children value.ListBuilder
		for successor := range value.Elements(successors) {
			action, state, cost, ok := splitSuccessor(successor)
			if !ok {
				panic(value.Errorf("error", "a successor is a list (action state cost) with a cost from 0 up, but the state %v has the successor %v",
					parent.state, successor))
			}
			child := new(Node)
			child.Follow(parent, action, state, cost)
			StatsOf(stats).NoteStep(cost)
			children.Add(child.Value())
		}
		return children.List()
	})
}

func splitSuccessor(successor Value) (action, state, cost Value, ok bool) {
	var parts [3]Value
	for i := range parts {
		cell, ok := successor.AsCons()
		if !ok {
			return action, state, cost, false
		}
		parts[i], successor = cell.Car, cell.Cdr
	}
	action, state, cost = parts[0], parts[1], parts[2]
	return action, state, cost, cost == value.Fixnum(1) || numbers.IsReal(cost) && numbers.Compare(cost, value.Fixnum(0)) >= 0
}
