package flow

import (
	"math"
	"testing"
)

func TestCountsMatchBruteForce(t *testing.T) {
	for seed := range 1000 {
		g, m := smallGrid(seed), unlimited()
		for _, options := range bothRules {
			want := bruteCount(g, options)
			for _, limit := range []int{0, 2} {
				got, err := Count(t.Context(), g, limit, options)
				if capped := min(want, limit); err != nil || limit == 0 && got.Int64() != int64(want) || limit > 0 && got.Int64() != int64(capped) {
					t.Fatalf("%v %+v limit %d: got %v, %v; there are %d", g, options, limit, got, err, want)
				}
			}
			if got := newTally(graphOf(g, unlimited()), options, maxTallyBytes).advance(m, math.MaxInt64); got.Int64() != int64(want) {
				t.Fatalf("%v %+v: the tally is %v, want %d", g, options, got, want)
			}
			if want == 0 || want > 100 {
				continue
			}
			list := newLister(graphOf(g, m), mustSolve(t, g, options).Paths, options, defaultMemory, m)
			for list.next(m, math.MaxInt64) == found {
			}
			if len(list.seen) != want {
				t.Fatalf("%v %+v: %d are listed, want %d", g, options, len(list.seen), want)
			}
		}
	}
}

// cornerToCorner has one colour, with its endpoints in opposite corners.
func cornerToCorner(side int) Grid {
	g := blankGrid(side, side)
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
