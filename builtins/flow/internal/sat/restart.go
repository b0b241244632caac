package sat

import "math/rand/v2"

// schedule decides when to drop all guesses, and when to forget learnt clauses.
type schedule struct {
	conflicts   int64
	lastRestart int64 // the value of conflicts at the time
	lastCleanUp int64
	cleanUps    int64

	recentGlue, usualGlue float64 // moving averages over the learnt clauses
}

func (c *schedule) record(glue int) {
	c.recentGlue += (float64(glue) - c.recentGlue) / float64(min(c.conflicts, 32))
	c.usualGlue += (float64(glue) - c.usualGlue) / float64(min(c.conflicts, 4096))
}

// restartDue reports whether the current guesses have lately taught less than is usual.
func (c *schedule) restartDue() bool {
	return c.conflicts-c.lastRestart >= 20 && c.recentGlue > 1.1*c.usualGlue || c.cleanUpDue()
}

// cleanUpDue waits longer each time, so that in the end any search has room to finish.
func (c *schedule) cleanUpDue() bool { return c.conflicts-c.lastCleanUp >= 2000+300*c.cleanUps }

func (s *Solver) restart() {
	s.backtrack(0)
	c := &s.schedule
	c.lastRestart = c.conflicts
	if c.cleanUpDue() {
		c.lastCleanUp = c.conflicts
		c.cleanUps++
		s.long.forget()
	}
	s.decideSoftFirst()
}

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
