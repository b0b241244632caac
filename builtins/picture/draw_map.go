package picture

import (
	"fmt"

	"gridlisp/builtins/gameland"
)

const (
	mapGround   rgb = 0xffffff
	mapInk      rgb = 0x2b3040
	landColor   rgb = 0xf1ecd2
	waterColor  rgb = 0x7cc0ea
	outColor    rgb = 0xe03131
	backColor   rgb = 0x6741d9
	largestPlot     = 64 // pixels

	// Each leg of a route keeps to a lane of its own, right of the middle, so that none hides another.
	outOffset, backOffset = 0.11, 0.27
	routeWidth            = 0.08
	thinnestRoute         = 2.5 // pixels
)

// A mapArtist draws a map from above, with a plan's route on it.
type mapArtist struct {
	*drawing
	start *gameland.Map
}

func layOutMap(d *drawing, s Scene) {
	a := mapArtist{d, s.Map}
	d.scale = min(d.scale, largestPlot)
	d.ground, d.backdrop, d.draw = mapGround, a.drawBackdrop, a.drawFrame
	d.title = fmt.Sprintf("A GameLand map of %d by %d cells", s.Map.Width, s.Map.Height)
	if len(s.Plan) > 0 {
		d.title += " with a plan of " + counted(len(s.Plan), "action")
		d.footer = xy{22, 1.8}.times(d.noteSize())
	} else if s.Map.Player.Inventory != (gameland.Inventory{}) {
		d.footer = xy{13, 1.8}.times(d.noteSize())
	}
}

func (a mapArtist) drawBackdrop(on canvas) {
	on.box(a.cells.times(0.5), a.cells, 0.15, waterColor)
	// The land is drawn twice: a little larger for the shallows around it.
	a.drawLand(on, 0.07, waterColor.mixed(white, 0.45))
	a.drawLand(on, 0, landColor)
	if !a.isDetailed() {
		return
	}
	for i, piece := range a.start.Cells {
		p := a.start.Point(i)
		if isEven := (p.X+p.Y)%2 == 0; isEven && piece == gameland.Water {
			drawWave(on, middleOf(p))
		} else if isEven {
			square(on, middleOf(p), 1, 0, landColor.mixed(black, 0.035))
		}
	}
}

// drawLand draws each row's stretches of land as one box each, grown on all sides.
func (a mapArtist) drawLand(on canvas, growth float64, c rgb) {
	for y := range a.start.Height {
		for x := 0; x < a.start.Width; x++ {
			first := x
			for a.start.At(gameland.Point{X: x, Y: y}) != gameland.Water {
				x++
			}
			if length := float64(x - first); length > 0 {
				on.box(xy{float64(first) + length/2, float64(y) + 0.5}, xy{length + 2*growth, 1 + 2*growth}, growth, c)
			}
		}
	}
}

func (a mapArtist) drawFrame(on canvas, s Scene) {
	j := s.journey()
	m := j.shown
	drawHome(on, middleOf(m.Home))
	for i, piece := range m.Cells {
		if piece.IsObstacle() && j.end.Cells[i] != piece {
			drawPiece(faded{on}, middleOf(m.Point(i)), piece)
		} else if piece == gameland.Wall && !a.isDetailed() {
			square(on, middleOf(m.Point(i)), 1, 0, stone)
		} else if piece.IsObstacle() {
			drawPiece(on, middleOf(m.Point(i)), piece)
		}
	}
	for _, p := range j.blasted {
		drawBurst(on, middleOf(p))
	}
	a.drawRoute(on, j.out, outOffset, outColor)
	a.drawRoute(on, j.back, backOffset, backColor)
	for i, piece := range m.Cells {
		if piece.IsItem() && j.end.Cells[i] != piece {
			drawBadge(on, middleOf(m.Point(i)))
		}
		if piece.IsItem() {
			drawPiece(on, middleOf(m.Point(i)), piece)
		}
	}
	drawPlayer(on, middleOf(m.Player.At), middleOf(m.Player.Ahead()).minus(middleOf(m.Player.At)))
	if a.footer.y > 0 {
		a.drawFooter(on, s, m.Player.Inventory)
	}
}

// drawRoute draws a line through the cells, with an arrowhead at every other step.
func (a mapArtist) drawRoute(on canvas, cells []gameland.Point, offset float64, c rgb) {
	if len(cells) < 2 {
		return
	}
	var points []xy
	var before xy
	for k := 1; k < len(cells); k++ {
		from := middleOf(cells[k-1])
		way := middleOf(cells[k]).minus(from)
		aside, asideBefore := way.rightward().times(offset), before.rightward().times(offset)
		switch {
		case way == before.times(-1):
			points = append(points, from.plus(asideBefore), from.plus(aside))
		case way != before:
			points = append(points, from.plus(asideBefore).plus(aside))
		}
		if k%2 == 1 {
			drawArrowhead(on, from.plus(way.times(0.5)).plus(aside), way, 0.13, c)
		}
		before = way
	}
	on.line(max(routeWidth, thinnestRoute/a.scale), c, append(points, middleOf(cells[len(cells)-1]).plus(before.rightward().times(offset)))...)
}

func drawArrowhead(on canvas, middle, way xy, size float64, c rgb) {
	base, aside := middle.minus(way.times(size*0.8)), way.rightward().times(size)
	on.polygon(c, middle.plus(way.times(size)), base.plus(aside), base.minus(aside))
}

// drawFooter explains the route of a whole plan. Otherwise it shows what the player holds.
func (a mapArtist) drawFooter(on canvas, s Scene, held gameland.Inventory) {
	size := a.noteSize()
	at := func(x float64) xy { return xy{a.footerLeft() + x*size, a.cells.y + 1.4*size} }
	switch {
	case s.isFrame:
		on.note(at(0), size, mapInk, s.progress())
		a.drawHeld(on, at(14), held)
	case len(s.Plan) == 0:
		on.note(at(0), size, mapInk, "holding")
		a.drawHeld(on, at(5.2), held)
	default:
		on.note(at(0), size, mapInk, counted(len(s.Plan), "action"))
		explain := func(x float64, c rgb, text string) {
			on.line(size*0.2, c, at(x), at(x+1.2))
			drawArrowhead(on, at(x+1.3), xy{1, 0}, size*0.36, c)
			on.note(at(x+2), size, mapInk, text)
		}
		explain(7.6, outColor, "to the gold")
		explain(16.8, backColor, "home")
	}
}

func (a mapArtist) drawHeld(on canvas, middle xy, held gameland.Inventory) {
	size, sticks := 1.8*a.noteSize(), held.Dynamite
	held.Dynamite = 0
	items := held.Items()
	if sticks > 0 {
		items = append(items, gameland.Dynamite)
	}
	for _, item := range items {
		drawPiece(scaled{on, middle, size}, xy{}, item)
		middle.x += size
	}
	if sticks > 1 {
		on.note(middle.minus(xy{0.6 * size, 0}), 0.8*a.noteSize(), mapInk, fmt.Sprint("×", sticks))
	}
}
