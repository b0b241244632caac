package sat

import "math/rand/v2"

// softLiterals are literals of which most, but not all, are expected to hold. They steer the search and never bind it.
type softLiterals struct {
	literals []Lit
	random   rand.PCG
	due      int64 // in steps
}

// AddSoft makes l one of the softLiterals.
func (s *Solver) AddSoft(l Lit) {
	s.soft.literals = append(s.soft.literals, l)
	s.Prefer(l)
	s.order.bump(l.variable(), 1)
}

// decideSoftFirst makes the soft literals the next guesses, in a new order, so that it is not always the same ones that give way.
func (s *Solver) decideSoftFirst() {
	h := &s.soft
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
