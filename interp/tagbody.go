package interp

import "gridlisp/interp/value"

// Every loop is a TAGBODY in the end, so it is compiled with care: into a graph
// of steps, in which IF, PROGN, LET and GO are edges and cost no closure.

// A step runs some code, and its result chooses the next. Nil is the end.
type step struct {
	operand
	ifTrue, ifNil *step
	slot          int // for the result, if the step stores it
	stores        bool
	// A label is a step that only stands for ifTrue.
	label bool
}

type tagbodyNode struct {
	*target
	// sections are the statements before the first tag, and after each tag.
	sections []node
}

func (c compiler) analyzeTagbody(items []Value) node {
	t := c.newTarget()
	sections := [][]Value{nil}
	for _, item := range items {
		if item.IsCons() {
			sections[len(sections)-1] = append(sections[len(sections)-1], item)
			continue
		}
		c.scope = c.scope.withTarget(tags, item, t, len(sections))
		sections = append(sections, nil)
	}
	n := tagbodyNode{target: t}
	for _, section := range sections {
		n.sections = append(n.sections, c.sequence(section))
	}
	if !t.near && !t.hasFarExits() {
		return sequenceOf(append(n.sections, nilNode))
	}
	return n
}

func (c compiler) analyzeGo(args []Value) node {
	tag := c.scope.find(tags, args[0])
	if tag == nil {
		panic(malformed("there is no tag called %v to go to", args[0]))
	}
	return c.exitTo(tag)
}

// A graph is the steps of one TAGBODY.
type graph struct {
	*generator
	target  *target
	entries []*step // of the sections
	steps   []*step
}

func (n tagbodyNode) generate(g *generator, _ mode) code {
	in, slot := g.in, g.place(n.point)
	defer g.release(slot)
	n.marker = g.newMarkers(len(n.sections))
	entries, first := n.buildGraph(g), n.marker
	run := func(f frame, s *step) Value {
		for s != nil {
			in.Poll()
			result := s.get(f)
			if s.stores {
				f.set(s.slot, result)
			}
			if result.IsNil() {
				s = s.ifNil
			} else if !result.IsMarker() {
				s = s.ifTrue
			} else if tag := result.MarkerNumber() - first; uint(tag) < uint(len(entries)) {
				s = entries[tag]
			} else {
				return result
			}
		}
		return value.Nil
	}
	if !n.hasFarExits() {
		start := entries[0]
		return func(f frame) Value { return run(f, start) }
	}
	return func(f frame) Value {
		point, result := &exitPoint{}, value.Marker(first)
		f.set(slot, value.Of(point))
		for result.IsMarker() && uint(result.MarkerNumber()-first) < uint(len(entries)) {
			entry := entries[result.MarkerNumber()-first]
			result = in.land(point, func(f frame) Value { return run(f, entry) }, f, oneValue)
		}
		point.ended = true
		return result
	}
}

func (n tagbodyNode) buildGraph(g *generator) []*step {
	b := &graph{generator: g, target: n.target}
	for range n.sections {
		b.entries = append(b.entries, b.add(&step{label: true}))
	}
	b.entries = append(b.entries, nil)
	for i, section := range n.sections {
		b.entries[i].ifTrue = b.statement(section, b.entries[i+1])
	}
	for _, s := range b.steps {
		s.ifTrue, s.ifNil = b.skipLabels(s.ifTrue), b.skipLabels(s.ifNil)
	}
	for i, entry := range b.entries {
		b.entries[i] = b.skipLabels(entry)
	}
	return b.entries[:len(n.sections)]
}

func (b *graph) add(s *step) *step {
	b.steps = append(b.steps, s)
	return s
}

func (b *graph) skipLabels(s *step) *step {
	for hops := 0; s != nil && s.label; s, hops = s.ifTrue, hops+1 {
		if hops > len(b.steps) {
			// An empty endless loop still needs a step, to be interrupted in.
			*s = step{operand: b.operand(nilNode), ifNil: s}
			break
		}
	}
	return s
}

// statement returns the first of the steps that run n and then go on to next.
func (b *graph) statement(n node, next *step) *step { return b.branch(n, next, next) }

// branch is statement with a choice of next steps, made by the value of n.
func (b *graph) branch(n node, ifTrue, ifNil *step) *step {
	switch n := n.(type) {
	case constantNode:
		if n.value.IsNil() {
			return ifNil
		}
		return ifTrue
	case sequenceNode:
		next := b.branch(n[len(n)-1], ifTrue, ifNil)
		for i := len(n) - 2; i >= 0; i-- {
			next = b.statement(n[i], next)
		}
		return next
	case ifNode:
		return b.branch(n.test, b.branch(n.then, ifTrue, ifNil), b.branch(n.otherwise, ifTrue, ifNil))
	case orNode:
		return b.branch(n.first, ifTrue, b.branch(n.otherwise, ifTrue, ifNil))
	case *callNode:
		if negated, ok := n.negated(); ok {
			return b.branch(negated, ifNil, ifTrue)
		}
	case exitNode:
		if n.target == b.target && n.far == nil {
			return b.entries[n.tag]
		}
	case setLocalNode:
		if !n.boxed() {
			return b.add(&step{operand: b.operand(n.value), stores: true, slot: b.slots[n.variable], ifTrue: ifTrue, ifNil: ifNil})
		}
	case letNode:
		if _, holdsMarker := n.bindings[0].initial.(resultNode); n.bindings[0].special == nil && !holdsMarker {
			return b.bind(n, ifTrue, ifNil)
		}
	}
	return b.add(&step{operand: b.operand(n), ifTrue: ifTrue, ifNil: ifNil})
}

// bind is branch for a LET whose first variable is lexical.
func (b *graph) bind(n letNode, ifTrue, ifNil *step) *step {
	binding := n.bindings[0]
	n.bindings = n.bindings[1:]
	if b.share(binding) {
		return b.branch(n.rest(), ifTrue, ifNil)
	}
	s := b.add(&step{operand: b.operand(binding.contents()), stores: true})
	s.slot = b.place(binding.variable)
	defer b.release(s.slot)
	s.ifTrue = b.branch(n.rest(), ifTrue, ifNil)
	s.ifNil = s.ifTrue
	return s
}
