package graph

import (
	"context"
	"errors"

	"gridlisp/interp/turns"
)

// ErrStepLimit says that a search has used all of Solver.MaxSteps.
var ErrStepLimit = errors.New("the limit on steps was reached")

// A Meter counts the work of a search, and ends the search soon after its context ends, or as it passes maxSteps.
// Work, unlike time, is the same on every run, so the stages take turns by it. A step takes some 10 ns.
type Meter struct {
	ctx      context.Context
	Steps    int64
	maxSteps int64 // 0 means any number
	nextPoll int64
}

const (
	StepsPerPoll = 1 << 15
	StepsPerNode = 4 // for a pass over a graph that does a little at each node
)

// StopSearch ends a search, whose CatchInterruption then gives this error.
func StopSearch(err error) { panic(interruption{err}) }

// An interruption is the panic that carries an error out of a search, to CatchInterruption.
type interruption struct{ err error }

// NewMeter returns a meter that has counted nothing. A maxSteps of 0 means any number.
func NewMeter(ctx context.Context, maxSteps int64) *Meter {
	return &Meter{ctx: ctx, maxSteps: maxSteps}
}

// Spend counts some steps.
func (m *Meter) Spend(steps int64) {
	if m.Steps += steps; m.Steps >= m.nextPoll {
		m.Poll()
	}
}

// Poll ends the search if it must stop.
func (m *Meter) Poll() {
	m.nextPoll = m.Steps + StepsPerPoll
	if m.maxSteps > 0 {
		if m.Steps > m.maxSteps {
			m.Steps = m.maxSteps
			StopSearch(ErrStepLimit)
		}
		m.nextPoll = min(m.nextPoll-1, m.maxSteps) + 1
	}
	if err := turns.Err(m.ctx); err != nil {
		StopSearch(err)
	}
}

// CatchInterruption must be deferred by each function that makes a meter.
func CatchInterruption(err *error) {
	switch r := recover().(type) {
	case nil:
	case interruption:
		*err = r.err
	default:
		panic(r)
	}
}
