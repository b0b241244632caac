package drawing

import (
	"bytes"
	"cmp"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid/picture"
)

const (
	terminalGround picture.RGB = 0x1c1c1c
	terminalFaint  picture.RGB = 0x808080
	terminalWall   picture.RGB = 0xe4e4e4
	terminalCursor picture.RGB = 0x585858
	bridgeGlyph                = '╬'
	allSides                   = picture.UpSide | picture.RightSide | picture.DownSide | picture.LeftSide
)

// A gridPen types a grid, whose endpoints have tags.
type gridPen struct {
	*picture.Pen
	tags   []string
	colors []picture.RGB // by cell, so from Empty
	widest int
}

func (s Scene) Type(p *picture.Pen, taken int) {
	names := picture.Readable(s.Names)
	tags, needKey := picture.TagsOf(names)
	g := gridPen{Pen: p, tags: tags, widest: picture.WidestOf(tags)}
	if p.Color {
		g.colors = append([]picture.RGB{terminalFaint}, s.colors()...)
	}
	if isBareRectangle := s.Grid.Shape().IsPlain() && s.Cursor == nil; isBareRectangle && !p.Color && !p.Crop {
		g.drawPlainly(s, taken)
	} else {
		g.drawCanvas(s, taken)
	}
	if needKey && !p.Crop {
		g.drawKey(names)
	}
}

// plainCells holds a cell's two columns for each set of sides, padded so that one store writes them.
var plainCells = func() (cells [len(picture.ThinLines)]struct {
	text   [8]byte
	length int
}) {
	for sides, glyph := range picture.ThinLines {
		gap := " "
		if sides&picture.RightSide != 0 {
			gap = picture.ThinLines[picture.LeftSide|picture.RightSide]
		}
		cells[sides].length = copy(cells[sides].text[:], glyph+gap)
	}
	return cells
}()

// drawPlainly is a short cut for the bulk of a large batch: a whole grid with no colour.
func (g *gridPen) drawPlainly(s Scene, taken int) {
	var room [256]cellPipes // enough for a grid of the game
	pipes := pipesOf(s.Grid, s.ShownPaths(taken), room[:])
	for i := 0; i < len(pipes); i += s.Grid.Width {
		out := g.Out
		for x, cell := range s.Grid.Cells[i:][:s.Grid.Width] {
			sides := pipes[i+x].sides
			if cell == board.Empty && g.widest == 1 {
				plain := &plainCells[sides]
				out = append(out, plain.text[:]...)[:len(out)+plain.length]
				continue
			}
			glyph, gap, used := picture.ThinLines[sides], " ", 1
			if cell > board.Empty {
				glyph, used = g.tags[cell-1], picture.ColumnsOf(g.tags[cell-1])
			} else if cell == board.Bridge && sides != allSides {
				glyph = string(bridgeGlyph)
			}
			if sides&picture.RightSide != 0 {
				gap = picture.ThinLines[picture.LeftSide|picture.RightSide]
			}
			for out = append(out, glyph...); used <= g.widest; used++ {
				out = append(out, gap...)
			}
		}
		g.Out = out
		g.endRow()
	}
}

// endRow drops the spaces that end a line, unless they have colour.
func (g *gridPen) endRow() {
	g.DropColors()
	g.Out = append(bytes.TrimRight(g.Out, " "), '\n')
}

func (g *gridPen) colorOf(color board.Cell) picture.RGB {
	if !g.Color {
		return picture.Black
	} else if c := g.colors[color]; c.IsDim() {
		return c.Mixed(picture.White, 0.3)
	}
	return g.colors[color]
}

func (g *gridPen) drawTag(glyph string, color board.Cell) {
	g.Paint(glyph, g.colorOf(color).Ink(), g.colorOf(color))
}

// drawKey says which name each tag stands for.
func (g *gridPen) drawKey(names []string) {
	const gap = "   "
	used, room := 0, cmp.Or(g.Columns, 80)
	for i, name := range names {
		meaning := " = " + picture.Truncated(name, picture.WidestName)
		columns := picture.ColumnsOf(g.tags[i] + meaning + gap)
		if used > 0 && used+columns > room {
			g.endRow()
			used = 0
		}
		g.drawTag(g.tags[i], board.Cell(i+1))
		g.DropColors()
		g.Write(meaning + gap)
		used += columns
	}
	g.endRow()
}
