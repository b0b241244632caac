package flow

import (
	"math"
	"testing"
)

func TestSwellingKeepsThePairsJoined(t *testing.T) {
	for seed := range 100 {
		random, m := seeded(seed), unlimited()
		g, solution := planted(random, 9, 7, 5, seed%3, true)
		var c census
		if err := c.take(g); err != nil {
			t.Fatal(err)
		}
		gr := newGraph(g, &c, m)
		paths, s := newCover(gr), newSweller(gr)
		paths.draw(solution, m)
		s.start(paths, m)
		for range 20 {
			s.swell(random, m)
			if err := Check(g, s.paths(m), Options{NoFill: true}); err != nil {
				t.Fatalf("%v: %v", g, err)
			}
		}
	}
}

func TestCrowdedGridsWhosePathsTouchTakeFewSteps(t *testing.T) {
	for seed := range 10 {
		g, _ := planted(seeded(seed), 16, 16, 18, 0, true)
		if got := (&Solver{MaxSteps: 50e6}).Solve(t.Context(), g, Options{}); got.Status != Solved {
			t.Errorf("%v: %+v", g, got)
		}
	}
}

func TestRefuterMatchesBruteForce(t *testing.T) {
	for seed := range 500 {
		g := smallGrid(seed)
		for _, options := range bothRules {
			want := exhausted
			if bruteCount(g, options) > 0 {
				want = withdrawn
			}
			r := refuter{tally: newTally(graphOf(g, unlimited()), options, maxRefuterBytes)}
			if got := r.search(unlimited(), math.MaxInt32); got != want {
				t.Fatalf("%v %+v: got %v, want %v", g, options, got, want)
			}
		}
	}
}

func TestScoutMatchesBruteForce(t *testing.T) {
	for seed := range 500 {
		g, m := smallGrid(seed), unlimited()
		gr := graphOf(g, m)
		s := scout{newLearner(gr, rules{taut: true, leeway: highest}), newStretcher(gr)}
		if s.search(m, math.MaxInt64) == exhausted {
			if bruteCount(g, Options{}) > 0 {
				t.Fatalf("%v: refuted, but it has a solution", g)
			}
		} else if err := Check(g, s.stretcher.sweller.paths(m), Options{NoFill: true}); err != nil {
			t.Fatalf("%v: the stretcher was given no paths: %v", g, err)
		}
	}
}

// Two paths would have to squeeze under the lower A, where there is room for one.
func TestASqueezeIsRefutedInFewSteps(t *testing.T) {
	g := parse(".......A..B... .............. ..........C... .............. .............. .............. .............. .......A...... .BC...........")
	if got := (&Solver{MaxSteps: 100e6}).Solve(t.Context(), g, Options{NoFill: true}); got.Status != Unsolvable {
		t.Errorf("%+v", got)
	}
}
