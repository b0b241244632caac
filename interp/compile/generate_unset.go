package compile

import "gridlisp/interp/machine"

// An unsetRun is some slots that are set aside and hold nothing yet, but for what an earlier
// call left there. The machine is told of them, so that it can clear that away.
type unsetRun struct {
	from, to int
	list     *machine.Unset // of this run and those before it, once a site has needed it
}

// emitInto emits a node while some slots are unset.
func (g *generator) emitInto(from, to int, n node, k continuation) *machine.Step {
	g.unset = append(g.unset, unsetRun{from: from, to: to})
	first := n.emit(g, k)
	g.unset = g.unset[:len(g.unset)-1]
	return first
}

// awaits reports whether the value goes to a slot that is set aside for it, which nothing reads meanwhile.
func (g *generator) awaits(k continuation) bool {
	return k.next != nil && k.ifNil == nil && len(g.unset) > 0 && g.unset[len(g.unset)-1].from == k.slot
}

// emitWithFilled emits a node once the slot that awaits its value has been given that.
func (g *generator) emitWithFilled(n node, k continuation) *machine.Step {
	last := len(g.unset) - 1
	run := g.unset[last]
	g.unset[last] = unsetRun{from: run.from + 1, to: run.to}
	first := n.emit(g, k)
	g.unset[last] = run
	return first
}

func listUnset(runs []unsetRun) *machine.Unset {
	if len(runs) == 0 {
		return nil
	}
	last := &runs[len(runs)-1]
	if last.list == nil {
		last.list = &machine.Unset{From: last.from, To: last.to, Rest: listUnset(runs[:len(runs)-1])}
	}
	return last.list
}
