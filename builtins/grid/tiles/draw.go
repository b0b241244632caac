package tiles

import (
	"fmt"
	"math"
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// The colours that a game's own looks may need to match.
const (
	Ink  picture.RGB = 0x2b3040
	Land picture.RGB = 0xf1ecd2
)

const waterColor picture.RGB = 0x7cc0ea

const (
	largestCell   = 64 // pixels
	routeWidth    = 0.08
	thinnestRoute = 2.5 // pixels
)

// Each leg of a route keeps to a lane of its own, right of the middle, so that none hides another.
var (
	legColors  = [...]picture.RGB{0xe03131, 0x6741d9}
	legOffsets = [...]float64{0.11, 0.27}
)

// A painter draws a scene from above.
type painter struct {
	*picture.Drawing
	Scene
}

func (s Scene) LayOut(d *picture.Drawing) {
	a, whole := painter{d, s}, s.At(picture.Whole)
	d.Scale = min(d.Scale, largestCell)
	d.Ground, d.Draw, d.EndsOnWhole = picture.White, a.drawFrame, s.Length > 0
	d.Backdrop = func(on picture.Canvas) { a.drawGround(on, whole) }
	d.Title = fmt.Sprintf("%s of %d by %d cells", s.Title, s.Shape.Width, s.Shape.Height)
	switch {
	case s.most > 0:
		d.Footer = picture.Pt(22, 3.4).Times(d.NoteSize())
	case s.Length > 0:
		d.Title += " with a plan of " + whole.Note
		d.Footer = picture.Pt(22, 1.8).Times(d.NoteSize())
	case whole.Note != "":
		d.Footer = picture.Pt(13, 1.8).Times(d.NoteSize())
	}
}

func (a painter) drawGround(on picture.Canvas, f Frame) {
	if a.IsIsland {
		on.Box(a.Cells.Times(0.5), a.Cells, 0.15, waterColor)
		drawLand(on, f, 0.07, waterColor.Mixed(picture.White, 0.45)) // the shallows
	}
	drawLand(on, f, 0, Land)
	for i, tile := range f.Cells {
		switch p := f.Point(i); {
		case !a.IsDetailed() || (p.X+p.Y)%2 == 1:
		case !tile.IsOff:
			on.Square(p.Middle(), 1, 0, Land.Mixed(picture.Black, 0.035))
		case a.IsIsland:
			drawWave(on, p.Middle())
		}
	}
}

// drawLand draws each row's stretches of ground as one box each, grown on all sides.
func drawLand(on picture.Canvas, f Frame, growth float64, c picture.RGB) {
	for y := range f.Height {
		for x := 0; x < f.Width; x++ {
			first := x
			for x < f.Width && !f.Cells[y*f.Width+x].IsOff {
				x++
			}
			if length := float64(x - first); length > 0 {
				on.Box(picture.Pt(float64(first)+length/2, float64(y)+0.5), picture.Pt(length+2*growth, 1+2*growth), growth, c)
			}
		}
	}
}

func (a painter) drawFrame(on picture.Canvas, taken int) {
	f := a.At(taken)
	a.drawLayer(on, f, Floor)
	for _, v := range a.visits {
		side := 1.0
		if f.Spans(v.To) && slices.ContainsFunc(f.Cells[f.Index(v.To)].Looks, func(l *Look) bool { return l.Layer == Floor }) {
			side = 0.6 // so that the floor still shows
		}
		if v.Times > 0 {
			on.Square(v.To.Middle(), side, 0, heatColor(v.Heat(a.most)))
		}
	}
	a.drawLayer(on, f, Solid)
	a.drawLayer(on, f, Low)
	for i, leg := range f.Route {
		if a.most > 0 { // on shading it needs a light edge
			a.drawLeg(on, leg.Cells, legOffsets[i], 0.05, picture.White)
		}
	}
	for i, leg := range f.Route {
		a.drawLeg(on, leg.Cells, legOffsets[i], 0, legColors[i])
	}
	a.drawLayer(on, f, High)
	for _, v := range a.visits {
		if v.Times == 0 {
			drawFrontier(on, v.To.Middle(), 1, max(0.1, 1.5/a.Scale))
		}
	}
	for i, p := range a.Chosen {
		if at := p.Middle().Minus(picture.Pt(0.27, 0.27)); taken == picture.Whole && a.Shape.Spans(p) && on.IsDetailed() {
			on.Disc(at, 0.2, legColors[0])
			on.Label(at, 0.22, picture.White, fmt.Sprint(i+1))
		}
	}
	a.drawFooter(on, f)
}

func (a painter) drawLayer(on picture.Canvas, f Frame, layer Layer) {
	for i, tile := range f.Cells {
		for _, look := range tile.Looks {
			if look.Layer == layer {
				look.Draw(on, f.Point(i).Middle())
			}
		}
	}
}

// drawLeg draws a line through the cells, with an arrowhead at every other step, grown on all sides.
func (a painter) drawLeg(on picture.Canvas, cells []grid.Point, offset, growth float64, c picture.RGB) {
	if len(cells) < 2 {
		return
	}
	var points []picture.XY
	var before picture.XY
	for k := 1; k < len(cells); k++ {
		from := cells[k-1].Middle()
		step := cells[k].Middle().Minus(from)
		way := step.Times(1 / math.Hypot(step.X, step.Y))
		aside, asideBefore := way.Rightward().Times(offset), before.Rightward().Times(offset)
		if cosine := way.X*before.X + way.Y*before.Y; cosine < -0.5 { // too sharp a turn for the lanes to meet
			points = append(points, from.Plus(asideBefore), from.Plus(aside))
		} else if way != before {
			points = append(points, from.Plus(asideBefore.Plus(aside).Times(1/(1+cosine))))
		}
		if k%2 == 1 {
			drawArrowhead(on, from.Plus(step.Times(0.5)).Plus(aside), way, 0.13+growth, c)
		}
		before = way
	}
	end := cells[len(cells)-1].Middle().Plus(before.Rightward().Times(offset))
	on.Line(max(routeWidth, thinnestRoute/a.Scale)+2*growth, c, append(points, end)...)
}

func drawArrowhead(on picture.Canvas, middle, way picture.XY, size float64, c picture.RGB) {
	base, aside := middle.Minus(way.Times(size*0.8)), way.Rightward().Times(size)
	on.Polygon(c, middle.Plus(way.Times(size)), base.Plus(aside), base.Minus(aside))
}

// DrawCursor marks the cell that a player has chosen.
func DrawCursor(on picture.Canvas, middle picture.XY) { drawFrontier(on, middle, 1.15, 0.08) }

func drawFrontier(on picture.Canvas, middle picture.XY, side, width float64) {
	r := 0.4 * side
	on.Line(width, frontierColor, picture.Around(middle, -r, -r, r, -r, r, r, -r, r, -r, -r)...)
}

// drawFooter writes the note, what is held, and the keys to the route and the shading.
func (a painter) drawFooter(on picture.Canvas, f Frame) {
	size := a.NoteSize()
	at := func(x float64) picture.XY { return picture.Pt(a.FooterLeft()+x*size, a.Cells.Y+1.4*size) }
	if f.Note != "" {
		on.Note(at(0), size, Ink, picture.Truncated(a.Spell(f.Note), 34))
	}
	x := 5.2
	if a.Length > 0 {
		x = 14
	}
	for held := f.Held; len(held) > 0; x += 1.8 {
		count := 1
		for count < len(held) && held[count] == held[0] {
			count++
		}
		held[0].Draw(on.Scaled(at(x), 1.8*size), picture.XY{})
		if held = held[count:]; count > 1 {
			on.Note(at(x+0.72), 0.8*size, Ink, fmt.Sprint("×", count))
		}
	}
	for i, leg := range f.Route {
		if x := 7.6 + 9.2*float64(i); leg.Name != "" {
			on.Line(size*0.2, legColors[i], at(x), at(x+1.2))
			drawArrowhead(on, at(x+1.3), picture.Pt(1, 0), size*0.36, legColors[i])
			on.Note(at(x+2), size, Ink, leg.Name)
		}
	}
	if a.most > 0 {
		a.drawShadingKey(on, at(0).Plus(picture.Pt(0, 1.6*size)), 0.8*size)
	}
}

func (a painter) drawShadingKey(on picture.Canvas, start picture.XY, size float64) {
	const swatches = 6
	at := func(x float64) picture.XY { return start.Plus(picture.Pt(x*size, 0)) }
	drawFrontier(on, at(0.5), 1.1*size, 0.14*size)
	on.Note(at(1.5), size, Ink, "frontier")
	on.Note(at(6.6), size, Ink, "expanded once")
	for i := range swatches {
		on.Box(at(15.6+float64(i)), picture.Pt(size, size), 0, heatColor(float64(i)/(swatches-1)))
	}
	on.Note(at(15.6+swatches), size, Ink, fmt.Sprintf("%d+ times", a.most))
}
