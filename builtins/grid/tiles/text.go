package tiles

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

const (
	terminalRoute picture.RGB = 0xd70000
	frontierMark              = "?"
	heatMarks                 = "·░▒▓"
)

func (s Scene) Columns() int { return s.Shape.Width * s.At(picture.Whole).cellColumns() }

// cellColumns is 1, unless some cell's text is wider. Then it includes a gap.
func (f Frame) cellColumns() int {
	columns := 1
	for _, tile := range f.Cells {
		if width := picture.ColumnsOf(tile.Text); width > 1 {
			columns = max(columns, width+1)
		}
	}
	return columns
}

// Type draws a frame in its game's own characters, with the route as a line over the bare ground.
// With colour and room, a cell takes two columns, which makes it square.
func (s Scene) Type(p *picture.Pen, taken int) {
	f, visits := s.At(taken), map[grid.Point]grid.Visit{}
	for _, v := range s.visits {
		visits[v.To] = v
	}
	if s.most > 0 && p.Color {
		f.Caption = fmt.Sprintf("%s frontier, darkest %d+", frontierMark, s.most)
	} else if s.most > 0 {
		f.Caption = fmt.Sprintf("%s frontier 1%s%d", frontierMark, heatMarks, s.most)
	}
	columns, sides := f.cellColumns(), f.sides()
	if p.IsRoomy(2 * f.Width) {
		columns = max(columns, 2)
	}
	top, bottom := p.Window(f.Focus.Y, p.Rows-min(len(f.Caption), 1), f.Height)
	first, end := p.Window(f.Focus.X, (p.Columns-1)/columns, f.Width)
	for y := top; y < bottom; y++ {
		for i := y*f.Width + first; i < y*f.Width+end && f.Cells[i].Text != ""; i++ {
			tile := f.Cells[i]
			text, ink, paper := tile.Text, picture.Black, Clear
			if v, isReached := visits[f.Point(i)]; isReached {
				text, paper = s.shaded(tile, v, p.Color)
			}
			for _, look := range tile.Looks {
				if ink = look.Ink; look.Paper != Clear {
					paper = look.Paper
				}
			}
			if tile.IsBare && sides[i] != 0 {
				text, ink = p.Lines()[sides[i]], terminalRoute
			}
			p.Paint(strings.Repeat(" ", max(columns-1-picture.ColumnsOf(text), 0))+text, ink, paper)
			if columns > 1 && sides[i]&picture.RightSide != 0 {
				p.Paint(p.Lines()[picture.LeftSide|picture.RightSide], terminalRoute, paper)
			} else if columns > 1 && (p.Color || i+1 < y*f.Width+end) {
				p.Paint(" ", ink, paper)
			}
		}
		p.EndLine()
	}
	if f.Caption != "" && p.Crop {
		line, _, _ := strings.Cut(f.Caption, "\n")
		f.Caption = picture.Truncated(line, p.Columns-1)
	}
	if f.Caption != "" {
		p.Write(f.Caption + "\n")
	}
}

// shaded returns the text and the colour of a cell that a search has reached.
func (s Scene) shaded(tile *Tile, v grid.Visit, hasColor bool) (text string, paper picture.RGB) {
	marks := []rune(heatMarks)
	text, paper = frontierMark, frontierColor.Mixed(picture.White, 0.55)
	if v.Times > 0 {
		text = string(marks[int(math.Round(v.Heat(s.most)*float64(len(marks)-1)))])
		paper = heatColor(0.8 * v.Heat(s.most)) // the darkest would hide the route
	}
	if !tile.IsBare || hasColor && v.Times > 0 {
		text = tile.Text
	}
	return text, paper
}

// sides returns, for each cell, the sides that the route passes through. A slanting move leaves just its ends.
func (f Frame) sides() []uint8 {
	sides := make([]uint8, len(f.Cells))
	for _, leg := range f.Route {
		for k := 1; k < len(leg.Cells); k++ {
			for at, to := leg.Cells[k-1], leg.Cells[k]; at != to; {
				next := grid.Point{X: at.X + cmp.Compare(to.X, at.X), Y: at.Y + cmp.Compare(to.Y, at.Y)}
				leaves, enters := picture.SidesOf(to.X-at.X, to.Y-at.Y)
				if next.X != at.X && next.Y != at.Y {
					next, leaves, enters = to, picture.UpSide, picture.UpSide
				}
				sides[f.Index(at)] |= leaves
				sides[f.Index(next)] |= enters
				at = next
			}
		}
	}
	return sides
}
