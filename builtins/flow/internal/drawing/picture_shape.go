package drawing

import (
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

const (
	gridWall picture.RGB = 0xaab4cc
	gridWarp picture.RGB = 0x8a93ab

	tileSize  = 0.94
	wallWidth = 0.13
)

func (a *painter) drawTile(on picture.Canvas, cell grid.Point, c picture.RGB) {
	if a.shape.IsHex() {
		on.Polygon(c, a.shape.Outline(cell, tileSize)...)
	} else {
		on.Square(a.shape.Middle(cell), tileSize, 0.12, c)
	}
}

func (a *painter) drawWalls(on picture.Canvas) {
	for _, wall := range a.shape.Features().Walls {
		side, _ := a.shape.Beside(wall[0], wall[1])
		from, to := a.shape.Side(wall[0], side)
		on.Line(max(wallWidth, 1/a.Scale), gridWall, from, to)
	}
}

// drawWarpEnds puts an arrowhead at each end of a warp, in the colour of the path that goes through.
func (a *painter) drawWarpEnds(on picture.Canvas, pipes []cellPipes) {
	forEachWarpEnd(a.shape, func(p grid.Point, d grid.Direction) {
		c := gridWarp
		if color := pipes[a.shape.Index(p)].through(d); color != board.Empty {
			c = a.colors[color-1]
		}
		if c.IsDim() {
			c = c.Mixed(picture.White, 0.4)
		}
		out := a.shape.Heading(d)
		base, along := a.shape.Middle(p).Plus(out.Times(0.46)), out.Rightward().Times(0.3)
		on.Polygon(c, base.Minus(along), base.Plus(out.Times(0.22)), base.Plus(along))
	})
}

// forEachWarpEnd calls visit with both cells of each warp, and the way out of the grid from there.
func forEachWarpEnd(shape grid.Shape, visit func(grid.Point, grid.Direction)) {
	for _, warp := range shape.Features().Warps {
		if way, _ := shape.Toward(warp[0], warp[1]); shape.HasWarp(warp[0], way) {
			visit(warp[0], way)
			visit(warp[1], way.Opposite())
		}
	}
}

// strokesOf returns the lines that draw a path: its ends and the places where it turns, broken at each warp.
func strokesOf(shape grid.Shape, cells []grid.Point) (strokes [][]picture.XY) {
	const toOpening = 0.4
	if len(cells) < 2 {
		return nil
	}
	stroke := []picture.XY{shape.Middle(cells[0])}
	var last grid.Direction
	for i, p := range cells[1:] {
		before := cells[i]
		way, isStep := shape.Toward(before, p)
		if i > 0 && (way != last || !isStep) {
			stroke = append(stroke, shape.Middle(before))
		}
		if last = way; isStep && shape.HasWarp(before, way) {
			out := shape.Heading(way).Times(toOpening)
			strokes = append(strokes, append(stroke, shape.Middle(before).Plus(out)))
			stroke = []picture.XY{shape.Middle(p).Minus(out)}
		}
	}
	return append(strokes, append(stroke, shape.Middle(cells[len(cells)-1])))
}
