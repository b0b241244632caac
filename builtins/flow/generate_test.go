package flow

import (
	"strings"
	"testing"
)

func TestGeneratedShapesAndDifficulties(t *testing.T) {
	for _, options := range []GenerateOptions{
		{}, {Hex: true}, {Walls: 6}, {Holes: 5}, {Warps: 2}, {Warps: 14}, {Hex: true, Walls: 5, Holes: 4}, {Bridges: 1, Walls: 2, Holes: 2, Warps: 2},
	} {
		for options.Difficulty = Easy; options.Difficulty <= Hard; options.Difficulty++ {
			g, err := Generate(t.Context(), 7, 7, options)
			if err != nil {
				t.Fatalf("%+v: %v", options, err)
			}
			f := g.Shape().Features()
			if f.Hex != options.Hex || len(f.Holes) != options.Holes || len(f.Walls) != options.Walls || len(f.Warps) != options.Warps {
				t.Errorf("%+v: got %+v", options, f)
			}
			if n, err := Count(t.Context(), g, 2, Options{}); err != nil || n.Int64() != 1 {
				t.Errorf("%+v: %v solutions, %v", options, n, err)
			}
			if got, err := Rate(t.Context(), g, Options{}); got != options.Difficulty {
				t.Errorf("%+v: rated %d, %v", options, got, err)
			}
		}
	}
}

func TestGeneratedEndpointsAreApart(t *testing.T) {
	for seed := range uint64(20) {
		g, _ := Generate(t.Context(), 8, 8, GenerateOptions{Seed: seed})
		for _, path := range mustSolve(t, g, Options{}).Paths {
			if g.Shape().Distance(path.Points[0], path.Points[len(path.Points)-1]) < 2 {
				t.Errorf("%v: the endpoints of colour %d are side by side", g, path.Color)
			}
		}
	}
}

func TestImpossibleRequests(t *testing.T) {
	for _, c := range []struct {
		width, height int
		options       GenerateOptions
		want          string
	}{
		{0, 3, GenerateOptions{}, "at least one row"},
		{1, 1, GenerateOptions{}, "no room"},
		{200, 200, GenerateOptions{}, "too large"},
		{5, 5, GenerateOptions{Colors: -1}, "negative"},
		{5, 5, GenerateOptions{Colors: 13}, "at most 12"},
		{5, 2, GenerateOptions{Bridges: 1}, "at most 0"},
		{3, 3, GenerateOptions{Bridges: 1}, "try fewer bridges"},
		{6, 6, GenerateOptions{Colors: 1}, "try about 6 colours"},
		{5, 5, GenerateOptions{Hex: true, Warps: 1}, "hexagons"},
		{5, 2, GenerateOptions{Warps: 3}, "at most 2"},
		{3, 3, GenerateOptions{Walls: 5}, "at most 4"},
		{3, 3, GenerateOptions{Holes: 8}, "at most 7 holes"},
		{2, 1, GenerateOptions{Difficulty: Hard}, "another difficulty"},
	} {
		if _, err := Generate(t.Context(), c.width, c.height, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
