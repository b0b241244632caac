package search

import (
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// The slots of a NODE, in the order of its DEFSTRUCT.
const (
	stateSlot = iota
	parentSlot
	actionSlot
	costSlot
	depthSlot
)

// installChildren defines the inner loop of EXPAND.
func installChildren(in *machine.Interp) {
	// NODE must be a node. USUAL is what every step so far has cost: NIL before the first, and
	// T once two differ. It returns the children, and USUAL with their steps taken into account.
	in.Define("(%children node successors usual)", "", func(node, successors, usual Value) Value {
		parent, ok := node.AsStruct()
		if !ok || len(parent.Slots()) <= depthSlot {
			panic(value.TypeError(node, "node"))
		}
		if !value.IsProperList(successors) {
			panic(value.Errorf("error", "the successors of %v must be a list, but are %v", *parent.Slot(stateSlot), successors))
		}
		var children value.ListBuilder
		for successor := range value.Elements(successors) {
			action, state, cost, ok := splitSuccessor(successor)
			if !ok {
				panic(value.Errorf("error", "a successor is a list (action state cost) with a cost from 0 up, but the state %v has the successor %v",
					*parent.Slot(stateSlot), successor))
			}
			if usual.IsNil() {
				usual = cost
			} else if !value.Eql(usual, cost) {
				usual = value.T
			}
			child := value.NewStruct(parent.Class)
			*child.Slot(stateSlot), *child.Slot(parentSlot), *child.Slot(actionSlot) = state, node, action
			*child.Slot(costSlot) = numbers.Add(*parent.Slot(costSlot), cost)
			*child.Slot(depthSlot) = numbers.Add(*parent.Slot(depthSlot), value.Fixnum(1))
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
