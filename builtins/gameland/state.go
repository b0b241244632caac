package gameland

import "slices"

// A State is a position of a game that never changes. It shares the map with the states
// before it, so a search can afford millions.
type State struct {
	Player
	Start   *Map    // the game as it began
	Cleared []int32 // the cells emptied since, by Map.Index, in rising order
	Blasted bool    // whether dynamite has been used since
}

// NewState returns the position that m shows. The caller must not change m afterwards.
func NewState(m *Map) State { return State{Player: m.Player, Start: m} }

// PieceAt returns what now lies at p.
func (s *State) PieceAt(p Point) Piece {
	piece := s.Start.At(p)
	if piece == Blank || piece == Water {
		return piece
	}
	if _, gone := slices.BinarySearch(s.Cleared, int32(s.Start.Index(p))); gone {
		return Blank
	}
	return piece
}

// Find returns the cells where a piece lies, in reading order.
func (s *State) Find(piece Piece) (points []Point) {
	for cell, original := range s.Start.Cells {
		if original != piece && piece != Blank {
			continue
		}
		if p := s.Start.Point(cell); s.PieceAt(p) == piece {
			points = append(points, p)
		}
	}
	return points
}

// After returns the state that follows an action.
func (s *State) After(action Action) (State, Outcome) {
	next, ahead := *s, s.Ahead()
	var outcome Outcome
	if next.Player, outcome = s.act(action, s.PieceAt(ahead)); outcome == Cleared {
		cell := int32(s.Start.Index(ahead))
		i, _ := slices.BinarySearch(s.Cleared, cell)
		next.Cleared = slices.Concat(s.Cleared[:i], []int32{cell}, s.Cleared[i:])
		next.Blasted = s.Blasted || action == Blast
	}
	return next, outcome
}

// Won reports whether the game is won.
func (s *State) Won() bool { return s.Start.isWin(s.Player) }

// Map returns the position as a map of its own.
func (s *State) Map() *Map {
	m := s.Start.Clone()
	m.Player = s.Player
	for _, cell := range s.Cleared {
		m.Cells[cell] = Blank
	}
	return m
}
