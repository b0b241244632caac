package picture

import (
	"fmt"

	"gridlisp/builtins/flow"
)

const (
	gridGround rgb = 0x141824
	gridTile   rgb = 0x232a3b
	gridRail   rgb = 0xcfd6e6

	pipeWidth      = 0.32
	endpointRadius = 0.36
	longestKey     = 120
)

// A gridArtist draws a grid as the game does: dots joined by pipes, on dark tiles.
type gridArtist struct {
	*drawing
	grid        flow.Grid
	colors      []rgb
	names, tags []string

	keyColumns int // 0 if there is no key
	keyWidth   float64
}

func layOutGrid(d *drawing, s Scene, spell func(string) string) {
	a := &gridArtist{drawing: d, grid: s.Grid.Grid, colors: s.colors(), names: readable(s.Grid.Names)}
	for i, name := range a.names {
		a.names[i] = spell(name)
	}
	var needKey bool
	a.tags, needKey = tagsOf(a.names)
	if !d.isDetailed() {
		a.tags = nil
	} else if needKey && len(a.names) <= longestKey {
		a.layOutKey()
	}
	d.ground, d.backdrop, d.draw = gridGround, a.drawBackdrop, a.drawFrame
	d.title = fmt.Sprintf("A Flow grid of %d by %d cells with %s", a.grid.Width, a.grid.Height, counted(len(a.names), "colour"))
}

// The key's measures, as multiples of the height of its text.
const keyIndent, keyLine = 2.1, 2.0

func (a *gridArtist) layOutKey() {
	widest := min(widestOf(a.names), widestName)
	a.keyWidth = (keyIndent + 1 + letterWidth*float64(widest)) * a.noteSize()
	a.keyColumns = max(int(a.cells.x/a.keyWidth), 1)
	rows := (len(a.names) + a.keyColumns - 1) / a.keyColumns
	a.footer = xy{a.keyWidth, (float64(rows)*keyLine + 0.5) * a.noteSize()}
}

func (a *gridArtist) drawBackdrop(on canvas) {
	if !a.isDetailed() {
		return
	}
	for y := range a.grid.Height {
		for x := range a.grid.Width {
			drawTile(on, flow.Point{X: x, Y: y}, gridTile)
		}
	}
	if a.keyColumns == 0 {
		return
	}
	size := a.noteSize()
	for i, name := range a.names {
		start := xy{a.footerLeft() + float64(i%a.keyColumns)*a.keyWidth, a.cells.y + (float64(i/a.keyColumns)*keyLine+1.6)*size}
		a.drawEndpoint(on, start.plus(xy{size, 0}), 0.8*size, flow.Cell(i+1))
		on.note(start.plus(xy{(keyIndent + 0.2) * size, 0}), size, gridRail, shortened(name))
	}
}

func drawTile(on canvas, cell flow.Point, c rgb) { square(on, middleOf(cell), 0.94, 0.12, c) }

func (a *gridArtist) drawFrame(on canvas, s Scene) {
	paths := s.shownPaths()
	for _, path := range paths {
		for _, p := range path.Points {
			if a.isDetailed() && len(path.Points) > 1 && a.grid.At(p) != flow.Bridge {
				drawTile(on, p, gridTile.mixed(a.colors[path.Color-1], 0.17))
			}
		}
	}
	for _, path := range paths {
		a.drawPipe(on, path.Color, cornersOf(path.Points)...)
	}
	pipes, _ := pipingOf(a.grid, paths, nil)
	for i, cell := range a.grid.Cells {
		middle := middleOf(flow.Point{X: i % a.grid.Width, Y: i / a.grid.Width})
		if cell == flow.Bridge {
			a.drawBridge(on, middle, pipes[i])
		} else if cell != flow.Empty {
			a.drawEndpoint(on, middle, endpointRadius, cell)
		}
	}
}

// cornersOf returns the ends of a path and the places where it turns.
func cornersOf(cells []flow.Point) (corners []xy) {
	for i, p := range cells {
		if i == 0 || i == len(cells)-1 || cells[i-1].X != cells[i+1].X && cells[i-1].Y != cells[i+1].Y {
			corners = append(corners, middleOf(p))
		}
	}
	return corners
}

// rim is the width of the light edge that sets a dark colour off from the ground.
const rim = 0.025

func (a *gridArtist) drawPipe(on canvas, color flow.Cell, points ...xy) {
	if len(points) < 2 {
		return
	}
	c := a.colors[color-1]
	if c.isDim() {
		on.line(pipeWidth+2*rim, c.mixed(white, 0.6), points...)
	}
	on.line(pipeWidth, c, points...)
}

// drawBridge lays a deck with two rails over the pipe that runs up and down, and the other pipe on it.
func (a *gridArtist) drawBridge(on canvas, middle xy, pipe piping) {
	const halfLength, halfWidth = 0.4, 0.28
	on.box(middle, xy{2 * halfLength, 2 * halfWidth}, 0, gridTile.mixed(gridRail, 0.15))
	for _, side := range []float64{-1, 1} {
		on.line(0.055, gridRail, around(middle,
			-halfLength, side*(halfWidth+0.08), 0.09-halfLength, side*halfWidth,
			halfLength-0.09, side*halfWidth, halfLength, side*(halfWidth+0.08))...)
	}
	if pipe.across == flow.Empty {
		return
	}
	from, to := middle, middle
	if pipe.sides&left != 0 {
		from.x -= 0.5
	}
	if pipe.sides&right != 0 {
		to.x += 0.5
	}
	c := a.colors[pipe.across-1]
	if c.isDim() {
		on.box(from.plus(to).times(0.5), xy{to.x - from.x, pipeWidth + 2*rim}, 0, c.mixed(white, 0.6))
	}
	on.line(pipeWidth, c, from, to)
}

func (a *gridArtist) drawEndpoint(on canvas, middle xy, radius float64, color flow.Cell) {
	c := a.colors[color-1]
	if c.isDim() {
		disc(on, middle, radius*(1+rim/endpointRadius), c.mixed(white, 0.6))
	}
	disc(on, middle, radius, c)
	if a.tags != nil {
		tag := a.tags[color-1]
		on.label(middle, radius*min(1.1, 2.3/float64(columnsOf(tag))), c.ink(), tag)
	}
}

// around returns the points at offsets from a middle, which are given as x, y, x, y and so on.
func around(middle xy, offsets ...float64) []xy {
	points := make([]xy, len(offsets)/2)
	for i := range points {
		points[i] = middle.plus(xy{offsets[2*i], offsets[2*i+1]})
	}
	return points
}
