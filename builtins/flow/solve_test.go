package flow

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/tests/grids"
	"gridlisp/builtins/grid"
)

func mustSolve(t *testing.T, g Grid, options Options) Result {
	t.Helper()
	result := Solve(t.Context(), g, options)
	if result.Status != Solved {
		t.Fatalf("%v %+v: %v %s %v", g, options, result.Status, result.Reason, result.Err)
	}
	if err := Check(g, result.Paths, options); err != nil {
		t.Fatalf("%v %+v: %v", g, options, err)
	}
	return result
}

func TestVerdictsMatchBruteForce(t *testing.T) {
	reused := Solver{ReusePaths: true}
	for seed := range 3000 {
		g := grids.SmallGrid(seed)
		for _, options := range grids.BothRules {
			want := Unsolvable
			if grids.BruteCount(g, options) > 0 {
				want = Solved
			}
			got := reused.Solve(t.Context(), g, options)
			if got.Status != want {
				t.Fatalf("%v %+v: got %+v, want %v", g, options, got, want)
			}
			if fresh := Solve(t.Context(), g, options); !reflect.DeepEqual(got, fresh) {
				t.Fatalf("%v %+v: a reused solver gave %+v, a new one %+v", g, options, got, fresh)
			}
		}
	}
}

func TestPlantedSolutionsAreFound(t *testing.T) {
	for seed := range 150 {
		random := grids.Seeded(seed)
		touching := seed%2 == 0
		width, height, colors := 6+random.IntN(7), 6+random.IntN(7), 2+random.IntN(8)
		if !touching {
			colors += 6
		}
		g, solution := grids.Planted(random, width, height, colors, random.IntN(4), touching)
		if err := Check(g, solution, Options{}); err != nil {
			t.Fatalf("%v: the planted solution is wrong: %v", g, err)
		}
		for _, options := range grids.BothRules {
			if result := mustSolve(t, g, options); !touching && result.Stats.Stage != "sweep" {
				t.Errorf("%v: solved by the %s stage, want the sweep", g, result.Stats.Stage)
			}
		}
	}
}

func TestLargeLooseGridsWithoutACheckerboard(t *testing.T) {
	for seed := range 6 {
		for _, features := range []grid.Features{{Hex: true}, {Warps: []grid.Edge{{{Y: 20}, {X: 60, Y: 20}}, {{Y: 40}, {X: 60, Y: 40}}}}} {
			g := grids.First(grids.Scattered(grids.Seeded(seed), 61, 61, 3, 0).Shaped(features))
			if got := (&Solver{MaxSteps: 30e6}).Solve(t.Context(), g, Options{}); got.Status != Solved && !strings.HasPrefix(got.Reason, "parity") {
				t.Errorf("seed %d, %+v: %v, %v", seed, features, got.Status, got.Err)
			}
		}
	}
}

func TestLargeLooseGrids(t *testing.T) {
	for colors := 1; colors <= 4; colors++ {
		for seed := 0; ; seed++ {
			g := grids.Scattered(grids.Seeded(seed), 60, 70, colors, colors/2)
			if Solve(t.Context(), g, Options{}).Reason == "" {
				mustSolve(t, g, Options{})
				mustSolve(t, g, Options{NoFill: true})
				break
			}
		}
	}
}

func TestLargestGrids(t *testing.T) {
	for _, g := range []Grid{grids.StraightRows(1024, 1024), grids.StraightRows(MaxCells, 1), grids.StraightRows(2, MaxCells/2)} {
		if result := Solve(t.Context(), g, Options{}); result.Status != Solved {
			t.Errorf("%dx%d: %v %v", g.Width, g.Height, result.Status, result.Err)
		}
	}
}

func TestPathsOutliveTheNextSolve(t *testing.T) {
	var s Solver
	g := grids.Parse("A.A B.B")
	kept := s.Solve(t.Context(), g, Options{})
	s.Solve(t.Context(), grids.Parse("AB .. AB"), Options{})
	if err := Check(g, kept.Paths, Options{}); err != nil {
		t.Error(err)
	}
}

