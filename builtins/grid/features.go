package grid

import (
	"errors"
	"fmt"
	"slices"
)

// An Edge is two cells, in either order.
type Edge [2]Point

// String writes the edge as Lisp does, counting from 0.
func (e Edge) String() string {
	return fmt.Sprintf("((%d %d) (%d %d))", e[0].X, e[0].Y, e[1].X, e[1].Y)
}

// Features are what sets a shape apart from a plain rectangle of squares.
type Features struct {
	Hex   bool    // hexagons in columns, the odd columns half a cell higher
	Holes []Point // are not on the board
	Walls []Edge  // neighbours with no step between them
	Warps []Edge  // the two ends of a row or column, with a step between them
}

type irregular struct {
	Features
	// marks has, by place, a bit for each direction that is not as usual: a wall inside the rectangle, a warp at its edge.
	marks                  []uint16
	wrapsAcross, wrapsDown bool
}

const holeMark = 1 << 8

func (s Shape) isMarked(p Point, d Direction) bool {
	return s.irregular != nil && s.Spans(p) && s.irregular.marks[s.Index(p)]>>d&1 != 0
}

func (s Shape) mark(e Edge, d Direction) {
	s.irregular.marks[s.Index(e[0])] |= 1 << d
	s.irregular.marks[s.Index(e[1])] |= 1 << d.Opposite()
}

// NewShape returns a rectangle of at most MaxCells with some features, or an error that names the first that does not fit.
func NewShape(width, height int, f Features) (Shape, error) {
	s := Shape{Width: width, Height: height}
	if !f.Hex && len(f.Holes)+len(f.Walls)+len(f.Warps) == 0 {
		return s, nil
	}
	if f.Hex && len(f.Warps) > 0 {
		return Shape{}, errors.New("a grid of hexagons cannot have warps")
	}
	f = Features{f.Hex, slices.Clone(f.Holes), slices.Clone(f.Walls), slices.Clone(f.Warps)}
	s.irregular = &irregular{Features: f, marks: make([]uint16, width*height)}
	for _, p := range f.Holes {
		if !s.Spans(p) {
			return Shape{}, fmt.Errorf("the hole at %v is outside the grid", p)
		}
		s.irregular.marks[s.Index(p)] = holeMark
	}
	for i, wall := range f.Walls {
		if err := s.addWall(wall); err != nil {
			return Shape{}, fmt.Errorf("wall %d of :walls, %v, %w", i+1, wall, err)
		}
	}
	for i, warp := range f.Warps {
		if err := s.addWarp(warp); err != nil {
			return Shape{}, fmt.Errorf("warp %d of :warps, %v, %w", i+1, warp, err)
		}
	}
	return s, nil
}

func (s Shape) checkSpans(e Edge) error {
	if s.Spans(e[0]) && s.Spans(e[1]) {
		return nil
	}
	return fmt.Errorf("is outside the grid, where x runs from 0 to %d and y from 0 to %d", s.Width-1, s.Height-1)
}

func (s Shape) addWall(wall Edge) error {
	if err := s.checkSpans(wall); err != nil {
		return err
	}
	side, ok := s.Beside(wall[0], wall[1])
	if !ok {
		return errors.New("is not between two neighbours")
	}
	s.mark(wall, side)
	return nil
}

func (s Shape) addWarp(warp Edge) error {
	if err := s.checkSpans(warp); err != nil {
		return err
	}
	if s.Index(warp[0]) > s.Index(warp[1]) {
		warp = Edge{warp[1], warp[0]}
	}
	first, last := warp[0], warp[1]
	isRow := first.Y == last.Y && last.X-first.X == s.Width-1
	isColumn := first.X == last.X && last.Y-first.Y == s.Height-1
	if first == last || !isRow && !isColumn {
		return errors.New("does not join the two ends of a row or of a column")
	}
	for _, end := range warp {
		if !s.Contains(end) {
			return fmt.Errorf("ends in the hole at %v", end)
		}
	}
	switch _, isJoined := s.Toward(first, last); {
	case isJoined: // a path is a list of cells, so two of them have one step between them at most
	case isRow:
		s.mark(warp, Left)
		s.irregular.wrapsAcross = true
	default:
		s.mark(warp, Up)
		s.irregular.wrapsDown = true
	}
	return nil
}
