package search

import "gridlisp/interp/value"

// A Node is a Lisp NODE, whose slots Go can read.
type Node struct{ slots *value.Struct }

// MustNode returns the node that v is.
func MustNode(v Value) Node {
	s, ok := v.AsStruct()
	if !ok || len(s.Slots()) <= depthSlot {
		panic(value.TypeError(v, "node"))
	}
	return Node{s}
}

// State is NODE-STATE.
func (n Node) State() Value { return *n.slots.Slot(stateSlot) }

// Action is NODE-ACTION.
func (n Node) Action() Value { return *n.slots.Slot(actionSlot) }

// Depth is NODE-DEPTH.
func (n Node) Depth() int { return value.MustFixnum(*n.slots.Slot(depthSlot)) }
