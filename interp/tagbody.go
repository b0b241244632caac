package interp

import "gridlisp/interp/value"

type tagbodyNode struct {
	*target
	// sections are the statements before the first tag, and after each tag.
	sections []node
}

func (c compiler) analyzeTagbody(items []Value) node {
	c = c.withTarget()
	sections := [][]Value{nil}
	for _, item := range items {
		if item.IsCons() {
			sections[len(sections)-1] = append(sections[len(sections)-1], item)
			continue
		}
		c.scope = c.scope.withTarget(tags, item, c.target, len(sections))
		sections = append(sections, nil)
	}
	n := tagbodyNode{target: c.target}
	n.loopsTo = make([]bool, len(sections))
	for i, section := range sections {
		n.section = i
		n.sections = append(n.sections, c.sequence(section))
	}
	n.finish()
	return n
}

func (c compiler) analyzeGo(args []Value) node {
	tag := c.scope.find(tags, args[0])
	if tag == nil {
		panic(malformed("there is no tag called %v to go to", args[0]))
	}
	if t := tag.target; tag.tag <= t.section {
		t.loopsTo[tag.tag] = true
	}
	return c.exitTo(tag)
}

func (n tagbodyNode) emit(g *generator, k continuation) *step {
	if !n.far {
		return n.emitSections(g, nilNode.emit(g, k))
	}
	in, slot := g.in, g.place(n.point)
	defer g.release(slot)
	g.build(func() *step { return n.emitSections(g, nilNode.emit(g, returning(oneValue))) })
	labels := n.labels
	return g.run(k, func(f frame) Value {
		point := &exitPoint{}
		f.set(slot, value.Of(point))
		// A far GO carries the number of its tag.
		for tag := value.Fixnum(0); !tag.IsNil(); in.Poll() {
			entry := labels[tag.KnownFixnum()].next
			tag = in.land(point, func(f frame) Value { return in.execute(f, entry) }, f, oneValue)
		}
		point.ended = true
		return value.Nil
	})
}

func (n tagbodyNode) emitSections(g *generator, end *step) *step {
	n.open(g, continuation{})
	n.labels = make([]*step, len(n.sections))
	for i := range n.labels {
		n.labels[i] = g.label()
	}
	for i := len(n.sections) - 1; i >= 0; i-- {
		n.labels[i].next = n.sections[i].emit(g, then(end))
		if end = n.labels[i]; n.loopsTo[i] {
			end.op = opPoll
		}
	}
	return end
}
