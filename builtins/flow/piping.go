package flow

import (
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A piping is what passes through one cell.
type piping struct {
	sides         uint8
	across, along Cell // the colours that go sideways, and up or down
}

func (c *piping) add(side uint8, color Cell) {
	c.sides |= side
	if side&(picture.LeftSide|picture.RightSide) != 0 {
		c.across = color
	} else {
		c.along = color
	}
}

// through returns the colour that passes through one side of a square, or Empty.
func (c piping) through(d grid.Direction) Cell {
	switch {
	case c.sides>>d&1 == 0:
		return Empty
	case laneOf(d) == down:
		return c.along
	}
	return c.across
}

// pipingOf returns what passes through each cell, and the last point drawn. It may reuse spare.
func pipingOf(g Grid, paths []Path, spare []piping) (cells []piping, last Point) {
	cells = append(spare[:0], make([]piping, len(g.Cells))...)
	for _, path := range paths {
		for k := 1; k < len(path.Points); k++ {
			a, b := path.Points[k-1], path.Points[k]
			leaves, enters := picture.SidesOf(b.X-a.X, b.Y-a.Y)
			if g.shape != nil && isWarp(*g.shape, a, b) {
				leaves, enters = enters, leaves
			}
			cells[a.Y*g.Width+a.X].add(leaves, path.Color)
			cells[b.Y*g.Width+b.X].add(enters, path.Color)
			last = b
		}
	}
	return cells, last
}
