package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// The user's code gets a listing, which ties its steps to its forms and its variables to their slots.

// A layout is a listing's record of a frame.
type layout struct {
	lambda *lambdaNode
	slots  map[*variable]int
}

func (g *generator) startListing(n *lambdaNode) {
	if !g.library {
		g.listing = &machine.Listing{Template: n.Template, At: n.at, Layout: &layout{n, g.slots}}
		g.note = &machine.Note{Listing: g.listing, At: n.at}
	}
}

func (g *generator) isThorough() bool { return g.in.Thorough && !g.library }

// A listedNode is a form that the user wrote or, with no form, the body of some bindings.
type listedNode struct {
	node
	scope *scope
	form  Value
	at    value.Position
}

// listed leaves alone the nodes that need no step, which the generator must be able to recognise.
func (c compiler) listed(form Value, n node) node {
	switch n := n.(type) {
	case constantNode, localNode, functionNode:
		return n
	case checkNode:
		if _, isVariable := n.form.(localNode); isVariable {
			return n
		}
	}
	if c.listsOnlyArguments || form != c.written || form.IsNil() {
		return n
	}
	if inner, ok := n.(listedNode); ok && inner.form == form {
		return n
	}
	return listedNode{n, c.scope, form, c.at}
}

func (c compiler) inScope(body node) node {
	if c.library || c.listsOnlyArguments {
		return body
	}
	return listedNode{node: body, scope: c.scope, at: c.at}
}

func (n listedNode) emit(g *generator, k continuation) *machine.Step {
	outer := g.note
	defer func() { g.note = outer }()
	g.note = &machine.Note{Listing: g.listing, At: n.at, Form: n.form, Scope: n.scope}
	if n.form.IsNil() {
		g.note.Form = outer.Form
		return n.node.emit(g, k)
	}
	g.listing.Forms = append(g.listing.Forms, g.note)
	return g.add(&machine.Step{Op: machine.OpForm, Next: n.node.emit(g, k)})
}

// rewirable returns the listing, if the steps are to be rewired through it.
func (g *generator) rewirable() *machine.Listing {
	if g.listing == nil || g.listing.Layout.(*layout).lambda.listsOnlyArguments {
		return nil
	}
	return g.listing
}

func (g *graph) wiring() []machine.OriginalEdge {
	originals := make([]machine.OriginalEdge, len(g.steps))
	for i, s := range g.steps {
		originals[i] = machine.OriginalEdge{Step: s, Next: s.Next, Other: s.Other}
	}
	return originals
}

// list adds the graph's returns to a listing, and whatever has changed since it had that wiring.
func (g *graph) list(l *machine.Listing, wiring []machine.OriginalEdge) {
	sparse := g.callsSeldom()
	for _, d := range wiring {
		if s := d.Step; s.Op == machine.OpReturn && sparse {
			l.Returns = append(l.Returns, s)
		} else if s.Unfused != nil {
			l.OriginalEdges = append(l.OriginalEdges, machine.OriginalEdge{Step: s, Op: machine.OpLabel})
			d.Step = s.Unfused
		}
		if d.Op = d.Step.Op; d.Next != d.Step.Next || d.Other != d.Step.Other {
			l.OriginalEdges = append(l.OriginalEdges, d)
		}
	}
}

// callsSeldom is false of a graph whose calls come so often that a profile sees it well enough at those.
func (g *graph) callsSeldom() bool {
	const often = 6
	calls, others := 0, 0
	for _, s := range g.steps {
		if s.Op == machine.OpCall {
			calls++
		} else if s.Op != machine.OpLabel && s.Op != machine.OpForm {
			others++
		}
	}
	return others > often*calls
}

// expectPause tells the debugger when the user's code names the function that calls it.
func (c compiler) expectPause(name Value) {
	if c.in.Debugger != nil && !c.library && name == c.in.pause {
		c.in.Debugger.Expect()
	}
}
