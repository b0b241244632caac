package grid

import (
	"math"

	"gridlisp/builtins/grid/picture"
)

// A Track is where on the board a move was made. A game fills in as much as its pictures tell apart.
type Track struct {
	From, To Point
	Piece    int
}

// A Tracked is a State that knows the track of the move that made it.
type Tracked interface{ Track() Track }

// A Visit says how many states with one track a search has expanded, rounded down to a power of two.
// With none, the track is on the frontier: such a state has only been generated.
type Visit struct {
	Track
	Times int
}

// Heat runs from 0, for one time, to 1, for the most, by equal steps for each doubling.
func (v Visit) Heat(most int) float64 {
	return math.Log2(float64(v.Times)) / math.Log2(float64(max(most, 2)))
}

// An Explorable is a Scene that can show where a search has been.
type Explorable interface {
	// Explored adds the visits, on a scale that ends at most.
	Explored(visits []Visit, most int) picture.Scene
}
