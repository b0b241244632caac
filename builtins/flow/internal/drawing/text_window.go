package drawing

import (
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// drawCanvas types as much of a canvas as there is room for, around the cursor or the growing path.
func (g *gridPen) drawCanvas(s Scene, taken int) {
	c := newTextCanvas(s, g.widest, g.Style)
	focus := c.fill(s.ShownPaths(taken))
	if s.Cursor != nil {
		focus = *s.Cursor
	}
	focusX, focusY := c.place(focus)
	top, bottom := g.Window(focusY, g.Rows, c.rows)
	first, end := g.Window(focusX, g.Columns-1, c.columns)
	if c.isCompact { // whole cells only
		first, end = g.Window(focus.X, (g.Columns-1)/c.pitch.X, c.shape.Width)
		first, end = first*c.pitch.X, end*c.pitch.X
	}
	for y := top; y < bottom; y++ {
		for x := first; x < end; {
			m, paper := *c.at(x, y), terminalGround
			if s.Cursor != nil && y == focusY && focusX-1 <= x && x <= focusX+g.widest {
				m, paper = cursorOver(m, x-focusX, g.widest), terminalCursor
			} else if next := c.at(x+1, y); c.isCompact && c.margin.X > 0 && next.isEndpoint { // its colour fills the cell
				tag := g.tags[next.color-1]
				g.drawTag(" "+tag+strings.Repeat(" ", g.widest+1-picture.ColumnsOf(tag)), next.color)
				x += c.pitch.X
				continue
			} else if g.Color && c.isInHole(x, y) && m == (mark{}) {
				g.DropColors()
				g.Write(" ")
				x++
				continue
			}
			x += g.drawMark(m, paper, c.isCompact)
		}
		g.endRow()
	}
}

// cursorOver puts brackets round a cell, so that the cursor shows without colour.
func cursorOver(m mark, offset, widest int) mark {
	switch offset {
	case -1:
		return mark{glyph: '[', isWall: true}
	case widest:
		return mark{glyph: ']', isWall: true}
	}
	return m
}

// isInHole reports whether no cell is at a place of the canvas, or just beside it.
func (c *textCanvas) isInHole(x, y int) bool {
	if c.isCompact {
		return !c.shape.Contains(grid.Point{X: x / c.pitch.X, Y: y})
	}
	for _, column := range [...]int{x - 1, x} {
		p := grid.Point{X: column / c.pitch.X}
		_, top := c.place(p)
		for _, line := range [...]int{y - top, y - top + c.pitch.Y - 1} {
			if p.Y = line / c.pitch.Y; line >= 0 && c.shape.Contains(p) {
				return false
			}
		}
	}
	return true
}

// drawMark returns the columns that it used. Pipes are thin where there may be walls, so that those stand out.
func (g *gridPen) drawMark(m mark, paper picture.RGB, isCompact bool) int {
	lines := &picture.ThinLines
	if isCompact {
		lines = g.Lines()
	}
	switch {
	case m.isEndpoint:
		g.drawTag(g.tags[m.color-1], m.color)
		return max(picture.ColumnsOf(g.tags[m.color-1]), 1)
	case m.lines != 0 && (m.glyph != bridgeGlyph || m.lines == allSides):
		g.Paint(lines[m.lines], g.colorOf(m.color), paper)
	case m.isWall:
		g.Paint(string(m.glyph), terminalWall, paper)
	default:
		g.Paint(string(max(m.glyph, ' ')), g.colorOf(m.color), paper)
	}
	return 1
}
