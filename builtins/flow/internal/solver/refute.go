package solver

import (
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
)

// A refuter shows that a narrow grid has no solution by counting them. That is quick where there are few colours and
// much room, which is where the learners are slowest to give up. If there are solutions it cannot name one, and withdraws.
type refuter struct {
	counter *rowCounter
	credit  int64 // steps given and not used; a row count cannot stop within a cell, so it may have to sit out some turns
}

const (
	maxRefutedSide  = 16 // the shorter one
	maxRefuterBytes = 32 << 20
	refuterDelay    = 1 << 16 // steps that it lets go by, since most grids are settled sooner
)

func (r *refuter) search(m *graph.Meter, limit int64) progress {
	if r.credit += limit - m.Steps; r.credit <= refuterDelay {
		return paused
	}
	before := m.Steps
	total := r.counter.advance(m, before+r.credit-refuterDelay)
	r.credit -= m.Steps - before
	switch {
	case total != nil && total.Sign() == 0:
		return exhausted
	case total != nil || r.counter.tooLarge():
		return withdrawn
	}
	return paused
}

func (*refuter) paths(*graph.Meter) []board.Path { return nil }
