package solver

import (
	"math"
	"testing"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/tests/grids"
	"gridlisp/builtins/grid"
)

func TestWideningKeepsThePairsJoined(t *testing.T) {
	for seed := range 100 {
		random, m := grids.Seeded(seed), grids.Unlimited()
		g, solution := grids.Planted(random, 9, 7, 5, seed%3, true)
		var c board.Endpoints
		if err := c.Scan(g); err != nil {
			t.Fatal(err)
		}
		gr := graph.New(g, &c, m)
		paths, s := newCover(gr), newWidener(gr)
		paths.draw(solution, m)
		s.start(paths, m)
		for range 20 {
			s.widen(random, m)
			if err := board.Check(g, s.paths(m), board.Options{NoFill: true}); err != nil {
				t.Fatalf("%v: %v", g, err)
			}
		}
	}
}

func TestCrowdedGridsWhosePathsTouchTakeFewSteps(t *testing.T) {
	for seed := range 10 {
		g, _ := grids.Planted(grids.Seeded(seed), 16, 16, 18, 0, true)
		if got := (&Solver{MaxSteps: 50e6}).Solve(t.Context(), g, board.Options{}); got.Status != grid.Solved {
			t.Errorf("%v: %+v", g, got)
		}
	}
}

func TestRefuterMatchesBruteForce(t *testing.T) {
	for seed := range 500 {
		g := grids.SmallGrid(seed)
		for _, options := range grids.BothRules {
			want := exhausted
			if grids.BruteCount(g, options) > 0 {
				want = withdrawn
			}
			r := refuter{counter: newRowCounter(graph.Of(g, grids.Unlimited()), options, maxRefuterBytes)}
			if got := r.search(grids.Unlimited(), math.MaxInt32); got != want {
				t.Fatalf("%v %+v: got %v, want %v", g, options, got, want)
			}
		}
	}
}

func TestRelaxationMatchesBruteForce(t *testing.T) {
	for seed := range 500 {
		g, m := grids.SmallGrid(seed), grids.Unlimited()
		gr := graph.Of(g, m)
		s := relaxation{newLearner(gr, rules{taut: true, turnRule: highest}), newStretcher(gr)}
		if s.search(m, math.MaxInt64) == exhausted {
			if grids.BruteCount(g, board.Options{}) > 0 {
				t.Fatalf("%v: refuted, but it has a solution", g)
			}
		} else if err := board.Check(g, s.stretcher.widener.paths(m), board.Options{NoFill: true}); err != nil {
			t.Fatalf("%v: the stretcher was given no paths: %v", g, err)
		}
	}
}

// Two paths would have to squeeze under the lower A, where there is room for one.
func TestASqueezeIsRefutedInFewSteps(t *testing.T) {
	g := grids.Parse(".......A..B... .............. ..........C... .............. .............. .............. .............. .......A...... .BC...........")
	if got := (&Solver{MaxSteps: 100e6}).Solve(t.Context(), g, board.Options{NoFill: true}); got.Status != grid.Unsolvable {
		t.Errorf("%+v", got)
	}
}

// Solve reaches the later stages only when the earlier ones fail, so each is also tried alone.
func TestEachStageAlone(t *testing.T) {
	for seed := range 2000 {
		g, m := grids.SmallGrid(seed), grids.Unlimited()
		var s Solver
		if err := s.endpoints.Scan(g); err != nil {
			t.Fatal(err)
		}
		gr := graph.New(g, &s.endpoints, m)
		finds := func(search searcher, options board.Options) bool {
			if search.search(m, math.MaxInt64) == exhausted {
				return false
			}
			if err := board.Check(g, search.paths(m), options); err != nil {
				t.Fatalf("%v %+v: %T: %v", g, options, search, err)
			}
			return true
		}
		if canSweep(g) {
			s.sweep.start(g, &s.endpoints)
			swept := finds(&s.sweep, board.Options{})
			if learnt := finds(newLearner(gr, rules{fill: true, taut: true, mayPass: s.sweep.mayPass}), board.Options{}); swept && !learnt {
				t.Fatalf("%v: the taut stage missed what the sweep found", g)
			}
		}
		for _, options := range grids.BothRules {
			complete := newLearner(gr, rules{fill: !options.NoFill, taut: options.NoFill, nearlyTaut: seed%4 < 2, directed: seed%8 < 4})
			if finds(complete, options) != (grids.BruteCount(g, options) > 0) {
				t.Fatalf("%v %+v: the complete stage is wrong", g, options)
			}
		}
	}
}

func TestCountsMatchBruteForce(t *testing.T) {
	for seed := range 1000 {
		g, m := grids.SmallGrid(seed), grids.Unlimited()
		for _, options := range grids.BothRules {
			want := grids.BruteCount(g, options)
			for _, limit := range []int{0, 2} {
				got, err := new(Solver).Count(t.Context(), g, limit, options)
				if capped := min(want, limit); err != nil || limit == 0 && got.Int64() != int64(want) || limit > 0 && got.Int64() != int64(capped) {
					t.Fatalf("%v %+v limit %d: got %v, %v; there are %d", g, options, limit, got, err, want)
				}
			}
			if got := newRowCounter(graph.Of(g, grids.Unlimited()), options, maxRowCounterBytes).advance(m, math.MaxInt64); got.Int64() != int64(want) {
				t.Fatalf("%v %+v: the row count is %v, want %d", g, options, got, want)
			}
			if want == 0 || want > 100 {
				continue
			}
			list := newLister(graph.Of(g, m), new(Solver).Solve(t.Context(), g, options).Paths, options, defaultMemory, m)
			for list.next(m, math.MaxInt64) == found {
			}
			if len(list.seen) != want {
				t.Fatalf("%v %+v: %d are listed, want %d", g, options, len(list.seen), want)
			}
		}
	}
}

func BenchmarkCompleteStage(b *testing.B) {
	for seed, m := 0, grids.Unlimited(); b.Loop(); seed++ {
		g, _ := grids.Planted(grids.Seeded(seed%20), 12, 12, 12, 0, false)
		newLearner(graph.Of(g, m), rules{fill: true, nearlyTaut: true}).search(m, math.MaxInt64)
	}
}
