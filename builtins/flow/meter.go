package flow

import "context"

// A meter counts the work of a search, and ends the search soon after its context ends.
// Work, unlike time, is the same on every run, so the stages take turns by it. A step takes some 10 ns.
type meter struct {
	ctx      context.Context
	steps    int64
	nextPoll int64
}

const (
	stepsPerPoll = 1 << 15
	stepsPerNode = 4 // for a pass over a graph that does a little at each node
)

// An interruption is the panic that carries the error of a context out of a search, to catchInterruption.
type interruption struct{ err error }

func (m *meter) spend(steps int64) {
	if m.steps += steps; m.steps >= m.nextPoll {
		m.poll()
	}
}

func (m *meter) poll() {
	m.nextPoll = m.steps + stepsPerPoll
	if err := m.ctx.Err(); err != nil {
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
