package drawing

import (
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A cellPipes is what passes through one cell.
type cellPipes struct {
	sides         uint8
	across, along board.Cell // the colours that go sideways, and up or down
}

func (c *cellPipes) add(side uint8, color board.Cell) {
	c.sides |= side
	if side&(picture.LeftSide|picture.RightSide) != 0 {
		c.across = color
	} else {
		c.along = color
	}
}

// through returns the colour that passes through one side of a square, or Empty.
func (c cellPipes) through(d grid.Direction) board.Cell {
	switch {
	case c.sides>>d&1 == 0:
		return board.Empty
	case board.LaneOf(d) == board.Down:
		return c.along
	}
	return c.across
}

// pipesOf returns what passes through each cell. It may reuse spare.
func pipesOf(g board.Grid, paths []board.Path, spare []cellPipes) []cellPipes {
	shape, cells := g.Shape(), append(spare[:0], make([]cellPipes, len(g.Cells))...)
	for _, path := range paths {
		for k := 1; k < len(path.Points); k++ {
			a, b := path.Points[k-1], path.Points[k]
			leaves, enters := picture.SidesOf(b.X-a.X, b.Y-a.Y)
			if !shape.IsPlain() && board.IsWarp(shape, a, b) {
				leaves, enters = enters, leaves
			}
			cells[a.Y*g.Width+a.X].add(leaves, path.Color)
			cells[b.Y*g.Width+b.X].add(enters, path.Color)
		}
	}
	return cells
}
