package gameland

import (
	"fmt"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

const (
	mapGround   picture.RGB = 0xffffff
	mapInk      picture.RGB = 0x2b3040
	landColor   picture.RGB = 0xf1ecd2
	waterColor  picture.RGB = 0x7cc0ea
	outColor    picture.RGB = 0xe03131
	backColor   picture.RGB = 0x6741d9
	largestPlot             = 64 // pixels

	// Each leg of a route keeps to a lane of its own, right of the middle, so that none hides another.
	outOffset, backOffset = 0.11, 0.27
	routeWidth            = 0.08
	thinnestRoute         = 2.5 // pixels
)

// A mapArtist draws a map from above, with a plan's route on it.
type mapArtist struct {
	*picture.Drawing
	scene
	isShaded bool // so the route needs a light edge to stand out
}

func (s scene) LayOut(d *picture.Drawing) {
	a := mapArtist{Drawing: d, scene: s}
	d.Scale = min(d.Scale, largestPlot)
	d.Ground, d.Backdrop, d.Draw = mapGround, a.drawBackdrop, a.drawFrame
	d.Title = fmt.Sprintf("A GameLand map of %d by %d cells", s.Map.Width, s.Map.Height)
	if len(s.Plan) > 0 {
		d.EndsOnWhole = true
		d.Title += " with a plan of " + text.Counted(len(s.Plan), "action")
		d.Footer = picture.Pt(22, 1.8).Times(d.NoteSize())
	} else if s.Map.Player.Inventory != (Inventory{}) {
		d.Footer = picture.Pt(13, 1.8).Times(d.NoteSize())
	}
}

func (a mapArtist) drawBackdrop(on picture.Canvas) {
	on.Box(a.Cells.Times(0.5), a.Cells, 0.15, waterColor)
	// The land is drawn twice: a little larger for the shallows around it.
	a.drawLand(on, 0.07, waterColor.Mixed(picture.White, 0.45))
	a.drawLand(on, 0, landColor)
	if !a.IsDetailed() {
		return
	}
	for i, piece := range a.Map.Cells {
		p := a.Map.Point(i)
		if isEven := (p.X+p.Y)%2 == 0; isEven && piece == Water {
			drawWave(on, p.Middle())
		} else if isEven {
			picture.Square(on, p.Middle(), 1, 0, landColor.Mixed(picture.Black, 0.035))
		}
	}
}

// drawLand draws each row's stretches of land as one box each, grown on all sides.
func (a mapArtist) drawLand(on picture.Canvas, growth float64, c picture.RGB) {
	for y := range a.Map.Height {
		for x := 0; x < a.Map.Width; x++ {
			first := x
			for a.Map.At(Point{X: x, Y: y}) != Water {
				x++
			}
			if length := float64(x - first); length > 0 {
				on.Box(picture.Pt(float64(first)+length/2, float64(y)+0.5), picture.Pt(length+2*growth, 1+2*growth), growth, c)
			}
		}
	}
}

func (a mapArtist) drawFrame(on picture.Canvas, taken int) {
	j := a.journey(taken)
	m := j.shown
	drawHome(on, m.Home.Middle())
	for i, piece := range m.Cells {
		if piece.IsObstacle() && j.end.Cells[i] != piece {
			drawPiece(faded{on}, m.Point(i).Middle(), piece)
		} else if piece == Wall && !a.IsDetailed() {
			picture.Square(on, m.Point(i).Middle(), 1, 0, stone)
		} else if piece.IsObstacle() {
			drawPiece(on, m.Point(i).Middle(), piece)
		}
	}
	for _, p := range j.blasted {
		drawBurst(on, p.Middle())
	}
	if a.isShaded {
		a.drawRoute(on, j.out, outOffset, 0.05, picture.White)
		a.drawRoute(on, j.back, backOffset, 0.05, picture.White)
	}
	a.drawRoute(on, j.out, outOffset, 0, outColor)
	a.drawRoute(on, j.back, backOffset, 0, backColor)
	for i, piece := range m.Cells {
		if piece.IsItem() && j.end.Cells[i] != piece {
			drawBadge(on, m.Point(i).Middle())
		}
		if piece.IsItem() {
			drawPiece(on, m.Point(i).Middle(), piece)
		}
	}
	drawPlayer(on, m.Player.At.Middle(), m.Player.Ahead().Middle().Minus(m.Player.At.Middle()))
	if a.Footer.Y > 0 {
		a.drawFooter(on, taken, m.Player.Inventory)
	}
}

// drawRoute draws a line through the cells, with an arrowhead at every other step, grown on all sides.
func (a mapArtist) drawRoute(on picture.Canvas, cells []Point, offset, growth float64, c picture.RGB) {
	if len(cells) < 2 {
		return
	}
	var points []picture.XY
	var before picture.XY
	for k := 1; k < len(cells); k++ {
		from := cells[k-1].Middle()
		way := cells[k].Middle().Minus(from)
		aside, asideBefore := way.Rightward().Times(offset), before.Rightward().Times(offset)
		switch {
		case way == before.Times(-1):
			points = append(points, from.Plus(asideBefore), from.Plus(aside))
		case way != before:
			points = append(points, from.Plus(asideBefore).Plus(aside))
		}
		if k%2 == 1 {
			drawArrowhead(on, from.Plus(way.Times(0.5)).Plus(aside), way, 0.13+growth, c)
		}
		before = way
	}
	on.Line(max(routeWidth, thinnestRoute/a.Scale)+2*growth, c, append(points, cells[len(cells)-1].Middle().Plus(before.Rightward().Times(offset)))...)
}

func drawArrowhead(on picture.Canvas, middle, way picture.XY, size float64, c picture.RGB) {
	base, aside := middle.Minus(way.Times(size*0.8)), way.Rightward().Times(size)
	on.Polygon(c, middle.Plus(way.Times(size)), base.Plus(aside), base.Minus(aside))
}

// drawFooter explains the route of a whole plan. Otherwise it shows what the player holds.
func (a mapArtist) drawFooter(on picture.Canvas, taken int, held Inventory) {
	size := a.NoteSize()
	at := func(x float64) picture.XY { return picture.Pt(a.FooterLeft()+x*size, a.Cells.Y+1.4*size) }
	switch {
	case taken != picture.Whole:
		on.Note(at(0), size, mapInk, a.progress(taken))
		a.drawHeld(on, at(14), held)
	case len(a.Plan) == 0 && held == Inventory{}:
	case len(a.Plan) == 0:
		on.Note(at(0), size, mapInk, "holding")
		a.drawHeld(on, at(5.2), held)
	default:
		on.Note(at(0), size, mapInk, text.Counted(len(a.Plan), "action"))
		explain := func(x float64, c picture.RGB, words string) {
			on.Line(size*0.2, c, at(x), at(x+1.2))
			drawArrowhead(on, at(x+1.3), picture.Pt(1, 0), size*0.36, c)
			on.Note(at(x+2), size, mapInk, words)
		}
		explain(7.6, outColor, "to the gold")
		explain(16.8, backColor, "home")
	}
}

func (a mapArtist) drawHeld(on picture.Canvas, middle picture.XY, held Inventory) {
	size, sticks := 1.8*a.NoteSize(), held.Dynamite
	held.Dynamite = 0
	items := held.Items()
	if sticks > 0 {
		items = append(items, Dynamite)
	}
	for _, item := range items {
		drawPiece(picture.Scaled{Canvas: on, Origin: middle, Factor: size}, picture.XY{}, item)
		middle.X += size
	}
	if sticks > 1 {
		on.Note(middle.Minus(picture.Pt(0.6*size, 0)), 0.8*a.NoteSize(), mapInk, fmt.Sprint("×", sticks))
	}
}
