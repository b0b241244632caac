package drawing

import (
	"bytes"
	"cmp"
	"strings"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid/picture"
)

const (
	terminalGround picture.RGB = 0x1c1c1c
	terminalFaint  picture.RGB = 0x808080
	terminalWall   picture.RGB = 0xe4e4e4
	terminalCursor picture.RGB = 0x585858
	bridgeGlyph                = '╬'
	emptyBridge                = string(bridgeGlyph)
	allSides                   = picture.UpSide | picture.RightSide | picture.DownSide | picture.LeftSide
)

// A gridPen gives each cell the columns of the widest tag and one more, and a margin before them if there is room.
type gridPen struct {
	*picture.Pen
	tags      []string
	colors    []picture.RGB // by cell, so from Empty
	widest    int
	hasMargin bool
}

func (s Scene) Type(p *picture.Pen, taken int) {
	names := picture.Readable(s.Names)
	tags, needKey := picture.TagsOf(names)
	g := gridPen{Pen: p, tags: tags, widest: picture.WidestOf(tags)}
	isBareRectangle, hasShortNames := s.Grid.Shape().IsPlain() && s.Cursor == nil, g.widest == 1 && !needKey
	if isBareRectangle && hasShortNames && !p.Color && !p.Crop {
		g.drawPlainly(s, taken)
		return
	}
	if p.Color {
		g.colors = append([]picture.RGB{terminalFaint}, s.colors()...)
	}
	if s.needsCanvas() {
		g.drawCanvas(s, taken)
	} else {
		g.drawRows(s, taken)
	}
	if needKey && !p.Crop {
		g.drawKey(names)
	}
}

func (g *gridPen) drawRows(s Scene, taken int) {
	p, cellColumns := g.Pen, g.widest+1
	if g.hasMargin = p.IsRoomy(s.Grid.Width * (cellColumns + 1)); g.hasMargin {
		cellColumns++
	}
	pipes, focus := pipesOf(s.Grid, s.ShownPaths(taken), nil)
	top, bottom := p.Window(focus.Y, p.Rows, s.Grid.Height)
	first, end := p.Window(focus.X, (p.Columns-1)/cellColumns, s.Grid.Width)
	for y := top; y < bottom; y++ {
		for i := y*s.Grid.Width + first; i < y*s.Grid.Width+end; i++ {
			g.drawCell(s.Grid.Cells[i], pipes[i])
		}
		g.endRow()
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

// drawPlainly is a short cut for the bulk of a large batch: a whole grid with no colour, and tags of one column.
func (g *gridPen) drawPlainly(s Scene, taken int) {
	var room [256]cellPipes // enough for a grid of the game
	pipes, _ := pipesOf(s.Grid, s.ShownPaths(taken), room[:])
	for i := 0; i < len(pipes); i += s.Grid.Width {
		out := g.Out
		for x, cell := range s.Grid.Cells[i:][:s.Grid.Width] {
			sides := pipes[i+x].sides
			if cell == board.Empty {
				plain := &plainCells[sides]
				out = append(out, plain.text[:]...)[:len(out)+plain.length]
				continue
			}
			switch {
			case cell > board.Empty:
				out = append(out, g.tags[cell-1]...)
			case sides == allSides:
				out = append(out, picture.ThinLines[sides]...)
			default:
				out = append(out, emptyBridge...)
			}
			if sides&picture.RightSide != 0 {
				out = append(out, picture.ThinLines[picture.LeftSide|picture.RightSide]...)
			} else {
				out = append(out, ' ')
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

func (g *gridPen) drawCell(cell board.Cell, pipe cellPipes) {
	if cell == board.Hole {
		g.DropColors()
		if g.Write(strings.Repeat(" ", g.widest+1)); g.hasMargin {
			g.Write(" ")
		}
		return
	}
	if cell > board.Empty && g.hasMargin {
		tag := g.tags[cell-1]
		g.drawTag(" "+tag+strings.Repeat(" ", g.widest+1-picture.ColumnsOf(tag)), cell)
		return
	}
	if g.hasMargin {
		g.drawGap(pipe, picture.LeftSide)
	}
	used := 1
	switch {
	case cell > board.Empty:
		g.drawTag(g.tags[cell-1], cell)
		used = picture.ColumnsOf(g.tags[cell-1])
	case cell == board.Bridge && pipe.sides != allSides:
		g.drawPipe(emptyBridge, cmp.Or(pipe.along, pipe.across))
	default:
		g.drawPipe(g.Lines()[pipe.sides], cmp.Or(pipe.along, pipe.across))
	}
	for ; used <= g.widest; used++ {
		g.drawGap(pipe, picture.RightSide)
	}
}

// drawGap draws one column between the middle of a cell and a side of it.
func (g *gridPen) drawGap(pipe cellPipes, side uint8) {
	if pipe.sides&side != 0 {
		g.drawPipe(g.Lines()[picture.LeftSide|picture.RightSide], pipe.across)
	} else {
		g.drawPipe(" ", cmp.Or(pipe.along, pipe.across))
	}
}

func (g *gridPen) colorOf(color board.Cell) picture.RGB {
	if !g.Color {
		return picture.Black
	} else if c := g.colors[color]; c.IsDim() {
		return c.Mixed(picture.White, 0.3)
	}
	return g.colors[color]
}

func (g *gridPen) drawPipe(glyph string, color board.Cell) {
	g.Paint(glyph, g.colorOf(color), terminalGround)
}

func (g *gridPen) drawTag(glyph string, color board.Cell) {
	g.Paint(glyph, g.colorOf(color).Ink(), g.colorOf(color))
}

// drawKey says which name each tag stands for.
func (g *gridPen) drawKey(names []string) {
	const gap = "   "
	used, room := 0, cmp.Or(g.Columns, 80)
	for i, name := range names {
		meaning := " = " + picture.Shortened(name)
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
