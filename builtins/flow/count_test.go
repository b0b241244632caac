package flow

import (
	"testing"

	"gridlisp/builtins/flow/internal/tests/grids"
)

// cornerToCorner has one colour, with its endpoints in opposite corners.
func cornerToCorner(side int) Grid {
	g := grids.BlankGrid(side, side)
	g.Cells[0], g.Cells[len(g.Cells)-1] = 1, 1
	return g
}

// The numbers of paths between opposite corners of a square are well known.
func TestKnownCounts(t *testing.T) {
	for _, c := range []struct {
		side    int
		options Options
		want    string
	}{
		{7, Options{}, "111712"},
		{9, Options{}, "2688307514"},
		{10, Options{NoFill: true}, "41044208702632496804"},
	} {
		if got, err := Count(t.Context(), cornerToCorner(c.side), 0, c.options); err != nil || got.String() != c.want {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}

func TestCountStopsAtTheLimitOnALargeGrid(t *testing.T) {
	if got, err := Count(t.Context(), cornerToCorner(41), 3, Options{}); err != nil || got.Int64() != 3 {
		t.Errorf("got %v, %v", got, err)
	}
}
