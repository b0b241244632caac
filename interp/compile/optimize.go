package compile

import (
	"cmp"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A loop spends much of its time on getting round: testing for the end, moving
// on, and polling for interrupts. A fused step does all three at once in the
// usual case, and in any other goes to the steps that it stands for.
//
// Arithmetic tests its operands and its result anyway, so the check of a
// declared type is fused with the arithmetic before or after it, and costs nothing.

// finish makes a graph ready to run, and adds what it was before to the listing, if there is one.
func (g *graph) finish(listing *machine.Listing) {
	if listing != nil {
		defer g.list(listing, g.wiring())
	}
	g.skipLabels()
	for i := 0; i < len(g.steps); i++ { // fusing may add some
		s := g.steps[i]
		if fused := g.fuse(s); fused != nil {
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

func (g *graph) fuse(s *machine.Step) *machine.Step {
	switch s.Op {
	case machine.OpConsp:
		return g.pop(s.A, s.Next, s.Other)
	case machine.OpEndp:
		return g.pop(s.A, s.Other, s.Next)
	case machine.OpNull:
		return cmp.Or(g.pop(s.A, s.Other, s.Next), link(s.A, s.Other, s.Next))
	case machine.OpCheck:
		return checkOperand(s, *s.Next)
	}
	checked := checkResult(*s)
	return cmp.Or(count(cmp.Or(checked, s)), checked)
}

// checkAt returns the check that s is or begins with, if it is of that slot.
func checkAt(s *machine.Step, slot int32) *machine.Step {
	if s = cmp.Or(s.Unfused, s); s.Op != machine.OpCheck || s.A != slot {
		return nil
	}
	return s
}

func isArithmetic(op machine.Opcode) bool { return machine.OpOffset <= op && op <= machine.OpMax }

func hasSingles(t *machine.Type) bool { return t.Groups&(1<<value.KindSingle) != 0 }

// checkOperand fuses a check that any fixnum passes with a step that wants a fixnum in that slot.
func checkOperand(check *machine.Step, s machine.Step) *machine.Step {
	var fixnums []int32
	switch op := s.Op; {
	case isArithmetic(op) || op == machine.OpCount || machine.OpLess <= op && op <= machine.OpWithin:
		fixnums = []int32{s.A, s.B}
	case op == machine.OpElement:
		fixnums = []int32{s.B}
	case op == machine.OpCell:
		fixnums = []int32{s.B, s.C}
	}
	if !slices.Contains(fixnums, check.A) || check.Type.Fixnums != machine.AllFixnums() {
		return nil
	}
	s.NoSingles = s.NoSingles || !hasSingles(check.Type)
	return &s
}

// checkResult fuses arithmetic, or a move of an integer, with the checks of its result.
func checkResult(s machine.Step) (fused *machine.Step) {
	isMove := s.Op == machine.OpMove && s.B != machine.NoSlot
	if isMove {
		s.Op, s.A, s.B, s.Fixnums = machine.OpOffset, s.B, machine.NoSlot, machine.AllFixnums()
	}
	for isArithmetic(s.Op) && checkAt(s.Next, s.To) != nil {
		check := checkAt(s.Next, s.To)
		t, narrowed := check.Type, s.Fixnums.Intersect(check.Type.Fixnums)
		mayHelp := t.Fixnums != machine.Range{} && (!isMove || t.Groups == 0) || hasSingles(t) && !isMove
		testsRange := s.Op <= machine.OpMultiply
		if !mayHelp || !testsRange && narrowed != s.Fixnums {
			break
		}
		s.Fixnums, s.NoSingles, s.Next, fused = narrowed, s.NoSingles || !hasSingles(t), check.Next, &s
	}
	return fused
}

// pop fuses the test of a list with the CAR, and perhaps the CDR, that follow it. A check of the CAR comes after all three.
func (g *graph) pop(list int32, car, ifEmpty *machine.Step) *machine.Step {
	if car.Op != machine.OpCar || car.A != list {
		return nil
	}
	s := &machine.Step{Op: machine.OpPop, A: list, To: car.To, C: car.To, Next: car.Next, Other: ifEmpty}
	cdr, check := car.Next, checkAt(car.Next, car.To)
	if check != nil {
		cdr = check.Next
	}
	if cdr.Op == machine.OpCdr && cdr.A == list && car.To != list && cdr.To != car.To {
		if s.C, s.Next = cdr.To, cdr.Next; check != nil {
			later := *check
			later.Next, s.Next = cdr.Next, &later
			g.steps = append(g.steps, &later)
		}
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
func count(offset *machine.Step) *machine.Step {
	if offset.Op != machine.OpOffset {
		return nil
	}
	test := offset.Next
	if test.Op == machine.OpPoll {
		test = test.Next
	}
	if test.Op != machine.OpLess && test.Op != machine.OpGreater || test.A != offset.To || test.B == offset.To {
		return nil
	}
	s := &machine.Step{Op: machine.OpCount, A: offset.A, D: offset.D, To: offset.To, Fixnums: offset.Fixnums,
		B: test.B, Constant: test.Constant, Next: test.Next, Other: test.Other}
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
