package flow

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"gridlisp/builtins/grid"
)

// Successors yields the ways to extend the most constrained colour, the most promising first. In a
// fixed order they are those of the first unfinished colour, clockwise from the top.
func (s *State) Successors(poll func(), yield func(grid.Move, grid.State)) {
	for _, next := range s.fewestWays(poll) {
		yield(next.last, next)
	}
}

func (s *State) fewestWays(poll func()) (fewest []*State) {
	// The colour that moved last is the likeliest to be forced, so it is tried first.
	first := max(s.last.Piece-1, 0)
	if s.fixedOrder {
		first = 0
	}
	for i := range s.heads {
		color := (first + i) % len(s.heads)
		if !s.isOpen(color) {
			continue
		}
		poll()
		ways := s.waysOn(color)
		if len(ways) <= 1 || s.fixedOrder {
			return ways
		}
		if fewest == nil || len(ways) < len(fewest) {
			fewest = ways
		}
	}
	slices.SortStableFunc(fewest, func(a, b *State) int { return cmp.Compare(a.slack(), b.slack()) })
	return fewest
}

func (s *State) waysOn(color int) (ways []*State) {
	for d := range len(s.Shape.Directions()) {
		if next := s.after(grid.Move{Piece: color + 1, Verb: d}); next != nil && next.isViable() {
			ways = append(ways, next)
		}
	}
	return ways
}

// slack ranks the last move. To fill a grid it is best to hug what is already drawn;
// otherwise, to head for the goal.
func (s *State) slack() (slack int) {
	color := s.last.Piece - 1
	if !s.fill || !s.isOpen(color) {
		return s.distance(s.heads[color], s.Ends[color][1])
	}
	for _, next := range s.beside[s.heads[color]] {
		if s.isFree(next) {
			slack++
		}
	}
	return slack
}

// Estimate returns a lower bound on the moves to a solution. When the grid must be filled
// it is exact: a move for each free node, and one into each goal.
func (s *State) Estimate(context.Context) (moves int) {
	if s.fill {
		return s.free + s.open
	}
	for color, head := range s.heads {
		moves += s.distance(head, s.Ends[color][1])
	}
	return moves
}

// AppendKey appends which nodes are taken, and then the heads, packed into words.
func (s *State) AppendKey(key []int) []int {
	word, used := 0, 0
	pack := func(number, width int) {
		if used+width > grid.KeyBits {
			key, word, used = append(key, word), 0, 0
		}
		word, used = word<<width|number, used+width
	}
	for _, eight := range s.taken {
		pack(int(eight), 8)
	}
	for _, head := range s.heads {
		pack(int(head), bits.Len(uint(s.Nodes())))
	}
	return append(key, word)
}
