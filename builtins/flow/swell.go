package flow

import "math/rand/v2"

// A sweller lets paths swell into the room around them. Where a path runs along one, two or three sides of a square
// whose other corners are bare, it can run along the other sides instead. That keeps every pair joined, and it works
// bare nodes out of the pockets where they could be covered only by breaking a path.
type sweller struct {
	cover
	covered []bool // by node
}

const (
	shrinkOdds     = 50 // against a change that uncovers nodes; without any, the paths would jam
	triesPerSquare = 10 // in one call of swell
)

func newSweller(gr *graph) *sweller { return &sweller{newCover(gr), make([]bool, gr.nodes())} }

// start copies a cover that has no loops.
func (s *sweller) start(paths cover, m *meter) {
	copy(s.used, paths.used)
	clear(s.covered)
	for e, edge := range s.edges {
		m.spend(1)
		if s.used[e] {
			s.covered[edge[0]], s.covered[edge[1]] = true, true
		}
	}
}

// swell changes squares at random.
func (s *sweller) swell(random *rand.Rand, m *meter) {
	for range triesPerSquare * len(s.squares) {
		m.spend(2)
		square := s.squares[random.IntN(len(s.squares))]
		if sides := s.sidesAlone(square); sides == 1 || sides == 2 || sides == 3 && random.IntN(shrinkOdds) == 0 {
			s.flip(square)
			for i, node := range s.corners(square) {
				s.covered[node] = s.used[square[i]] || s.used[square[(i+3)%4]]
			}
		}
	}
}

// corners returns the nodes of a square, such that side i joins corner i to the next.
func (gr *graph) corners(square [4]int32) [4]int32 {
	top, bottom := gr.edges[square[0]], gr.edges[square[2]]
	return [4]int32{top[0], top[1], bottom[1], bottom[0]}
}

// sidesAlone returns how many sides of a square are used, if they are in a row and the other corners are bare; or else 0.
// Just then is there one more covered corner than there are sides.
func (s *sweller) sidesAlone(square [4]int32) int {
	sides, covered := 0, 0
	for i, node := range s.corners(square) {
		if s.used[square[i]] {
			sides++
		}
		if s.covered[node] {
			covered++
		}
	}
	if covered != sides+1 {
		return 0
	}
	return sides
}
