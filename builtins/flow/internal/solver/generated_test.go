package solver_test

import (
	"reflect"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/solver"
)

func TestGeneratedGridsHaveOneSolution(t *testing.T) {
	for _, c := range []struct{ width, height, colors, bridges int }{
		{2, 1, 0, 0}, {2, 2, 1, 0}, {1, 9, 0, 0}, {4, 4, 8, 0}, {5, 5, 0, 0}, {5, 5, 4, 1},
		{12, 3, 0, 1}, {7, 7, 5, 0}, {8, 8, 0, 8}, {9, 9, 0, 2}, {10, 10, 14, 0},
	} {
		for seed := range uint64(4) {
			options := flow.GenerateOptions{Colors: c.colors, Bridges: c.bridges, Seed: seed}
			g, err := flow.Generate(t.Context(), c.width, c.height, options)
			if err != nil {
				t.Fatalf("%+v: %v", c, err)
			}
			var got board.Endpoints
			if err := got.Scan(g); err != nil || g.Width != c.width || len(got.Bridges) != c.bridges || c.colors > 0 && len(got.Pairs) != c.colors {
				t.Fatalf("%+v: got %v, %v", c, g, err)
			}
			// The row count has no part in generating, so it is an independent judge.
			if n := solver.CountByRows(g); n.Int64() != 1 {
				t.Errorf("%v has %v solutions", g, n)
			}
			if again, _ := flow.Generate(t.Context(), c.width, c.height, options); !reflect.DeepEqual(g, again) {
				t.Errorf("%+v: the same seed gave %v and %v", c, g, again)
			}
		}
	}
}
