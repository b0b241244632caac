package search

import (
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// installChildren defines the inner loop of EXPAND.
func installChildren(in *machine.Interp) {
	// It returns the children, and the UsualCost with their steps taken into account.
	in.Define("(%children node successors usual)", "", func(node, successors, usual Value) Value {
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
			usual = UsualCost(usual, cost)
			children.Add(child.Value())
		}
		return in.Values(children.List(), usual)
	})
}

func splitSuccessor(successor Value) (action, state, cost Value, ok bool) {
	if length, _ := value.Measure(successor); length < 3 {
		return action, state, cost, false
	}
	rest := value.Cdr(successor)
	action, state, cost = value.Car(successor), value.Car(rest), value.Car(value.Cdr(rest))
	return action, state, cost, numbers.IsReal(cost) && numbers.Compare(cost, value.Fixnum(0)) >= 0
}
