package flow

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A spot is a node of the graph, which is room for one path: a cell, or one lane of a bridge.
type spot = int32

const nowhere spot = -1

// A board is what all the states of a puzzle share. Colours are numbered from 0 here.
type board struct {
	*graph
	puzzle     *Puzzle
	fill       bool
	pruning    grid.Pruning
	fixedOrder bool
	beside     [][]spot // by spot and verb
	survey     survey
}

func (b *board) distance(from, to spot) int { return b.shape.Distance(b.points[from], b.points[to]) }

// A State is a puzzle with some of its paths drawn, as a general search sees it. A move's
// Piece is a colour, and its Verb a direction.
//
// Each colour's path grows from its first endpoint; its tip is the head, and its other
// endpoint the goal. A state's successors all extend one colour, by default the one with the fewest
// ways on. Every solution extends that colour somehow, so none is lost, and each is reached
// once. A successor is left out only when it provably leads to no solution (state_prune.go).
type State struct {
	*board
	last   grid.Move // the move that made it
	before *State
	taken  []byte // a bit for each spot; endpoints are always taken
	heads  []spot // by colour; a finished path's head is its goal
	free   int    // spots not taken
	open   int    // paths not finished
}

// Start returns the puzzle with nothing drawn, as a *State.
func (p *Puzzle) Start(rules grid.Rules) grid.State {
	b := &board{graph: graphOf(p.Grid, &meter{ctx: context.Background()}), puzzle: p, fill: p.Fills(rules),
		pruning: grid.AllPruning &^ rules.Unpruned, fixedOrder: rules.FixedOrder}
	verbs := len(b.shape.Directions())
	b.beside = slices.Collect(slices.Chunk(slices.Repeat([]spot{nowhere}, verbs*b.nodes()), verbs))
	for at := range spot(b.nodes()) {
		for _, a := range b.from(at) {
			b.beside[at][verbOf(b.shape, b.points[at], b.points[a.to])] = a.to
		}
	}
	s := &State{board: b, taken: make([]byte, (b.nodes()+7)/8), free: b.nodes(), open: len(b.ends)}
	for _, ends := range b.ends {
		s.heads = append(s.heads, ends[0])
		s.take(ends[0])
		s.take(ends[1])
	}
	return s
}

func (s *State) String() string { return fmt.Sprintf("%d unjoined, %d free", s.open, s.free) }

// Scene shows the paths so far.
func (s *State) Scene() picture.Scene { return scene{Grid: s.puzzle, Paths: s.Paths()} }

// Follow returns the paths that the moves make of those drawn so far.
func (s *State) Follow(moves []grid.Move) grid.Answer {
	paths := s.Paths()
	for _, move := range moves {
		path := &paths[move.Piece-1]
		next, _ := s.shape.Step(path.Points[len(path.Points)-1], s.shape.Directions()[move.Verb])
		path.Points = append(path.Points, next)
	}
	return &Answer{s.puzzle, paths, s.options()}
}

// Under returns the same paths, on a board with other rules.
func (s *State) Under(rules grid.Rules) grid.State {
	other := *s
	other.board = s.puzzle.Start(rules).(*State).board
	return &other
}

func (s *State) take(at spot) {
	s.taken[at/8] |= 1 << (at % 8)
	s.free--
}

func (s *State) isFree(at spot) bool { return at != nowhere && s.taken[at>>3]&(1<<(at&7)) == 0 }

func (s *State) isOpen(color int) bool { return s.heads[color] != s.ends[color][1] }

// Solved reports whether the paths are a solution.
func (s *State) Solved() bool { return s.open == 0 && (s.free == 0 || !s.fill) }

// After returns the state that follows a move, or s if the rules forbid it.
func (s *State) After(move grid.Move) grid.State { return cmp.Or(s.after(move), s) }

func (s *State) after(move grid.Move) *State {
	color := move.Piece - 1
	to := s.beside[s.heads[color]][move.Verb]
	if !s.isOpen(color) || to != s.ends[color][1] && !s.isFree(to) {
		return nil
	}
	next := &State{s.board, move, s, slices.Clone(s.taken), slices.Clone(s.heads), s.free, s.open}
	if next.heads[color] = to; next.isOpen(color) {
		next.take(to)
	} else {
		next.open--
	}
	return next
}

// A Gap is what remains of an unfinished path.
type Gap struct {
	Color      Cell
	Head, Goal Point
}

// Gaps returns a Gap for each unfinished path, in order of colour.
func (s *State) Gaps() (gaps []Gap) {
	for color, head := range s.heads {
		if s.isOpen(color) {
			gaps = append(gaps, Gap{Cell(color + 1), s.points[head], s.points[s.ends[color][1]]})
		}
	}
	return gaps
}

// FreeCells returns the cells that no path covers, and a bridge once for each free lane.
func (s *State) FreeCells() (cells []Point) {
	for at, p := range s.points {
		if s.isFree(spot(at)) {
			cells = append(cells, p)
		}
	}
	return cells
}

// Paths returns what is drawn of each colour, from its first endpoint to its head.
func (s *State) Paths() []Path {
	paths := make([]Path, len(s.heads))
	for at := s; at.before != nil; at = at.before {
		color := at.last.Piece - 1
		paths[color].Points = append(paths[color].Points, s.points[at.heads[color]])
	}
	for color := range paths {
		path := &paths[color]
		path.Color, path.Points = Cell(color+1), append(path.Points, s.points[s.ends[color][0]])
		slices.Reverse(path.Points)
	}
	return paths
}
