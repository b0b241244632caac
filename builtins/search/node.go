package search

import (
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/value"
)

// A Node is a Lisp NODE: a structure with its slots in the order of its DEFSTRUCT.
// Go may keep one in the same piece of memory as its state.
type Node struct {
	head                               value.Struct
	state, parent, action, cost, depth Value
}

// A root is the node that knows the problem, so that its descendants need not.
type root struct {
	_ Node
	_ Value
}

// MustNode returns the node that v is.
func MustNode(v Value) *Node {
	node, ok := value.StructAs[Node](v)
	if _, isRoot := value.StructAs[root](v); !ok && !isRoot {
		panic(value.TypeError(v, "node"))
	}
	return node
}

// Value returns the node as Lisp sees it.
func (n *Node) Value() Value { return n.head.Value() }

// State is NODE-STATE.
func (n *Node) State() Value { return n.state }

// Action is NODE-ACTION.
func (n *Node) Action() Value { return n.action }

// Depth is NODE-DEPTH.
func (n *Node) Depth() int { return value.MustFixnum(n.depth) }

// CostAfter returns the cost of a child, by a step that has that cost.
func (n *Node) CostAfter(step Value) Value { return add(n.cost, step) }

// Follow makes a new node the child of parent, and returns it.
func (n *Node) Follow(parent *Node, action, state, cost Value) Value {
	n.head, n.state, n.parent, n.action = parent.head, state, parent.Value(), action
	n.cost, n.depth = cost, add(parent.depth, value.Fixnum(1))
	if _, isRoot := value.StructAs[root](parent.Value()); isRoot {
		n.head.Class = n.head.Class.Precedence[1]
	}
	return n.Value()
}

func add(a, b Value) Value {
	if next, ok := a.Offset(1); ok && b == value.Fixnum(1) {
		return value.Fixnum(next)
	}
	return numbers.Add(a, b)
}
