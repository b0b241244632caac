package flow

import (
	"fmt"
	"testing"

	"gridlisp/builtins/flow/internal/tests/grids"
)

func generated(b *testing.B, side, bridges int) (grids []Grid) {
	for seed := range uint64(10) {
		g, err := Generate(b.Context(), side, side, GenerateOptions{Bridges: bridges, Seed: seed})
		if err != nil {
			b.Fatal(err)
		}
		grids = append(grids, g)
	}
	return grids
}

// inTurn times work on one grid at a time.
func inTurn(b *testing.B, grids []Grid, work func(Grid)) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		work(grids[i%len(grids)])
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, kind := range []struct {
		name  string
		grids func(*testing.B) []Grid
	}{
		{"7x7", func(b *testing.B) []Grid { return generated(b, 7, 0) }},
		{"14x14", func(b *testing.B) []Grid { return generated(b, 14, 0) }},
		{"9x9-bridges", func(b *testing.B) []Grid { return generated(b, 9, 3) }},
		{"50x50", func(*testing.B) []Grid {
			return []Grid{grids.First(grids.Planted(grids.Seeded(1), 50, 50, 60, 0, false))}
		}},
		{"15x15-touching", func(*testing.B) []Grid {
			return []Grid{grids.First(grids.Planted(grids.Seeded(1), 15, 15, 8, 0, true))}
		}},
		{"101x101-one-colour", func(*testing.B) []Grid { return []Grid{cornerToCorner(101)} }},
		{"1000x1000-rows", func(*testing.B) []Grid { return []Grid{grids.StraightRows(1000, 1000)} }},
	} {
		b.Run(kind.name, func(b *testing.B) {
			var s Solver
			inTurn(b, kind.grids(b), func(g Grid) {
				if result := s.Solve(b.Context(), g, Options{}); result.Status != Solved {
					b.Fatal(result)
				}
			})
		})
	}
}

func BenchmarkCount(b *testing.B) {
	inTurn(b, generated(b, 10, 0), func(g Grid) { Count(b.Context(), g, 2, Options{}) })
}

func BenchmarkGenerate(b *testing.B) {
	for _, side := range []int{5, 10, 15} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := Generate(b.Context(), side, side, GenerateOptions{Seed: seed}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
