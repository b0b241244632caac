package solver

import (
	"math/rand/v2"

	"gridlisp/builtins/flow/internal/graph"
)

// A widener moves paths out into the room around them. Where a path runs along one, two or three sides of a square
// whose other corners are bare, it can run along the other sides instead. That keeps every pair joined, and it works
// bare nodes out of the pockets where they could be covered only by breaking a path.
type widener struct {
	cover
	covered []bool // by node
}

const (
	shrinkOdds     = 50 // against a change that uncovers nodes; without any, the paths would jam
	triesPerSquare = 10 // in one call of widen
)

func newWidener(gr *graph.Graph) *widener { return &widener{newCover(gr), make([]bool, gr.Nodes())} }

// start copies a cover that has no loops.
func (w *widener) start(paths cover, m *graph.Meter) {
	copy(w.used, paths.used)
	clear(w.covered)
	for e, edge := range w.Edges {
		m.Spend(1)
		if w.used[e] {
			w.covered[edge[0]], w.covered[edge[1]] = true, true
		}
	}
}

// widen changes squares at random.
func (w *widener) widen(random *rand.Rand, m *graph.Meter) {
	for range triesPerSquare * len(w.Squares) {
		m.Spend(2)
		square := w.Squares[random.IntN(len(w.Squares))]
		if sides := w.sidesAlone(square); sides == 1 || sides == 2 || sides == 3 && random.IntN(shrinkOdds) == 0 {
			w.flip(square)
			for i, node := range w.Corners(square) {
				w.covered[node] = w.used[square[i]] || w.used[square[(i+3)%4]]
			}
		}
	}
}

// sidesAlone returns how many sides of a square are used, if they are in a row and the other corners are bare; or else 0.
// Just then is there one more covered corner than there are sides.
func (w *widener) sidesAlone(square [4]int32) int {
	sides, covered := 0, 0
	for i, node := range w.Corners(square) {
		if w.used[square[i]] {
			sides++
		}
		if w.covered[node] {
			covered++
		}
	}
	if covered != sides+1 {
		return 0
	}
	return sides
}
