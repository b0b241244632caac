package flow

// A refuter shows that a narrow grid has no solution by counting them. That is quick where there are few colours and
// much room, which is where the learners are slowest to give up. If there are solutions it cannot name one, and withdraws.
type refuter struct {
	tally  *tally
	credit int64 // steps given and not used; a tally cannot stop within a cell, so it may have to sit out some turns
}

const (
	maxRefutedSide  = 16 // the shorter one
	maxRefuterBytes = 32 << 20
	refuterDelay    = 1 << 16 // steps that it lets go by, since most grids are settled sooner
)

func (r *refuter) search(m *meter, limit int64) progress {
	if r.credit += limit - m.steps; r.credit <= refuterDelay {
		return paused
	}
	before := m.steps
	total := r.tally.advance(m, before+r.credit-refuterDelay)
	r.credit -= m.steps - before
	switch {
	case total != nil && total.Sign() == 0:
		return exhausted
	case total != nil || r.tally.tooLarge():
		return withdrawn
	}
	return paused
}

func (*refuter) paths(*meter) []Path { return nil }
