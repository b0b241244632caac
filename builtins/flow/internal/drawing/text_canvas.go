package drawing

import (
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A textCanvas is a grid in characters, with room between the cells for walls, warps, the outlines of hexagons, and a cursor:
//
//	                       ___
//	◄─1   2───2┐       ___/ 1┐\___
//	  ━━━━━┓          / 1─┘___└─· \
//	  ·   ·┃  ·       \___/   \___/
type textCanvas struct {
	Scene
	shape         grid.Shape
	widest        int        // of the tags
	pitch         grid.Point // from one cell to the next, in columns and lines
	margin        grid.Point // before the tag of the first cell
	columns, rows int
	isCompact     bool // it has nothing to show between its cells, so leaves no room there
	marks         []mark
}

// A mark is one character of a canvas. The first that it has of an endpoint, lines and a glyph is drawn.
type mark struct {
	glyph      rune
	color      board.Cell
	lines      uint8 // the sides that a pipe passes through
	walls      uint8 // the same for a wall between squares
	isEndpoint bool
	isWall     bool
}

// newTextCanvas measures a canvas. Where only a wall or a hexagon needs a line between two rows, it may save lines.
func newTextCanvas(s Scene, widest int, style picture.Style) *textCanvas {
	c := &textCanvas{Scene: s, shape: s.Grid.Shape(), widest: widest, pitch: grid.Point{X: widest + 3, Y: 2}, margin: grid.Point{X: 2}}
	if c.isCompact = c.shape.FitsRows() && s.Cursor == nil; c.isCompact {
		if c.margin.X = 0; style.IsRoomy(c.shape.Width * (widest + 2)) {
			c.margin.X = 1
		}
		c.pitch = grid.Point{X: c.margin.X + widest + 1, Y: 1}
		c.columns, c.rows = c.shape.Width*c.pitch.X, c.shape.Height
		return c
	}
	f := c.shape.Features()
	if f.Hex || slices.ContainsFunc(f.Warps, func(warp grid.Edge) bool { return warp[0].X == warp[1].X }) {
		c.margin.Y = 1
	}
	if isLow := style.Crop && 2*c.shape.Height > style.Rows; isLow && !f.Hex && len(f.Walls) == 0 {
		c.pitch.Y = 1
	}
	c.columns, c.rows = c.shape.Width*c.pitch.X+1, (c.shape.Height-1)*c.pitch.Y+1+2*c.margin.Y
	if f.Hex && c.shape.Width > 1 {
		c.margin.Y++
		c.rows++
	}
	return c
}

// place returns where the tag of a cell starts.
func (c *textCanvas) place(p grid.Point) (x, y int) {
	x, y = c.margin.X+p.X*c.pitch.X, c.margin.Y+p.Y*c.pitch.Y
	if c.shape.IsHex() {
		y -= p.X & 1
	}
	return x, y
}

// at returns a mark, which is lost if it is off the canvas.
func (c *textCanvas) at(x, y int) *mark {
	if uint(x) >= uint(c.columns) || uint(y) >= uint(c.rows) {
		return new(mark)
	}
	return &c.marks[y*c.columns+x]
}

// line calls join for both ends of each step between two places in one row or column.
func (c *textCanvas) line(x, y, toX, toY int, join func(*mark, uint8)) {
	dx, dy := min(max(toX-x, -1), 1), min(max(toY-y, -1), 1)
	leaves, enters := picture.SidesOf(dx, dy)
	for ; x != toX || y != toY; x, y = x+dx, y+dy {
		join(c.at(x, y), leaves)
		join(c.at(x+dx, y+dy), enters)
	}
}

// fill draws all, and returns the last cell of the paths.
func (c *textCanvas) fill(paths []board.Path) (last grid.Point) {
	c.marks = make([]mark, c.columns*c.rows)
	for i, cell := range c.Grid.Cells {
		c.drawCell(c.shape.Point(i), cell)
	}
	for _, wall := range c.shape.Features().Walls {
		c.drawWall(wall)
	}
	forEachWarpEnd(c.shape, func(p grid.Point, d grid.Direction) { c.at(c.warpEnd(p, d)).glyph = []rune("▲►▼◄")[d] })
	for _, path := range paths {
		for i := 1; i < len(path.Points); i++ {
			last = path.Points[i]
			c.drawStep(path.Points[i-1], last, path.Color)
		}
	}
	return last
}

func (c *textCanvas) drawCell(p grid.Point, cell board.Cell) {
	middle := c.at(c.place(p))
	switch cell {
	case board.Hole:
		return
	case board.Empty:
		middle.glyph = '·'
	case board.Bridge:
		middle.glyph = bridgeGlyph
	default:
		middle.color, middle.isEndpoint = cell, true
	}
	if c.shape.IsHex() {
		for _, d := range c.shape.Directions() {
			c.drawHexSide(p, d, false)
		}
	}
}

func (c *textCanvas) drawHexSide(p grid.Point, d grid.Direction, isWall bool) {
	x, y := c.place(p)
	first, last, glyphs := x-2, x-2, "\\▚"
	switch d {
	case grid.Up, grid.Down:
		first, last, glyphs = x-1, x+c.widest, "_▄"
	case grid.UpRight, grid.DownRight:
		first, last = x+c.widest+1, x+c.widest+1
	}
	if d == grid.UpLeft || d == grid.DownRight {
		glyphs = "/▞"
	}
	glyph := []rune(glyphs)[0]
	if isWall {
		glyph = []rune(glyphs)[1]
	}
	switch d {
	case grid.Up:
		y--
	case grid.Down, grid.DownLeft, grid.DownRight:
		y++
	}
	for x := first; x <= last; x++ {
		*c.at(x, y) = mark{glyph: glyph, isWall: isWall}
	}
}

func (c *textCanvas) drawWall(wall grid.Edge) {
	side, _ := c.shape.Beside(wall[0], wall[1])
	if c.shape.IsHex() {
		c.drawHexSide(wall[0], side, true)
		return
	}
	corner := func(at picture.XY) (x, y int) { return int(at.X) * c.pitch.X, c.margin.Y + int(at.Y)*c.pitch.Y - 1 }
	from, to := c.shape.Side(wall[0], side)
	x, y := corner(from)
	toX, toY := corner(to)
	c.line(x, y, toX, toY, func(m *mark, side uint8) {
		m.walls |= side
		m.glyph, m.isWall = []rune(" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋")[m.walls], true
	})
}

// warpEnd returns the place where a warp leaves a cell.
func (c *textCanvas) warpEnd(p grid.Point, d grid.Direction) (x, y int) {
	x, y = c.place(p)
	return x + [...]int{0, c.widest + 1, 0, -2}[d], y + [...]int{-1, 0, 1, 0}[d]
}

func (c *textCanvas) drawStep(from, to grid.Point, color board.Cell) {
	join := func(m *mark, side uint8) {
		if m.lines |= side; !m.isEndpoint {
			m.color = color
		}
	}
	way, isStep := c.shape.Toward(from, to)
	if !isStep {
		return
	}
	x, y := c.place(from)
	toX, toY := c.place(to)
	if c.shape.HasWarp(from, way) {
		for _, end := range [...]grid.Point{from, to} {
			x, y := c.place(end)
			outX, outY := c.warpEnd(end, way)
			c.line(x, y, outX, outY, join)
			c.at(outX, outY).lines, way = 0, way.Opposite()
		}
		return
	}
	if y > toY {
		x, y, toX, toY = toX, toY, x, y
	}
	turn := x // a slanting step turns within the upper hexagon, and so crosses just the side that the two share
	if y != toY && x < toX {
		turn = x + c.widest
	} else if y != toY && x > toX {
		turn = x - 1
	}
	c.line(x, y, turn, y, join)
	c.line(turn, y, turn, toY, join)
	c.line(turn, toY, toX, toY, join)
}
