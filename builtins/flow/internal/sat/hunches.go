package sat

import "math/rand/v2"

// hunches are literals of which most, but not all, are expected to hold. They steer the search and never bind it.
type hunches struct {
	literals []Lit
	random   rand.PCG
	due      int64 // in steps
}

// Suspect adds a hunch that l holds.
func (s *Solver) Suspect(l Lit) {
	s.hunches.literals = append(s.hunches.literals, l)
	s.Prefer(l)
	s.order.bump(l.variable(), 1)
}

// followHunches makes the hunches the next guesses, in a new order, so that it is not always the same ones that give way.
func (s *Solver) followHunches() {
	h := &s.hunches
	if s.steps < h.due {
		return
	}
	for _, l := range h.literals {
		s.Prefer(l)
		s.order.bump(l.variable(), float64(20+h.random.Uint64()%32))
	}
	cost := int64(stepsPerPop * len(h.literals))
	s.steps += cost
	h.due = s.steps + 8*cost // time to make use of them
}
