package sat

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
