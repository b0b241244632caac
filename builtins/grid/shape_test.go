package grid

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"gridlisp/builtins/grid/picture"
)

func shaped(t *testing.T, width, height int, f Features) Shape {
	s, err := NewShape(width, height, f)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestNeighbors(t *testing.T) {
	acrossTwo := []Edge{{{0, 0}, {1, 0}}}
	for _, c := range []struct {
		width    int
		features Features
		of       Point
		want     []Point
	}{
		{4, Features{Hex: true}, Point{1, 1}, []Point{{1, 0}, {2, 0}, {2, 1}, {1, 2}, {0, 1}, {0, 0}}},
		{4, Features{Hex: true}, Point{2, 1}, []Point{{2, 0}, {3, 1}, {3, 2}, {2, 2}, {1, 2}, {1, 1}}},
		{3, Features{Holes: []Point{{1, 0}}, Walls: []Edge{{{1, 2}, {1, 1}}}}, Point{1, 1}, []Point{{2, 1}, {0, 1}}},
		{3, Features{Warps: []Edge{{{2, 0}, {0, 0}}, {{0, 0}, {0, 2}}}}, Point{0, 0}, []Point{{0, 2}, {1, 0}, {0, 1}, {2, 0}}},
		{2, Features{Warps: acrossTwo}, Point{0, 0}, []Point{{1, 0}, {0, 1}}},
		{2, Features{Warps: acrossTwo, Walls: acrossTwo}, Point{0, 0}, []Point{{0, 1}, {1, 0}}},
	} {
		if got := shaped(t, c.width, 3, c.features).Neighbors(c.of); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestDistanceIsTheFewestStepsOnAnOpenBoard(t *testing.T) {
	var torus Features
	for i := range 7 {
		torus.Warps = append(torus.Warps, Edge{{0, i}, {6, i}}, Edge{{i, 0}, {i, 6}})
	}
	for _, f := range []Features{{}, {Hex: true}, torus} {
		s := shaped(t, 7, 7, f)
		for i := range 49 {
			steps := map[Point]int{s.Point(i): 0}
			for queue := []Point{s.Point(i)}; len(queue) > 0; queue = queue[1:] {
				if got := s.Distance(s.Point(i), queue[0]); got != steps[queue[0]] {
					t.Fatalf("%+v: from %v to %v is %d, not %d", f, s.Point(i), queue[0], steps[queue[0]], got)
				}
				for _, next := range s.Neighbors(queue[0]) {
					if _, seen := steps[next]; !seen {
						steps[next], queue = steps[queue[0]]+1, append(queue, next)
					}
				}
			}
		}
	}
}

func TestLocateFindsWhatIsDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, s := range []Shape{{Width: 5, Height: 5}, shaped(t, 5, 5, Features{Hex: true})} {
		for range 1000 {
			p, d := Point{random.IntN(7) - 1, random.IntN(7) - 1}, s.Directions()[random.IntN(len(s.Directions()))]
			from, to := s.Side(p, d)
			between := func(a, b picture.XY) picture.XY { return a.Plus(b.Minus(a).Times(0.01 + 0.98*random.Float64())) }
			if got, side := s.Locate(between(s.Middle(p), between(from, to))); got != p || side != d {
				t.Fatalf("a spot in %v towards %s is taken for %v towards %s", p, d.Name(), got, side.Name())
			}
		}
	}
}
