package flow

import (
	"context"
	"math/big"
)

// Count returns how many sets of paths solve the grid. If limit is positive it stops there, and returns at most limit.
// The error is a *GridError, ErrTooHard, or that of ctx.
//
// Two methods take turns: listing the solutions, which is quick when they are few, and a tally by rows, which is
// quick when the grid is narrow or has few colours.
func Count(ctx context.Context, g Grid, limit int, options Options) (count *big.Int, err error) {
	var s Solver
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
	m := &s.meter
	list, rows := newLister(newGraph(g, &s.census, m), first.Paths, options, m), newTally(g, options)
	most := big.NewInt(int64(limit))
	for turn := firstTurn(g); !list.tooLarge() || !rows.tooLarge(); turn += turn / 2 {
		for until := m.steps + turn; m.steps < until && !list.tooLarge(); {
			if list.next(m, until) == exhausted || len(list.seen) == limit {
				return big.NewInt(int64(len(list.seen))), nil
			}
		}
		if total := rows.advance(m, m.steps+turn); total != nil {
			if limit > 0 && total.Cmp(most) > 0 {
				return most, nil
			}
			return total, nil
		}
	}
	return nil, ErrTooHard
}

// A lister finds one new solution after another, by forbidding a learner those that it has seen.
type lister struct {
	*learner
	seen map[string]bool // the sets of edges, as bits
}

// newLister returns a lister that has seen the given solution, and starts looking near it.
func newLister(gr *graph, known []Path, options Options, m *meter) *lister {
	l := &lister{newLearner(gr, rules{fill: !options.NoFill}), map[string]bool{}}
	if !l.tooLarge() {
		l.encode(m)
		l.draw(known, m)
		l.preferCover()
		l.record(m)
	}
	return l
}

func (l *lister) tooLarge() bool {
	const maxRecordedNodes = 32 << 20
	return formulaSize(l.graph) > maxFormulaSize || len(l.seen)*l.nodes() > maxRecordedNodes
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
	m.spend(int64(len(l.used)))
	key := make([]byte, len(l.used)/8+1)
	l.clause = l.clause[:0]
	for e, used := range l.used {
		if used {
			key[e/8] |= 1 << (e % 8)
			l.clause = append(l.clause, l.chosen[e].Not())
		}
	}
	if l.seen[string(key)] {
		return false
	}
	l.seen[string(key)] = true
	l.solver.Add(l.clause...)
	return true
}
