package flow

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
)

// ErrTooHard says that counting the solutions of a grid would need too much memory.
var ErrTooHard = errors.New("this grid is too large to search completely")

// Count returns how many sets of paths solve the grid. If limit is positive it stops there, and returns at most limit.
// The error is a *GridError, ErrTooHard, or that of ctx.
//
// Two methods take turns: listing the solutions, which is quick when they are few, and a tally by rows, which is
// quick when the grid is narrow or has few colours.
func Count(ctx context.Context, g Grid, limit int, options Options) (count *big.Int, err error) {
	return new(Solver).count(ctx, g, limit, options)
}

func (s *Solver) count(ctx context.Context, g Grid, limit int, options Options) (count *big.Int, err error) {
	options = g.settled(options)
	first := s.Solve(ctx, g, options)
	switch {
	case first.Status == Unknown:
		return nil, first.Err
	case first.Status == Unsolvable:
		return big.NewInt(0), nil
	case limit == 1:
		return big.NewInt(1), nil
	}
	defer catchInterruption(&err)
	m, memory := &s.meter, s.budget()
	memory.need(sweepBytesPerCell*len(g.Cells) + graphBytes(g))
	gr, most := newGraph(g, &s.census, m), big.NewInt(int64(limit))
	if !options.NoFill && hasVariations(gr, first.Paths, limit, m) {
		return most, nil
	}
	rows := newTally(gr, options, memory.forTally(maxTallyBytes, 2))
	list := newLister(gr, first.Paths, options, memory, m)
	tallyHandicap := int64(1)
	if limit > 0 && limit <= few { // then listing nearly always wins
		tallyHandicap = 8
	}
	for turn := firstTurn(g); !list.tooLarge() || !rows.tooLarge(); turn += turn / 2 {
		for until := m.steps + turn; m.steps < until && !list.tooLarge(); {
			if list.next(m, until) == exhausted || len(list.seen) == limit {
				return big.NewInt(int64(len(list.seen))), nil
			}
		}
		if total := rows.advance(m, m.steps+turn/tallyHandicap); total != nil {
			if limit > 0 && total.Cmp(most) > 0 {
				return most, nil
			}
			return total, nil
		}
	}
	return nil, ErrTooHard
}

const (
	few           = 16
	maxTallyBytes = 200 << 20
)

// hasVariations reports whether shaking a solution shows at once that there are a few, as it does on a loose grid.
func hasVariations(gr *graph, solution []Path, wanted int, m *meter) bool {
	if wanted < 2 || wanted > few {
		return false
	}
	c, random := newCover(gr), rand.New(rand.NewPCG(0, 0))
	c.draw(solution, m)
	seen := map[string]bool{c.key(m): true}
	for try := 0; try < few && len(seen) < wanted; try++ {
		if c.shake(random, m); len(c.loopExits(c.splice(m), m)) == 0 {
			seen[c.key(m)] = true
		}
	}
	return len(seen) == wanted
}

// A lister finds one new solution after another, by forbidding a learner those that it has seen.
type lister struct {
	*learner
	seen map[string]bool // by key
}

// newLister returns a lister that has seen the given solution, and starts looking near it.
func newLister(gr *graph, known []Path, options Options, memory budget, m *meter) *lister {
	l := &lister{newLearner(gr, rules{fill: !options.NoFill, directed: !options.NoFill, maxBytes: int(memory)}), map[string]bool{}}
	if memory.learners(gr) > 0 {
		l.encode(m)
		l.draw(known, m)
		l.preferCover()
		l.record(m)
	}
	return l
}

func (l *lister) tooLarge() bool {
	const maxRecordedNodes = 32 << 20
	return l.solver == nil || l.isFull() || len(l.seen)*l.nodes() > maxRecordedNodes
}

// next is like search, but finds only solutions that are new.
func (l *lister) next(m *meter, limit int64) progress {
	for {
		outcome := l.search(m, limit)
		if outcome != found || l.record(m) {
			return outcome
		}
		// The model's loops were spliced into a known solution. Unless they are cut, it will come again.
		l.readModel()
		l.cut(l.pieces(m), m)
	}
}

// record forbids the solution in the cover, and reports whether it was new.
// No other solution has all of its edges, because those alone already join every pair.
func (l *lister) record(m *meter) bool {
	key := l.key(m)
	if l.seen[key] {
		return false
	}
	l.seen[key] = true
	l.clause = l.clause[:0]
	for e, used := range l.used {
		if used {
			l.clause = append(l.clause, l.chosen[e].Not())
		}
	}
	l.solver.Add(l.clause...)
	return true
}
