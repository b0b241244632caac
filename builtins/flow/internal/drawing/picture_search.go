package drawing

import (
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// An exploration is the steps that a search has tried.
type exploration struct {
	visits []grid.Visit
	most   int
}

func (s Scene) Explored(visits []grid.Visit, most int) picture.Scene {
	s.explored = exploration{visits, most}
	return s
}

// explainTrails adds a line to the foot of the drawing.
func (a *painter) explainTrails() {
	size, backdrop := 0.75*a.NoteSize(), a.Backdrop
	a.Footer = picture.Pt(max(a.Footer.X, 22*size), a.Footer.Y+1.4*size)
	a.Backdrop = func(on picture.Canvas) {
		backdrop(on)
		start := picture.Pt(a.FooterLeft(), a.Cells.Y+a.Footer.Y-0.4*size)
		on.Line(0.16*size, gridRail, start.Plus(picture.Pt(0.2*size, 0)), start.Plus(picture.Pt(2*size, 0)))
		on.Note(start.Plus(picture.Pt(2.6*size, 0)), size, gridRail, "tried and given up; brighter if often")
	}
}

// drawTrails draws a thread for each step that was tried and is not in the paths: brighter the more
// often it was tried. Each colour keeps to a lane, clear of the pipes.
func (a *painter) drawTrails(on picture.Canvas, paths []board.Path) {
	const width, lanes, nearest, spacing = 0.04, 4, 0.22, 0.062
	e := a.scene.explored
	if len(e.visits) == 0 {
		return
	}
	isDrawn := map[grid.Track]bool{}
	for _, path := range paths {
		for i := 1; i < len(path.Points); i++ {
			isDrawn[grid.Track{From: path.Points[i-1], To: path.Points[i], Piece: int(path.Color)}] = true
		}
	}
	for _, v := range e.visits {
		if v.Piece == 0 || v.Times == 0 || isDrawn[v.Track] {
			continue
		}
		color := v.Piece - 1
		aside := (nearest + spacing*float64(color/2%lanes)) * float64(1-color%2*2)
		lane := picture.Pt(aside, aside)
		for _, stroke := range strokesOf(a.shape, []grid.Point{v.From, v.To}) {
			on.Scaled(lane, 1).Line(max(width, 1/a.Scale), gridTile.Mixed(a.colors[color], 0.55+0.45*v.Heat(e.most)), stroke...)
		}
	}
}
