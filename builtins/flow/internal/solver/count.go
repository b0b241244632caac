package solver

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// ErrTooHard says that counting the solutions of a grid would need too much memory.
var ErrTooHard = errors.New("this grid is too large to search completely")

// Count is like the function Count, within the limits of the Solver.
func (s *Solver) Count(ctx context.Context, g board.Grid, limit int, options board.Options) (count *big.Int, err error) {
	options = g.Resolved(options)
	first := s.Solve(ctx, g, options)
	switch {
	case first.Status == grid.Unknown:
		return nil, first.Err
	case first.Status == grid.Unsolvable:
		return big.NewInt(0), nil
	case limit == 1:
		return big.NewInt(1), nil
	}
	defer graph.CatchInterruption(&err)
	m, memory := &s.meter, s.budget()
	memory.need(sweepBytesPerCell*len(g.Cells) + graphBytes(g))
	gr, most := graph.New(g, &s.endpoints, m), big.NewInt(int64(limit))
	if !options.NoFill && hasVariations(gr, first.Paths, limit, m) {
		return most, nil
	}
	rows := newRowCounter(gr, options, memory.forRowCounter(maxRowCounterBytes, 2))
	list := newLister(gr, first.Paths, options, memory, m)
	countHandicap := int64(1)
	if limit > 0 && limit <= few { // then listing nearly always wins
		countHandicap = 8
	}
	for turn := firstTurn(g); !list.tooLarge() || !rows.tooLarge(); turn += turn / 2 {
		for until := m.Steps + turn; m.Steps < until && !list.tooLarge(); {
			if list.next(m, until) == exhausted || len(list.seen) == limit {
				return big.NewInt(int64(len(list.seen))), nil
			}
		}
		if total := rows.advance(m, m.Steps+turn/countHandicap); total != nil {
			if limit > 0 && total.Cmp(most) > 0 {
				return most, nil
			}
			return total, nil
		}
	}
	return nil, ErrTooHard
}

const (
	few                = 16
	maxRowCounterBytes = 200 << 20
)

// hasVariations reports whether perturbing a solution shows at once that there are a few, as it does on a loose grid.
func hasVariations(gr *graph.Graph, solution []board.Path, wanted int, m *graph.Meter) bool {
	if wanted < 2 || wanted > few {
		return false
	}
	c, random := newCover(gr), rand.New(rand.NewPCG(0, 0))
	c.draw(solution, m)
	seen := map[string]bool{c.key(m): true}
	for try := 0; try < few && len(seen) < wanted; try++ {
		if c.perturb(random, m); len(c.loopExits(c.splice(m), m)) == 0 {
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
func newLister(gr *graph.Graph, known []board.Path, options board.Options, memory budget, m *graph.Meter) *lister {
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
	return l.solver == nil || l.isFull() || len(l.seen)*l.Nodes() > maxRecordedNodes
}

// next is like search, but finds only solutions that are new.
func (l *lister) next(m *graph.Meter, limit int64) progress {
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
func (l *lister) record(m *graph.Meter) bool {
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

// AmbiguousNodes returns nodes where other solutions differ from the given one, or nil if it is proven the only one.
// If that is too hard to tell, all nodes are ambiguous.
func AmbiguousNodes(g board.Grid, solution []board.Path, m *graph.Meter) (nodes []int32) {
	limit := m.Steps + proofEffort*int64(len(g.Cells))
	others := newLister(graph.Of(g, m), solution, board.Options{}, defaultMemory, m)
	intended := slices.Clone(others.used)
	// A large grid may be loose in many places. Pinning each down lets one search find the next.
	for range 1 + len(g.Cells)/100 {
		outcome := others.next(m, limit)
		if outcome == paused && nodes == nil {
			return others.AllNodes()
		}
		if outcome != found {
			break
		}
		for e, edge := range others.Edges {
			if intended[e] && !others.used[e] {
				nodes = append(nodes, edge[0])
				others.solver.Add(others.chosen[e])
			}
		}
		copy(others.used, intended)
		others.preferCover()
	}
	return nodes
}

// proofEffort is the most steps for each cell that a search for other solutions may take.
const proofEffort = 20_000
