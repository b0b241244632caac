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

// Follow makes a new node the child of parent, by a step that has that cost.
func (n *Node) Follow(parent *Node, action, state, cost Value) {
	n.head.Class, n.state, n.parent, n.action = parent.head.Class, state, parent.Value(), action
	if _, isRoot := value.StructAs[root](parent.Value()); isRoot {
		n.head.Class = n.head.Class.Precedence[1]
	}
	if next, ok := parent.depth.Offset(1); ok && cost == value.Fixnum(1) && parent.cost == parent.depth { // as in the games
		n.cost, n.depth = value.Fixnum(next), value.Fixnum(next)
	} else {
		n.cost, n.depth = numbers.Add(parent.cost, cost), numbers.Add(parent.depth, value.Fixnum(1))
	}
}
