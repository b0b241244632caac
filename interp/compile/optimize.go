package compile

import (
	"cmp"
	"slices"

	"gridlisp/interp/machine"
)

// A loop spends much of its time on getting round: testing for the end, moving
// on, and polling for interrupts. A fused step does all three at once in the
// usual case, and in any other goes to the steps that it stands for.

// finish makes a graph ready to run, and adds what it was before to the listing, if there is one.
func (g *graph) finish(listing *machine.Listing) {
	if listing != nil {
		defer g.list(listing, g.wiring())
	}
	g.skipLabels()
	for _, s := range g.steps {
		if fused := fuse(s); fused != nil {
			unfused := *s
			*s, s.Unfused = *fused, &unfused
		}
	}
	for _, s := range g.steps {
		if s.Op == machine.OpPoll && !isOnlyPollOfLoop(s) {
			s.Op = machine.OpLabel
		}
	}
	g.skipLabels()
}

func (g *graph) skipLabels() {
	for _, s := range g.steps {
		s.Next, s.Other = pastLabels(s.Next), pastLabels(s.Other)
		if u := s.Unfused; u != nil {
			u.Next, u.Other = pastLabels(u.Next), pastLabels(u.Other)
		}
	}
}

func pastLabels(s *machine.Step) *machine.Step {
	for s != nil && (s.Op == machine.OpLabel || s.Op == machine.OpForm) {
		s = s.Next
	}
	return s
}

func fuse(s *machine.Step) *machine.Step {
	switch s.Op {
	case machine.OpConsp:
		return pop(s.A, s.Next, s.Other)
	case machine.OpEndp:
		return pop(s.A, s.Other, s.Next)
	case machine.OpNull:
		return cmp.Or(pop(s.A, s.Other, s.Next), link(s.A, s.Other, s.Next))
	case machine.OpOffset:
		if s.Next.Op == machine.OpPoll {
			return count(s, s.Next.Next)
		}
		return count(s, s.Next)
	}
	return nil
}

// pop fuses the test of a list with the CAR, and perhaps the CDR, that follow it.
func pop(list int32, car, ifEmpty *machine.Step) *machine.Step {
	if car.Op != machine.OpCar || car.A != list {
		return nil
	}
	s := &machine.Step{Op: machine.OpPop, A: list, To: car.To, C: car.To, Next: car.Next, Other: ifEmpty}
	if cdr := car.Next; cdr.Op == machine.OpCdr && cdr.A == list && car.To != list && cdr.To != car.To {
		s.C, s.Next = cdr.To, cdr.Next
	}
	return s
}

// link fuses the steps that add a cons to the end of a list: the test of the last cons, the store, and moving on.
func link(last int32, store, ifEmpty *machine.Step) *machine.Step {
	move := store.Next
	if store.Op != machine.OpSetCdr || store.B != last || move.Op != machine.OpMove || move.B != store.A || move.To != last ||
		!store.Site.Discarded {
		return nil
	}
	return &machine.Step{Op: machine.OpLink, A: last, B: store.A, To: last, Next: move.Next, Other: ifEmpty}
}

// count fuses an offset with a comparison of its result.
func count(offset, test *machine.Step) *machine.Step {
	if test.Op != machine.OpLess && test.Op != machine.OpGreater || test.A != offset.To || test.B == offset.To {
		return nil
	}
	s := &machine.Step{Op: machine.OpCount, A: offset.A, D: offset.D, To: offset.To, B: test.B, Constant: test.Constant, Next: test.Next, Other: test.Other}
	if test.Op == machine.OpGreater {
		s.C, s.Next, s.Other = 1, test.Other, test.Next
	}
	return s
}

// isOnlyPollOfLoop reports whether control may come back to s without passing another step that polls.
func isOnlyPollOfLoop(s *machine.Step) bool {
	const searched = 100
	reached := []*machine.Step{s}
	for i := 0; i < len(reached); i++ {
		for _, next := range [...]*machine.Step{reached[i].Next, reached[i].Other} {
			if next == s || len(reached) > searched {
				return true
			}
			if next != nil && !polls(next.Op) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return false
}

func polls(op machine.Opcode) bool {
	return op == machine.OpPoll || op == machine.OpCall || op == machine.OpTailCall || op == machine.OpPop || op == machine.OpCount
}
