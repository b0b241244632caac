package interp

import "slices"

// A loop spends much of its time on getting round: testing for the end, moving
// on, and polling for interrupts. A fused step does all three at once in the
// usual case, and in any other goes to the steps that it stands for.

// finish makes a graph ready to run.
func (g *graph) finish() {
	g.skipLabels()
	for _, s := range g.steps {
		if fused := s.fused(); fused != nil {
			unfused := *s
			*s, s.unfused = *fused, &unfused
		}
	}
	for _, s := range g.steps {
		if s.op == opPoll && !s.isOnlyPollOfLoop() {
			s.op = opLabel
		}
	}
	g.skipLabels()
}

func (g *graph) skipLabels() {
	for _, s := range g.steps {
		s.next, s.other = s.next.pastLabels(), s.other.pastLabels()
		if u := s.unfused; u != nil {
			u.next, u.other = u.next.pastLabels(), u.other.pastLabels()
		}
	}
}

func (s *step) pastLabels() *step {
	for s != nil && s.op == opLabel {
		s = s.next
	}
	return s
}

func (s *step) fused() *step {
	switch s.op {
	case opConsp:
		return pop(s.a, s.next, s.other)
	case opEndp, opNull:
		return pop(s.a, s.other, s.next)
	case opOffset:
		if s.next.op == opPoll {
			return count(s, s.next.next)
		}
		return count(s, s.next)
	}
	return nil
}

// pop fuses the test of a list with the CAR, and perhaps the CDR, that follow it.
func pop(list int32, car, ifEmpty *step) *step {
	if car.op != opCar || car.a != list {
		return nil
	}
	s := &step{op: opPop, a: list, to: car.to, c: car.to, next: car.next, other: ifEmpty}
	if cdr := car.next; cdr.op == opCdr && cdr.a == list && car.to != list && cdr.to != car.to {
		s.c, s.next = cdr.to, cdr.next
	}
	return s
}

// count fuses an offset with a comparison of its result.
func count(offset, test *step) *step {
	if test.op != opLess && test.op != opGreater || test.a != offset.to || test.b == offset.to {
		return nil
	}
	s := &step{op: opCount, a: offset.a, d: offset.d, to: offset.to, b: test.b, constant: test.constant, next: test.next, other: test.other}
	if test.op == opGreater {
		s.c, s.next, s.other = 1, test.other, test.next
	}
	return s
}

// isOnlyPollOfLoop reports whether control may come back to s without passing another step that polls.
func (s *step) isOnlyPollOfLoop() bool {
	const searched = 100
	reached := []*step{s}
	for i := 0; i < len(reached); i++ {
		for _, next := range [...]*step{reached[i].next, reached[i].other} {
			if next == s || len(reached) > searched {
				return true
			}
			if next != nil && !next.op.polls() && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return false
}

func (op opcode) polls() bool {
	return op == opPoll || op == opCall || op == opTailCall || op == opPop || op == opCount
}
