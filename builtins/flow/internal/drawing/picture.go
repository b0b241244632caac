package drawing

import (
	"fmt"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

const (
	gridGround picture.RGB = 0x141824
	gridTile   picture.RGB = 0x232a3b
	gridRail   picture.RGB = 0xcfd6e6

	pipeWidth      = 0.32
	endpointRadius = 0.36
	longestKey     = 120
)

// A painter draws a grid as the game does: dots joined by pipes, on dark tiles.
type painter struct {
	*picture.Drawing
	scene       Scene
	grid        board.Grid
	shape       grid.Shape
	colors      []picture.RGB
	names, tags []string

	keyColumns int // 0 if there is no key
	keyWidth   float64
}

func (s Scene) LayOut(d *picture.Drawing) {
	a := &painter{Drawing: d, scene: s, grid: s.Grid, shape: s.Grid.Shape(), colors: s.colors(), names: slices.Clone(picture.Readable(s.Names))}
	for i, name := range a.names {
		a.names[i] = d.Spell(name)
	}
	d.Cells = a.shape.Extent()
	var needKey bool
	a.tags, needKey = picture.TagsOf(a.names)
	if !d.IsDetailed() {
		a.tags = nil
	} else if needKey && len(a.names) <= longestKey {
		a.layOutKey()
	}
	d.Ground, d.Backdrop, d.Draw = gridGround, a.drawBackdrop, a.drawFrame
	if len(s.explored.visits) > 0 {
		a.explainTrails()
	}
	d.Title = fmt.Sprintf("A Flow grid of %d by %d cells with %s", a.grid.Width, a.grid.Height, text.Counted(len(a.names), "colour"))
}

// The key's measures, as multiples of the height of its text.
const keyIndent, keyLine = 2.1, 2.0

func (a *painter) layOutKey() {
	widest := min(picture.WidestOf(a.names), picture.WidestName)
	a.keyWidth = (keyIndent + 1 + picture.LetterWidth*float64(widest)) * a.NoteSize()
	a.keyColumns = max(int(a.Cells.X/a.keyWidth), 1)
	rows := (len(a.names) + a.keyColumns - 1) / a.keyColumns
	a.Footer = picture.Pt(a.keyWidth, (float64(rows)*keyLine+0.5)*a.NoteSize())
}

func (a *painter) drawBackdrop(on picture.Canvas) {
	for i, cell := range a.grid.Cells {
		// Even the smallest tiles are needed to show where the holes are.
		if cell != board.Hole && (a.IsDetailed() || a.shape.Features().Holes != nil) {
			a.drawTile(on, a.shape.Point(i), gridTile)
		}
	}
	if a.keyColumns == 0 {
		return
	}
	size := a.NoteSize()
	for i, name := range a.names {
		start := picture.Pt(a.FooterLeft()+float64(i%a.keyColumns)*a.keyWidth, a.Cells.Y+(float64(i/a.keyColumns)*keyLine+1.6)*size)
		a.drawEndpoint(on, start.Plus(picture.Pt(size, 0)), 0.8*size, board.Cell(i+1))
		on.Note(start.Plus(picture.Pt((keyIndent+0.2)*size, 0)), size, gridRail, picture.Truncated(name, picture.WidestName))
	}
}

func (a *painter) drawFrame(on picture.Canvas, taken int) {
	paths := a.scene.ShownPaths(taken)
	for _, path := range paths {
		for _, p := range path.Points {
			if a.IsDetailed() && len(path.Points) > 1 && a.grid.Contains(p) && a.grid.At(p) != board.Bridge {
				a.drawTile(on, p, gridTile.Mixed(a.colors[path.Color-1], 0.17))
			}
		}
	}
	a.drawTrails(on, paths)
	a.drawWalls(on)
	for _, path := range paths {
		for _, stroke := range strokesOf(a.shape, path.Points) {
			a.drawPipe(on, path.Color, stroke...)
		}
	}
	pipes := pipesOf(a.grid, paths, nil)
	for i, cell := range a.grid.Cells {
		middle := a.shape.Middle(a.shape.Point(i))
		if cell == board.Bridge {
			a.drawBridge(on, middle, pipes[i])
		} else if cell > board.Empty {
			a.drawEndpoint(on, middle, endpointRadius, cell)
		}
	}
	a.drawWarpEnds(on, pipes)
}

// rim is the width of the light edge that sets a dark colour off from the ground.
const rim = 0.025

func (a *painter) drawPipe(on picture.Canvas, color board.Cell, points ...picture.XY) {
	c := a.colors[color-1]
	if c.IsDim() {
		on.Line(pipeWidth+2*rim, c.Mixed(picture.White, 0.6), points...)
	}
	on.Line(pipeWidth, c, points...)
}

// drawBridge lays a deck with two rails over the pipe that runs up and down, and the other pipe on it.
func (a *painter) drawBridge(on picture.Canvas, middle picture.XY, pipe cellPipes) {
	const halfLength, halfWidth = 0.4, 0.28
	on.Box(middle, picture.Pt(2*halfLength, 2*halfWidth), 0, gridTile.Mixed(gridRail, 0.15))
	for _, side := range []float64{-1, 1} {
		on.Line(0.055, gridRail, picture.Around(middle,
			-halfLength, side*(halfWidth+0.08), 0.09-halfLength, side*halfWidth,
			halfLength-0.09, side*halfWidth, halfLength, side*(halfWidth+0.08))...)
	}
	if pipe.across == board.Empty {
		return
	}
	from, to := middle, middle
	if pipe.sides&picture.LeftSide != 0 {
		from.X -= 0.5
	}
	if pipe.sides&picture.RightSide != 0 {
		to.X += 0.5
	}
	c := a.colors[pipe.across-1]
	if c.IsDim() {
		on.Box(from.Plus(to).Times(0.5), picture.Pt(to.X-from.X, pipeWidth+2*rim), 0, c.Mixed(picture.White, 0.6))
	}
	on.Line(pipeWidth, c, from, to)
}

func (a *painter) drawEndpoint(on picture.Canvas, middle picture.XY, radius float64, color board.Cell) {
	c := a.colors[color-1]
	if c.IsDim() {
		on.Disc(middle, radius*(1+rim/endpointRadius), c.Mixed(picture.White, 0.6))
	}
	on.Disc(middle, radius, c)
	if a.tags != nil {
		tag := a.tags[color-1]
		on.Label(middle, radius*min(1.1, 2.3/float64(picture.ColumnsOf(tag))), c.Ink(), tag)
	}
}
