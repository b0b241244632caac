package solver

import (
	"math"
	"testing"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/tests/grids"
	"gridlisp/builtins/grid"
)

// solvesUnfilled reports whether a taut learner finds paths with the given rule.
func solvesUnfilled(t *testing.T, g board.Grid, allowed turnRule) bool {
	t.Helper()
	m := grids.Unlimited()
	l := newLearner(graph.Of(g, m), rules{taut: true, turnRule: allowed})
	if l.search(m, math.MaxInt64) == exhausted {
		return false
	}
	if err := board.Check(g, l.paths(m), board.Options{NoFill: true}); err != nil {
		t.Fatalf("%v: %v", g, err)
	}
	return true
}

func TestHighestPathsMatchBruteForce(t *testing.T) {
	for seed := range 3000 {
		g := grids.SmallGrid(seed)
		if got, want := solvesUnfilled(t, g, highest), grids.BruteCount(g, board.Options{NoFill: true}) > 0; got != want {
			t.Fatalf("%v: solved is %v, want %v", g, got, want)
		}
	}
}

// Long chains of turns need more room than brute force can search, so here the judge is a learner that allows every turn.
func TestHighestPathsLoseNoGridOfAnyShape(t *testing.T) {
	lostByOneCorner := 0
	for seed := range 1000 {
		random := grids.Seeded(seed)
		g := grids.Scattered(random, 2+random.IntN(7), 2+random.IntN(7), 2+random.IntN(4), random.IntN(6)/3)
		if seed%4 > 0 {
			g = grids.Misshapen(random, g)
		}
		want := solvesUnfilled(t, g, nil)
		if got := solvesUnfilled(t, g, highest); got != want {
			t.Fatalf("%v: solved is %v, want %v", g, got, want)
		}
		if solvesUnfilled(t, g, onlyAt(seed%2)) != want {
			lostByOneCorner++
		}
	}
	if lostByOneCorner == 0 {
		t.Error("these grids cannot tell a rule that loses solutions from one that does not")
	}
}

func TestSparseGridsAreDecidedInFewSteps(t *testing.T) {
	for seed := range 6 {
		g := grids.Scattered(grids.Seeded(seed), 13, 13, 9, 0)
		for _, options := range grids.BothRules {
			if got := (&Solver{MaxSteps: 50e6}).Solve(t.Context(), g, options); got.Status == grid.Unknown {
				t.Errorf("%v %+v: %+v", g, options, got)
			}
		}
	}
}