func TestAdjacentBridges(t *testing.T) {
	mustSolve(t, grids.Parse("DDBCEE A.++.A FFBCGG"), Options{})
	mustSolve(t, grids.Parse("EEABFF C.++.C D.++.D GGABHH"), Options{})
}

func TestReasons(t *testing.T) {
	for text, want := range map[string]string{
		"A+A ...":             "bridge at row 1, column 2 is on the edge",
		"AB BA":               "endpoint at row 1, column 1 is shut in",
		".AA":                 "cell at row 1, column 1 is a dead end",
		"A.B.. ..B.A":         "cut off the endpoint at row 1, column 1 from its partner at row 2, column 5",
		".. ..":               "no path can pass through the cell at row 1, column 1",
		"A..B .... .... B..A": "would have to cross",
		".... A..A BB..":      "too few neighbours",
		"A. .A":               "parity",
	} {
		if got := Solve(t.Context(), grids.Parse(text), Options{}); got.Status != Unsolvable || !strings.Contains(got.Reason, want) {
			t.Errorf("%s: got %v %q, want a reason with %q", text, got.Status, got.Reason, want)
		}
	}
}

// countdown is a context that ends when it has been polled a number of times.
type countdown struct {
	context.Context
	polls int
}

func (c *countdown) Err() error {
	if c.polls--; c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyPointGivesUnknown(t *testing.T) {
	hard, _ := grids.Planted(grids.Seeded(1), 40, 40, 100, 0, true)
	var s Solver
	for polls := range 40 {
		ctx := &countdown{t.Context(), polls * 2}
		got := s.Solve(ctx, hard, Options{})
		if got.Status != Unknown || !errors.Is(got.Err, context.Canceled) || got.Stats.Steps > int64(2*polls+1)*2*graph.StepsPerPoll {
			t.Fatalf("after %d polls: %v, %v, %+v", 2*polls, got.Status, got.Err, got.Stats)
		}
		if got := s.Solve(t.Context(), grids.Parse("A.A"), Options{}); got.Status != Solved {
			t.Fatalf("the solver was left unusable: %+v", got)
		}
	}
	if _, err := Count(&countdown{t.Context(), 50}, cornerToCorner(15), 0, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Count: %v", err)
	}
	if _, err := Generate(&countdown{t.Context(), 50}, 40, 40, GenerateOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Generate: %v", err)
	}
}

func TestMaxStepsIsExact(t *testing.T) {
	for seed := range 20 {
		g, _ := grids.Planted(grids.Seeded(seed), 8, 8, 6, 0, seed%2 == 0)
		needed := Solve(t.Context(), g, Options{}).Stats.Steps
		if got := (&Solver{MaxSteps: needed}).Solve(t.Context(), g, Options{}); got.Status != Solved {
			t.Errorf("%v with the %d steps that it needs: %+v", g, needed, got)
		}
		got := (&Solver{MaxSteps: needed - 1}).Solve(t.Context(), g, Options{})
		if got.Status != Unknown || got.Err != ErrStepLimit || got.Stats.Steps != needed-1 {
			t.Errorf("%v with one step fewer than %d: %+v", g, needed, got)
		}
	}
}

func FuzzSolve(f *testing.F) {
	f.Add(uint8(2), []byte{2, 1, 2, 3, 1, 3})
	f.Add(uint8(2), []byte{1, 2, 1, 3, 0, 3, 1, 2, 1})
	f.Fuzz(func(t *testing.T, width uint8, cells []byte) {
		g := Grid{Width: 1 + int(width%6)}
		g.Height = min(len(cells), 20) / g.Width
		for _, b := range cells[:g.Width*g.Height] {
			g.Cells = append(g.Cells, Cell(b%6)-1)
		}
		got := Solve(t.Context(), g, Options{})
		if malformed := g.Validate() != nil; malformed != (got.Status == Unknown) || !malformed && (got.Status == Solved) != (grids.BruteCount(g, Options{}) > 0) {
			t.Fatalf("%v: %+v", g, got)
		}
	})
}
