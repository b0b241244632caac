package gameland

import (
	"cmp"
	"fmt"
	"strings"

	"gridlisp/builtins/grid/picture"
)

const (
	terminalLand  picture.RGB = 0xd7d7af
	terminalRoute picture.RGB = 0xd70000
	homeMark                  = "H"
)

// terminalLook returns the colours of a piece's character, and of its cell.
func terminalLook(piece Piece) (ink, paper picture.RGB) {
	switch piece {
	case Water:
		return 0x5fafff, 0x0087d7
	case Wall:
		return 0x9e9e9e, 0x585858
	case Bush:
		return picture.White, 0x008700
	case Door:
		return picture.White, 0x875f00
	case Gold:
		return picture.Black, 0xffd700
	}
	return picture.Black, terminalLand
}

// Type draws a map in its own characters, with the route as a line over its blanks.
// With colour and room, a cell takes two columns, which makes it square.
func (s scene) Type(p *picture.Pen, taken int) {
	j := s.journey(taken)
	s.typeMap(p, j, s.caption(j, taken), func(Point) (string, picture.RGB) { return " ", terminalLand })
}

// A groundLook gives the character and the colour of a cell's bare ground.
type groundLook func(Point) (ground string, paper picture.RGB)

func (s scene) typeMap(p *picture.Pen, j journey, caption string, look groundLook) {
	m, sides := j.shown, j.sides()
	cellColumns, rows := 1, p.Rows
	if p.IsRoomy(2 * m.Width) {
		cellColumns = 2
	}
	if caption != "" {
		rows--
	}
	top, bottom := p.Window(m.Player.At.Y, rows, m.Height)
	first, end := p.Window(m.Player.At.X, (p.Columns-1)/cellColumns, m.Width)
	for y := top; y < bottom; y++ {
		for i := y*m.Width + first; i < y*m.Width+end; i++ {
			typePiece(p, m, i, sides[i], cellColumns == 2, look)
		}
		p.EndLine()
	}
	if caption != "" {
		letters := []rune(caption)
		_, end := p.Window(0, p.Columns-1, len(letters))
		p.Write(string(letters[:end]))
		p.EndLine()
	}
}

func typePiece(p *picture.Pen, m *Map, i int, sides uint8, isWide bool, look groundLook) {
	piece := m.Cells[i]
	text := string(rune(piece))
	ink, paper := terminalLook(piece)
	at := m.Point(i)
	if ground, shade := look(at); piece == Blank {
		text, paper = ground, shade
	} else if paper == terminalLand {
		paper = shade
	}
	switch {
	case at == m.Player.At:
		text, ink, paper = string(m.Player.Heading.Char()), picture.White, terminalRoute
	case at == m.Home:
		text, ink, paper = homeMark, picture.Black, picture.White
	case piece == Blank && sides != 0:
		text, ink = p.Lines()[sides], terminalRoute
	}
	p.Paint(text, ink, paper)
	if isWide && sides&picture.RightSide != 0 {
		p.Paint(p.Lines()[picture.LeftSide|picture.RightSide], terminalRoute, paper)
	} else if isWide {
		p.Paint(" ", ink, paper)
	}
}

// sides returns, for each cell, the sides that the route passes through.
func (j journey) sides() []uint8 {
	sides := make([]uint8, len(j.shown.Cells))
	for _, leg := range [][]Point{j.out, j.back} {
		for k := 1; k < len(leg); k++ {
			a, b := leg[k-1], leg[k]
			leaves, enters := picture.SidesOf(b.X-a.X, b.Y-a.Y)
			sides[j.shown.Index(a)] |= leaves
			sides[j.shown.Index(b)] |= enters
		}
	}
	return sides
}

// caption says what a map cannot show: the plan or how far it has got, and what the player holds.
func (s scene) caption(j journey, taken int) string {
	held := holdings(j.shown.Player.Inventory)
	if taken == picture.Whole {
		return cmp.Or(s.Plan.String(), held)
	}
	return strings.TrimSpace(fmt.Sprintf("%-22s%s", s.progress(taken)+" ", held))
}
