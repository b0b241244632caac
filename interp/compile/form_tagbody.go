package compile

import "gridlisp/interp/machine"

type tagbodyNode struct {
	*target
	// sections are the statements before the first tag, and after each tag.
	sections []node
}

func (c compiler) analyzeTagbody(items []Value) node {
	n := tagbodyNode{target: c.newTarget()}
	sections := [][]Value{nil}
	for _, item := range items {
		if item.IsCons() {
			sections[len(sections)-1] = append(sections[len(sections)-1], item)
			continue
		}
		c.scope = c.scope.withTarget(tags, item, n.target, len(sections))
		sections = append(sections, nil)
	}
	n.loopsTo = make([]bool, len(sections))
	for i, section := range sections {
		n.section = i
		n.sections = append(n.sections, c.sequence(section))
	}
	if n.hasFarExits() {
		return farTagbodyNode{n}
	}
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

func (n tagbodyNode) emit(g *generator, k continuation) *machine.Step {
	n.open(g, continuation{})
	n.labels = make([]*machine.Step, len(n.sections))
	for i := range n.labels {
		n.labels[i] = g.label()
	}
	next := nilNode.emit(g, k)
	for i := len(n.sections) - 1; i >= 0; i-- {
		n.labels[i].Next = n.sections[i].emit(g, then(next))
		if next = n.labels[i]; n.loopsTo[i] {
			next.Op, next.Site = machine.OpPoll, &machine.Site{Base: g.next + machine.HeaderSlots, Unset: listUnset(g.unset)}
		}
	}
	return next
}

type farTagbodyNode struct{ tagbody tagbodyNode }

func (n farTagbodyNode) emit(g *generator, k continuation) *machine.Step {
	in, slot := g.in.Interp, g.place(n.tagbody.point)
	defer g.release(slot)
	return g.enclose(n.tagbody, k, func(*machine.Step) machine.Code {
		return machine.TagbodyCode(in, slot, n.tagbody.labels)
	})
}
