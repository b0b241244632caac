package picture

import (
	"bytes"
	"cmp"
	"strings"

	"gridlisp/builtins/flow"
)

const (
	terminalGround rgb = 0x1c1c1c
	terminalFaint  rgb = 0x808080
	emptyBridge        = "╬"
)

// A piping is what passes through one cell.
type piping struct {
	sides         uint8
	across, along flow.Cell // the colours that go sideways, and up or down
}

func (c *piping) add(side uint8, color flow.Cell) {
	c.sides |= side
	if side&(left|right) != 0 {
		c.across = color
	} else {
		c.along = color
	}
}

// pipingOf returns what passes through each cell, and the last point drawn. It may reuse spare.
func pipingOf(g flow.Grid, paths []flow.Path, spare []piping) (cells []piping, last flow.Point) {
	cells = append(spare[:0], make([]piping, len(g.Cells))...)
	for _, path := range paths {
		for k := 1; k < len(path.Points); k++ {
			a, b := path.Points[k-1], path.Points[k]
			leaves, enters := sidesOf(b.X-a.X, b.Y-a.Y)
			cells[a.Y*g.Width+a.X].add(leaves, path.Color)
			cells[b.Y*g.Width+b.X].add(enters, path.Color)
			last = b
		}
	}
	return cells, last
}

// A gridPen gives each cell the columns of the widest tag and one more, and a margin before them if there is room.
type gridPen struct {
	*pen
	tags      []string
	colors    []rgb // by cell, so from Empty
	widest    int
	hasMargin bool
}

func (p *pen) drawGrid(s Scene) {
	names := readable(s.Grid.Names)
	tags, needKey := tagsOf(names)
	g := gridPen{pen: p, tags: tags, widest: widestOf(tags)}
	if !p.Color && !p.Crop && g.widest == 1 && !needKey {
		g.drawPlainly(s)
		return
	}
	if p.Color {
		g.colors = append([]rgb{terminalFaint}, s.colors()...)
	}
	cellColumns := g.widest + 1
	if g.hasMargin = p.isRoomy(s.Grid.Width * (cellColumns + 1)); g.hasMargin {
		cellColumns++
	}
	pipes, focus := pipingOf(s.Grid.Grid, s.shownPaths(), nil)
	top, bottom := p.window(focus.Y, p.Rows, s.Grid.Height)
	first, end := p.window(focus.X, (p.Columns-1)/cellColumns, s.Grid.Width)
	for y := top; y < bottom; y++ {
		for i := y*s.Grid.Width + first; i < y*s.Grid.Width+end; i++ {
			g.drawCell(s.Grid.Cells[i], pipes[i])
		}
		g.endRow()
	}
	if needKey && !p.Crop {
		g.drawKey(names)
	}
}

// plainCells holds a cell's two columns for each set of sides, padded so that one store writes them.
var plainCells = func() (cells [len(thinLines)]struct {
	text   [8]byte
	length int
}) {
	for sides, glyph := range thinLines {
		gap := " "
		if sides&right != 0 {
			gap = thinLines[left|right]
		}
		cells[sides].length = copy(cells[sides].text[:], glyph+gap)
	}
	return cells
}()

// drawPlainly is a short cut for the bulk of a large batch: a whole grid with no colour, and tags of one column.
func (g *gridPen) drawPlainly(s Scene) {
	g.pipes, _ = pipingOf(s.Grid.Grid, s.shownPaths(), g.pipes)
	for i := 0; i < len(g.pipes); i += s.Grid.Width {
		out := g.out
		for x, cell := range s.Grid.Cells[i:][:s.Grid.Width] {
			sides := g.pipes[i+x].sides
			if cell == flow.Empty {
				plain := &plainCells[sides]
				out = append(out, plain.text[:]...)[:len(out)+plain.length]
				continue
			}
			switch {
			case cell > flow.Empty:
				out = append(out, g.tags[cell-1]...)
			case sides == up|right|down|left:
				out = append(out, thinLines[sides]...)
			default:
				out = append(out, emptyBridge...)
			}
			if sides&right != 0 {
				out = append(out, thinLines[left|right]...)
			} else {
				out = append(out, ' ')
			}
		}
		g.out = out
		g.endRow()
	}
}

// endRow drops the spaces that end a line, unless they have colour.
func (g *gridPen) endRow() {
	g.dropColors()
	g.out = append(bytes.TrimRight(g.out, " "), '\n')
}

func (g *gridPen) drawCell(cell flow.Cell, pipe piping) {
	if cell > flow.Empty && g.hasMargin {
		tag := g.tags[cell-1]
		g.drawTag(" "+tag+strings.Repeat(" ", g.widest+1-columnsOf(tag)), cell)
		return
	}
	if g.hasMargin {
		g.drawGap(pipe, left)
	}
	used := 1
	switch {
	case cell > flow.Empty:
		g.drawTag(g.tags[cell-1], cell)
		used = columnsOf(g.tags[cell-1])
	case cell == flow.Bridge && pipe.sides != up|right|down|left:
		g.drawPipe(emptyBridge, cmp.Or(pipe.along, pipe.across))
	default:
		g.drawPipe(g.lines()[pipe.sides], cmp.Or(pipe.along, pipe.across))
	}
	for ; used <= g.widest; used++ {
		g.drawGap(pipe, right)
	}
}

// drawGap draws one column between the middle of a cell and a side of it.
func (g *gridPen) drawGap(pipe piping, side uint8) {
	if pipe.sides&side != 0 {
		g.drawPipe(g.lines()[left|right], pipe.across)
	} else {
		g.drawPipe(" ", cmp.Or(pipe.along, pipe.across))
	}
}

func (g *gridPen) colorOf(color flow.Cell) rgb {
	if !g.Color {
		return black
	} else if c := g.colors[color]; c.isDim() {
		return c.mixed(white, 0.3)
	}
	return g.colors[color]
}

func (g *gridPen) drawPipe(text string, color flow.Cell) {
	g.paint(text, g.colorOf(color), terminalGround)
}

func (g *gridPen) drawTag(text string, color flow.Cell) {
	g.paint(text, g.colorOf(color).ink(), g.colorOf(color))
}

// drawKey says which name each tag stands for.
func (g *gridPen) drawKey(names []string) {
	const gap = "   "
	used, room := 0, cmp.Or(g.Columns, 80)
	for i, name := range names {
		meaning := " = " + shortened(name)
		columns := columnsOf(g.tags[i] + meaning + gap)
		if used > 0 && used+columns > room {
			g.endRow()
			used = 0
		}
		g.drawTag(g.tags[i], flow.Cell(i+1))
		g.dropColors()
		g.write(meaning + gap)
		used += columns
	}
	g.endRow()
}
