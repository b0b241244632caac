package flow

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A node of the graph is room for one path: a cell, or one lane of a bridge.
type node = int32

const nowhere node = -1

// A searchSpace is what all the states of a puzzle share. Colours are numbered from 0 here.
type searchSpace struct {
	*graph.Graph
	puzzle     *Puzzle
	fill       bool
	pruning    Pruning
	fixedOrder bool
	beside     [][]node // by node and verb
	regions    regionMap
}

func (s *searchSpace) distance(from, to node) int {
	return s.Shape.Distance(s.Points[from], s.Points[to])
}

// A State is a puzzle with some of its paths drawn, as a general search sees it. A move's
// Piece is a colour, and its Verb a direction.
//
// Each colour's path grows from its first endpoint; its tip is the head, and its other
// endpoint the goal. A state's successors all extend one colour, by default the one with the fewest
// ways on. Every solution extends that colour somehow, so none is lost, and each is reached
// once. A successor is left out only when it provably leads to no solution (state_prune.go).
type State struct {
	*searchSpace
	last   grid.Move // the move that made it
	before *State
	taken  []byte // a bit for each node; endpoints are always taken
	heads  []node // by colour; a finished path's head is its goal
	free   int    // nodes not taken
	open   int    // paths not finished
}

// Start returns the puzzle with nothing drawn, as a *State.
func (p *Puzzle) Start() grid.State {
	b := &searchSpace{Graph: graph.Of(p.Grid, graph.NewMeter(context.Background(), 0)), puzzle: p, fill: p.Fills(p.Rules.Options),
		pruning: AllPruning &^ p.Rules.Unpruned, fixedOrder: p.Rules.FixedOrder}
	verbs := len(b.Shape.Directions())
	b.beside = slices.Collect(slices.Chunk(slices.Repeat([]node{nowhere}, verbs*b.Nodes()), verbs))
	for at := range node(b.Nodes()) {
		for _, a := range b.From(at) {
			b.beside[at][verbOf(b.Shape, b.Points[at], b.Points[a.To])] = a.To
		}
	}
	s := &State{searchSpace: b, taken: make([]byte, (b.Nodes()+7)/8), free: b.Nodes(), open: len(b.Ends)}
	for _, ends := range b.Ends {
		s.heads = append(s.heads, ends[0])
		s.take(ends[0])
		s.take(ends[1])
	}
	return s
}

func (s *State) String() string { return fmt.Sprintf("%d unjoined, %d free", s.open, s.free) }

// Scene shows the paths so far.
func (s *State) Scene() picture.Scene { return s.puzzle.scene(s.Paths()) }

// Follow returns the paths that the moves make of those drawn so far.
func (s *State) Follow(moves []grid.Move) grid.Plan {
	paths := s.Paths()
	for _, move := range moves {
		path := &paths[move.Piece-1]
		next, _ := s.Shape.Step(path.Points[len(path.Points)-1], s.Shape.Directions()[move.Verb])
		path.Points = append(path.Points, next)
	}
	return &Answer{s.puzzle, paths}
}

// Under returns the same paths, under other rules.
func (s *State) Under(rules Rules) grid.State {
	other := *s
	other.searchSpace = s.puzzle.Under(rules).Start().(*State).searchSpace
	return &other
}

func (s *State) take(at node) {
	s.taken[at/8] |= 1 << (at % 8)
	s.free--
}

func (s *State) isFree(at node) bool { return at != nowhere && s.taken[at>>3]&(1<<(at&7)) == 0 }

func (s *State) isOpen(color int) bool { return s.heads[color] != s.Ends[color][1] }

// Solved reports whether the paths are a solution.
func (s *State) Solved() bool { return s.open == 0 && (s.free == 0 || !s.fill) }

// After returns the state that follows a move, or s if the rules forbid it.
func (s *State) After(move grid.Move) grid.State { return cmp.Or(s.after(move), s) }

func (s *State) after(move grid.Move) *State {
	color := move.Piece - 1
	to := s.beside[s.heads[color]][move.Verb]
	if !s.isOpen(color) || to != s.Ends[color][1] && !s.isFree(to) {
		return nil
	}
	next := &State{s.searchSpace, move, s, slices.Clone(s.taken), slices.Clone(s.heads), s.free, s.open}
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
			gaps = append(gaps, Gap{Cell(color + 1), s.Points[head], s.Points[s.Ends[color][1]]})
		}
	}
	return gaps
}

// FreeCells returns the cells that no path covers, and a bridge once for each free lane.
func (s *State) FreeCells() (cells []Point) {
	for at, p := range s.Points {
		if s.isFree(node(at)) {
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
		paths[color].Points = append(paths[color].Points, s.Points[at.heads[color]])
	}
	for color := range paths {
		path := &paths[color]
		path.Color, path.Points = Cell(color+1), append(path.Points, s.Points[s.Ends[color][0]])
		slices.Reverse(path.Points)
	}
	return paths
}

// Track is the step that the last move drew.
func (s *State) Track() grid.Track {
	if s.before == nil {
		return grid.Track{}
	}
	color := s.last.Piece - 1
	return grid.Track{From: s.Points[s.before.heads[color]], To: s.Points[s.heads[color]], Piece: s.last.Piece}
}
