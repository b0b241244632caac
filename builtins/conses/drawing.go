package conses

import (
	"math"
	"strings"

	"gridlisp/builtins/grid/picture"
)

// In a picture, a box is one cell wide and half a cell high.
const (
	columnWidth, lineHeight = 1.0 / float64(boxWidth), 0.55
	margin                  = 0.6 // for the curved arrows
	stroke, textSize        = 0.03, 0.26

	ink, paper, curveInk picture.RGB = 0x263238, 0xfff3d6, 0xc2185b
)

func (d *diagram) Steps() int { return 0 }

func (d *diagram) Columns() int {
	columns, _ := extent(d.nodes)
	return columns
}

func (d *diagram) Type(p *picture.Pen, _ int) {
	_, height := extent(d.nodes)
	lines := make([]string, height)
	put := func(column, line int, text string) {
		lines[line] += strings.Repeat(" ", max(column-picture.ColumnsOf(lines[line]), 0)) + text
	}
	for _, n := range d.nodes {
		if put(n.column, n.line, n.text); n.car != nil {
			put(n.end()-boxWidth+1, n.line+1, "|")
		}
		if n.cdr != nil {
			lines[n.line] += strings.Repeat("-", n.cdr.column-n.end()-1) + ">"
		}
	}
	p.Write(strings.Join(lines, "\n") + "\n")
}

func (d *diagram) cells() picture.XY {
	columns, lines := extent(d.nodes)
	return picture.Pt(float64(columns)*columnWidth+2*margin, float64(lines-1)*lineHeight+2*margin)
}

// Size is never past the limit, since mostConses and LayOut bound the picture.
func (d *diagram) Size() (width, height int) {
	return min(int(d.cells().X)+1, picture.MaxSide), int(d.cells().Y) + 1
}

func (d *diagram) LayOut(drawing *picture.Drawing) {
	const legible, mostPixels = 56, 12_000
	drawing.Cells, drawing.Ground, drawing.Title = d.cells(), picture.White, "conses"
	drawing.Scale = max(drawing.Scale, min(legible, mostPixels/drawing.Cells.X))
	drawing.Draw = func(picture.Canvas, int) {}
	drawing.Backdrop = func(on picture.Canvas) {
		for _, n := range d.nodes {
			if n.isBox {
				on.Box(n.at(0.5, 0), picture.Pt(1+stroke, 0.5+stroke), 2*stroke, ink)
				on.Box(n.at(0.25, 0), picture.Pt(0.5-stroke, 0.5-stroke), stroke, paper)
				on.Box(n.at(0.75, 0), picture.Pt(0.5-stroke, 0.5-stroke), stroke, paper)
				drawPointer(on, n.at(0.25, 0), n.car, -1)
				drawPointer(on, n.at(0.75, 0), n.cdr, 1)
			} else if n.target == nil {
				on.Note(n.at(0, 0), textSize, ink, strings.ReplaceAll(n.text, "  ", " \u00a0")) // SVG joins spaces
			}
		}
	}
}

// at returns a place by its offset from the middle of the left side of a box or an atom.
func (n *node) at(x, y float64) picture.XY {
	left := float64(n.column)*columnWidth - 0.04 // a first letter stands under the CAR's arrow
	if n.isBox {
		left = float64(n.end()-boxWidth) * columnWidth
	}
	return picture.Pt(margin+left+x, margin+float64(n.line)*lineHeight+y)
}

// drawPointer draws what is in one half of a box, whose side is -1 for the left and 1 for the right.
func drawPointer(on picture.Canvas, from picture.XY, to *node, side float64) {
	switch {
	case to == nil:
		on.Line(stroke, ink, picture.Around(from, -0.22, 0.22, 0.22, -0.22)...)
	case to.target != nil: // the curve keeps between the rows, or above them if its ends share one
		end := to.target.at(0.5, 0)
		leaves, enters := picture.Pt(0.4*side, -0.9), picture.Pt(0, -0.9)
		if end.Y > from.Y {
			leaves.Y = 0.7
		} else if end.Y < from.Y {
			enters.Y = 0.9
		}
		drawArrow(on, curveInk, curve(from, from.Plus(leaves), end.Plus(enters), end.Plus(enters.Times(0.3)))...)
	case to.at(0, 0).Y > from.Y:
		tip := picture.Pt(max(from.X, to.at(0.1, 0).X), to.at(0, -0.27).Y)
		drawArrow(on, ink, from, from.Plus(picture.Pt(0, 0.5)), tip)
	default:
		drawArrow(on, ink, from, to.at(-0.04, 0))
	}
}

// curve returns points along a cubic Bézier curve.
func curve(a, b, c, d picture.XY) (points []picture.XY) {
	const pieces = 48
	for i := range pieces + 1 {
		t := float64(i) / pieces
		u := 1 - t
		points = append(points, a.Times(u*u*u).Plus(b.Times(3*u*u*t)).Plus(c.Times(3*u*t*t)).Plus(d.Times(t*t*t)))
	}
	return points
}

func drawArrow(on picture.Canvas, color picture.RGB, points ...picture.XY) {
	tip := points[len(points)-1]
	back := points[len(points)-2].Minus(tip)
	back = back.Times(0.16 / math.Hypot(back.X, back.Y))
	side := back.Rightward().Times(0.45)
	on.Disc(points[0], 2*stroke, color)
	on.Line(stroke, color, points...)
	on.Polygon(color, tip, tip.Plus(back).Plus(side), tip.Plus(back).Minus(side))
}
