package flow

import (
	"context"
	"errors"

	"gridlisp/interp/turns"
)

// ErrStepLimit says that a search has used all of Solver.MaxSteps.
var ErrStepLimit = errors.New("the limit on steps was reached")

// A meter counts the work of a search, and ends the search soon after its context ends, or as it passes maxSteps.
// Work, unlike time, is the same on every run, so the stages take turns by it. A step takes some 10 ns.
type meter struct {
	ctx      context.Context
	steps    int64
	maxSteps int64 // 0 means any number
	nextPoll int64
}

const (
	stepsPerPoll = 1 << 15
	stepsPerNode = 4 // for a pass over a graph that does a little at each node
)

// An interruption is the panic that carries an error out of a search, to catchInterruption.
type interruption struct{ err error }

func (m *meter) spend(steps int64) {
	if m.steps += steps; m.steps >= m.nextPoll {
		m.poll()
	}
}

func (m *meter) poll() {
	m.nextPoll = m.steps + stepsPerPoll
	if m.maxSteps > 0 {
		if m.steps > m.maxSteps {
			m.steps = m.maxSteps
			panic(interruption{ErrStepLimit})
		}
		m.nextPoll = min(m.nextPoll-1, m.maxSteps) + 1
	}
	if err := turns.Err(m.ctx); err != nil {
		panic(interruption{err})
	}
}

// catchInterruption must be deferred by each function that makes a meter.
func catchInterruption(err *error) {
	switch r := recover().(type) {
	case nil:
	case interruption:
		*err = r.err
	default:
		panic(r)
	}
}
