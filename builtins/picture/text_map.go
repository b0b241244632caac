package picture

import (
	"cmp"
	"fmt"
	"strings"

	"gridlisp/builtins/gameland"
)

const (
	terminalLand  rgb = 0xd7d7af
	terminalRoute rgb = 0xd70000
	homeMark          = "H"
)

// terminalLook returns the colours of a piece's character, and of its cell.
func terminalLook(piece gameland.Piece) (ink, paper rgb) {
	switch piece {
	case gameland.Water:
		return 0x5fafff, 0x0087d7
	case gameland.Wall:
		return 0x9e9e9e, 0x585858
	case gameland.Bush:
		return white, 0x008700
	case gameland.Door:
		return white, 0x875f00
	case gameland.Gold:
		return black, 0xffd700
	}
	return black, terminalLand
}

// drawMap draws a map in its own characters, with the route as a line over its blanks.
// With colour and room, a cell takes two columns, which makes it square.
func (p *pen) drawMap(s Scene) {
	j := s.journey()
	m, sides := j.shown, j.sides()
	cellColumns, rows, caption := 1, p.Rows, s.caption(j)
	if p.isRoomy(2 * m.Width) {
		cellColumns = 2
	}
	if caption != "" {
		rows--
	}
	top, bottom := p.window(m.Player.At.Y, rows, m.Height)
	first, end := p.window(m.Player.At.X, (p.Columns-1)/cellColumns, m.Width)
	for y := top; y < bottom; y++ {
		for i := y*m.Width + first; i < y*m.Width+end; i++ {
			p.drawPiece(m, i, sides[i], cellColumns == 2)
		}
		p.endLine()
	}
	if caption != "" {
		_, end := p.window(0, p.Columns-1, len(caption))
		p.write(caption[:end])
		p.endLine()
	}
}

func (p *pen) drawPiece(m *gameland.Map, i int, sides uint8, isWide bool) {
	piece := m.Cells[i]
	text := string(rune(piece))
	ink, paper := terminalLook(piece)
	switch at := m.Point(i); {
	case at == m.Player.At:
		text, ink, paper = string(m.Player.Heading.Char()), white, terminalRoute
	case at == m.Home:
		text, ink, paper = homeMark, black, white
	case piece == gameland.Blank && sides != 0:
		text, ink = p.lines()[sides], terminalRoute
	}
	p.paint(text, ink, paper)
	if isWide && sides&right != 0 {
		p.paint(p.lines()[left|right], terminalRoute, paper)
	} else if isWide {
		p.paint(" ", ink, paper)
	}
}

// sides returns, for each cell, the sides that the route passes through.
func (j journey) sides() []uint8 {
	sides := make([]uint8, len(j.shown.Cells))
	for _, leg := range [][]gameland.Point{j.out, j.back} {
		for k := 1; k < len(leg); k++ {
			a, b := leg[k-1], leg[k]
			leaves, enters := sidesOf(b.X-a.X, b.Y-a.Y)
			sides[j.shown.Index(a)] |= leaves
			sides[j.shown.Index(b)] |= enters
		}
	}
	return sides
}

// caption says what a map cannot show: the plan or how far it has got, and what the player holds.
func (s Scene) caption(j journey) string {
	held := holdings(j.shown.Player.Inventory)
	if !s.isFrame {
		return cmp.Or(s.Plan.String(), held)
	}
	return strings.TrimSpace(fmt.Sprintf("%-22s%s", s.progress()+" ", held))
}
