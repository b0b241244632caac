package flow

import (
	"math"
	"testing"
)

// solvesUnfilled reports whether a taut learner finds paths with the given leeway.
func solvesUnfilled(t *testing.T, g Grid, allowed leeway) bool {
	t.Helper()
	m := unlimited()
	l := newLearner(graphOf(g, m), rules{taut: true, leeway: allowed})
	if l.search(m, math.MaxInt64) == exhausted {
		return false
	}
	if err := Check(g, l.paths(m), Options{NoFill: true}); err != nil {
		t.Fatalf("%v: %v", g, err)
	}
	return true
}

func TestHighestPathsMatchBruteForce(t *testing.T) {
	for seed := range 3000 {
		g := smallGrid(seed)
		if got, want := solvesUnfilled(t, g, highest), bruteCount(g, Options{NoFill: true}) > 0; got != want {
			t.Fatalf("%v: solved is %v, want %v", g, got, want)
		}
	}
}

// Long chains of turns need more room than brute force can search, so here the judge is a learner that allows every turn.
func TestHighestPathsLoseNoGridOfAnyShape(t *testing.T) {
	lostByOneCorner := 0
	for seed := range 1000 {
		random := seeded(seed)
		g := scattered(random, 2+random.IntN(7), 2+random.IntN(7), 2+random.IntN(4), random.IntN(6)/3)
		if seed%4 > 0 {
			g = misshapen(random, g)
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
		g := scattered(seeded(seed), 13, 13, 9, 0)
		for _, options := range bothRules {
			if got := (&Solver{MaxSteps: 50e6}).Solve(t.Context(), g, options); got.Status == Unknown {
				t.Errorf("%v %+v: %+v", g, options, got)
			}
		}
	}
}
