package gameland

import (
	"fmt"
	"math"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

const (
	frontierColor picture.RGB = 0x0b7285
	frontierMark              = "?"
	heatMarks                 = "·░▒▓"
)

// Track is the player's cell.
func (p *Position) Track() grid.Track { return grid.Track{To: p.player().At} }

// An explored is a map whose cells are shaded by how often a search has stood on them.
type explored struct {
	scene
	visits []grid.Visit
	most   int
}

func (s scene) Explored(visits []grid.Visit, most int) picture.Scene {
	return explored{s, visits, most}
}

func heatColor(heat float64) picture.RGB {
	const cool, warm, hot picture.RGB = 0xffec8a, 0xfba43c, 0xb8480f
	if heat < 0.5 {
		return cool.Mixed(warm, 2*heat)
	}
	return warm.Mixed(hot, 2*heat-1)
}

func (e explored) LayOut(d *picture.Drawing) {
	e.scene.LayOut(d)
	a := mapArtist{Drawing: d, scene: e.scene, isShaded: true}
	d.Footer = picture.Pt(22, 3.4).Times(d.NoteSize())
	d.Draw = func(on picture.Canvas, taken int) {
		for _, v := range e.visits {
			if v.Times > 0 {
				picture.Square(on, v.To.Middle(), 1, 0, heatColor(v.Heat(e.most)))
			}
		}
		a.drawFrame(on, taken)
		for _, v := range e.visits {
			if v.Times == 0 {
				drawFrontier(on, v.To.Middle(), 1, max(0.1, 1.5/d.Scale))
			}
		}
		e.drawKey(on, picture.Pt(d.FooterLeft(), d.Cells.Y+3*d.NoteSize()), 0.8*d.NoteSize())
	}
}

func drawFrontier(on picture.Canvas, middle picture.XY, side, width float64) {
	r := 0.4 * side
	on.Line(width, frontierColor, picture.Around(middle, -r, -r, r, -r, r, r, -r, r, -r, -r)...)
}

func (e explored) drawKey(on picture.Canvas, start picture.XY, size float64) {
	const swatches = 6
	at := func(x float64) picture.XY { return start.Plus(picture.Pt(x*size, 0)) }
	drawFrontier(on, at(0.5), 1.1*size, 0.14*size)
	on.Note(at(1.5), size, mapInk, "frontier")
	on.Note(at(6.6), size, mapInk, "expanded once")
	for i := range swatches {
		on.Box(at(14.8+float64(i)), picture.Pt(size, size), 0, heatColor(float64(i)/(swatches-1)))
	}
	on.Note(at(14.8+swatches), size, mapInk, fmt.Sprintf("%d+ times", max(e.most, 2)))
}

func (e explored) Type(p *picture.Pen, taken int) {
	marks, visits := []rune(heatMarks), map[Point]grid.Visit{}
	for _, v := range e.visits {
		visits[v.To] = v
	}
	key := fmt.Sprintf("%s frontier 1%s%d", frontierMark, heatMarks, max(e.most, 2))
	if p.Color {
		key = fmt.Sprintf("%s frontier, darkest %d+", frontierMark, max(e.most, 2))
	}
	e.typeMap(p, e.journey(taken), key, func(at Point) (ground string, paper picture.RGB) {
		switch v, isReached := visits[at]; {
		case !isReached:
			return " ", terminalLand
		case v.Times == 0:
			return frontierMark, frontierColor.Mixed(picture.White, 0.55)
		case p.Color:
			return " ", heatColor(0.8 * v.Heat(e.most)) // the darkest would hide the route
		default:
			return string(marks[int(math.Round(v.Heat(e.most)*float64(len(marks)-1)))]), terminalLand
		}
	})
}
