package partial

import (
	"cmp"
	"slices"

	"gridlisp/builtins/flow"
)

// A Move extends the path of a colour by one step.
type Move struct {
	Color     flow.Cell
	Direction Direction
}

// A State is a grid with some of its paths drawn. It never changes. The states of one
// Start share working memory, so they belong to one goroutine at a time.
type State struct {
	*graph
	Last   Move // the move that made it
	before *State
	taken  []byte // a bit for each spot; endpoints are always taken
	heads  []spot // by colour; a finished path's head is its goal
	free   int    // spots not taken
	open   int    // paths not finished
}

// Start returns a valid grid with nothing drawn.
func Start(grid flow.Grid, options flow.Options) *State {
	g := newGraph(grid, options)
	s := &State{graph: g, taken: make([]byte, (len(g.points)+7)/8), heads: g.starts, free: len(g.points), open: len(g.starts)}
	for color := range g.starts {
		s.take(g.starts[color])
		s.take(g.goals[color])
	}
	return s
}

func (s *State) take(at spot) {
	s.taken[at/8] |= 1 << (at % 8)
	s.free--
}

func (s *State) isFree(at spot) bool { return at != nowhere && s.taken[at>>3]&(1<<(at&7)) == 0 }

func (s *State) isOpen(color int) bool { return s.heads[color] != s.goals[color] }

// Solved reports whether the paths are a solution.
func (s *State) Solved() bool { return s.open == 0 && (s.free == 0 || !s.fill) }

// After returns the state that follows a move, or nil if the rules forbid it.
func (s *State) After(move Move) *State {
	color := int(move.Color) - 1
	to := s.beside[s.heads[color]][move.Direction]
	if !s.isOpen(color) || to != s.goals[color] && !s.isFree(to) {
		return nil
	}
	next := &State{s.graph, move, s, slices.Clone(s.taken), slices.Clone(s.heads), s.free, s.open}
	if next.heads[color] = to; next.isOpen(color) {
		next.take(to)
	} else {
		next.open--
	}
	return next
}

// Successors returns the ways to extend the most constrained colour, the most promising
// first. It calls poll now and then.
func (s *State) Successors(poll func()) (fewest []*State) {
	// The colour that moved last is the likeliest to be forced, so it is tried first.
	first := max(int(s.Last.Color)-1, 0)
	for i := range s.heads {
		color := (first + i) % len(s.heads)
		if !s.isOpen(color) {
			continue
		}
		poll()
		ways := s.waysOn(color)
		if len(ways) <= 1 {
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
	for d := range Direction(4) {
		if next := s.After(Move{flow.Cell(color + 1), d}); next != nil && next.isViable() {
			ways = append(ways, next)
		}
	}
	return ways
}

// slack ranks the last move. To fill a grid it is best to hug what is already drawn;
// otherwise, to head for the goal.
func (s *State) slack() (slack int) {
	color := int(s.Last.Color) - 1
	if !s.fill || !s.isOpen(color) {
		return s.distance(s.heads[color], s.goals[color])
	}
	for _, next := range s.beside[s.heads[color]] {
		if s.isFree(next) {
			slack++
		}
	}
	return slack
}

// Estimate returns a lower bound on the moves to a solution. When the grid must be filled
// it is exact: a move for each free spot, and one into each goal.
func (s *State) Estimate() (moves int) {
	if s.fill {
		return s.free + s.open
	}
	for color, head := range s.heads {
		moves += s.distance(head, s.goals[color])
	}
	return moves
}

// Key is the same for two states of a grid just when the same moves finish both.
func (s *State) Key() []int {
	const bytesInWord = 7 // so that a word is a small integer in any language
	key := make([]int, 0, len(s.heads)+len(s.taken)/bytesInWord+1)
	for _, head := range s.heads {
		key = append(key, int(head))
	}
	for chunk := range slices.Chunk(s.taken, bytesInWord) {
		word := 0
		for _, b := range chunk {
			word = word<<8 | int(b)
		}
		key = append(key, word)
	}
	return key
}

// A Gap is what remains of an unfinished path.
type Gap struct {
	Color      flow.Cell
	Head, Goal flow.Point
}

// Gaps returns a Gap for each unfinished path, in order of colour.
func (s *State) Gaps() (gaps []Gap) {
	for color, head := range s.heads {
		if s.isOpen(color) {
			gaps = append(gaps, Gap{flow.Cell(color + 1), s.points[head], s.points[s.goals[color]]})
		}
	}
	return gaps
}

// FreeCells returns the cells that no path covers, and a bridge once for each free lane.
func (s *State) FreeCells() (cells []flow.Point) {
	for at, p := range s.points {
		if s.isFree(spot(at)) {
			cells = append(cells, p)
		}
	}
	return cells
}

// Paths returns what is drawn of each colour, from its first endpoint to its head.
func (s *State) Paths() []flow.Path {
	paths := make([]flow.Path, len(s.heads))
	for at := s; at.before != nil; at = at.before {
		color := at.Last.Color - 1
		paths[color].Points = append(paths[color].Points, s.points[at.heads[color]])
	}
	for color := range paths {
		path := &paths[color]
		path.Color, path.Points = flow.Cell(color+1), append(path.Points, s.points[s.starts[color]])
		slices.Reverse(path.Points)
	}
	return paths
}
