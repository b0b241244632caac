package gameland

import "gridlisp/builtins/grid/picture"

const (
	stone picture.RGB = 0x868c98
	leaf  picture.RGB = 0x3a9a48
	wood  picture.RGB = 0x96602f
	steel picture.RGB = 0x5f6b7c
	brass picture.RGB = 0xc98a0c
	gold  picture.RGB = 0xffc61a
	flame picture.RGB = 0xff922b
)

// drawPiece draws an obstacle or an item in the cell with that middle.
func drawPiece(on picture.Canvas, at picture.XY, piece Piece) {
	switch piece {
	case Wall:
		picture.Square(on, at, 1, 0, stone.Mixed(picture.Black, 0.22))
		on.Box(at.Plus(picture.Pt(0, -0.25)), picture.Pt(0.94, 0.44), 0.05, stone)
		on.Box(at.Plus(picture.Pt(-0.25, 0.25)), picture.Pt(0.44, 0.44), 0.05, stone)
		on.Box(at.Plus(picture.Pt(0.25, 0.25)), picture.Pt(0.44, 0.44), 0.05, stone)
	case Bush:
		for _, p := range picture.Around(at, -0.19, 0.12, 0.19, 0.12, 0, 0.16) {
			picture.Disc(on, p, 0.24, leaf.Mixed(picture.Black, 0.2))
		}
		picture.Disc(on, at.Plus(picture.Pt(0, -0.11)), 0.29, leaf)
		picture.Disc(on, at.Plus(picture.Pt(-0.08, -0.19)), 0.1, leaf.Mixed(picture.White, 0.25))
	case Door:
		picture.Square(on, at, 1, 0, wood.Mixed(picture.Black, 0.4))
		for _, p := range picture.Around(at, -0.28, 0, 0, 0, 0.28, 0) {
			on.Box(p, picture.Pt(0.25, 0.84), 0.03, wood)
		}
		picture.Disc(on, at.Plus(picture.Pt(0, -0.06)), 0.1, gold)
		on.Polygon(gold, picture.Around(at, 0, -0.12, 0.09, 0.2, -0.09, 0.2)...)
	case Axe:
		on.Line(0.09, wood, picture.Around(at, -0.2, 0.27, 0.08, -0.27)...)
		on.Polygon(steel, picture.Around(at, -0.06, -0.27, 0.12, -0.2, 0.34, -0.18, 0.31, 0, 0.18, 0.13, 0.05, -0.04, -0.13, -0.13)...)
	case Key:
		on.Line(0.08, brass, picture.Around(at, -0.05, 0, 0.29, 0, 0.29, 0.14)...)
		on.Line(0.08, brass, picture.Around(at, 0.15, 0, 0.15, 0.11)...)
		picture.Disc(on, at.Plus(picture.Pt(-0.17, 0)), 0.17, brass)
		picture.Disc(on, at.Plus(picture.Pt(-0.17, 0)), 0.075, picture.White)
	case Dynamite:
		on.Line(0.035, mapInk, picture.Around(at, 0, -0.12, 0.03, -0.23, 0.14, -0.27)...)
		picture.Disc(on, at.Plus(picture.Pt(0.16, -0.27)), 0.06, flame)
		for _, p := range picture.Around(at, -0.13, 0.07, 0, 0.07, 0.13, 0.07) {
			on.Box(p, picture.Pt(0.115, 0.44), 0.035, outColor.Mixed(picture.Black, 0.1))
		}
		on.Box(at.Plus(picture.Pt(0, 0.07)), picture.Pt(0.4, 0.08), 0.01, mapInk)
	case Gold:
		for _, p := range picture.Around(at, -0.16, 0.11, 0.16, 0.11, 0, -0.11) {
			bar := picture.Around(p, -0.1, -0.09, 0.1, -0.09, 0.15, 0.09, -0.15, 0.09, -0.1, -0.09)
			on.Polygon(gold, bar...)
			on.Line(0.03, brass.Mixed(picture.Black, 0.15), bar...)
		}
	}
}

func drawWave(on picture.Canvas, at picture.XY) {
	on.Line(0.04, waterColor.Mixed(picture.White, 0.4), picture.Around(at, -0.22, 0.03, -0.11, -0.04, 0, 0.03, 0.11, -0.04, 0.22, 0.03)...)
}

func drawHome(on picture.Canvas, at picture.XY) {
	house := picture.Around(at, 0, -0.45, 0.44, -0.12, 0.44, 0.44, -0.44, 0.44, -0.44, -0.12, 0, -0.45)
	on.Polygon(picture.White, house...)
	on.Line(0.05, mapInk, house...)
}

func drawPlayer(on picture.Canvas, at, facing picture.XY) {
	picture.Disc(on, at, 0.31, mapInk)
	aside := facing.Rightward().Times(0.16)
	tail := at.Minus(facing.Times(0.15))
	on.Polygon(picture.White, at.Plus(facing.Times(0.22)), tail.Plus(aside), at.Minus(facing.Times(0.06)), tail.Minus(aside))
}

// drawBadge goes under an item that the plan picks up, and keeps the route off it.
func drawBadge(on picture.Canvas, at picture.XY) {
	picture.Disc(on, at, 0.45, mapInk.Mixed(picture.White, 0.5))
	picture.Disc(on, at, 0.42, picture.White)
}

// drawBurst marks where dynamite has gone off.
func drawBurst(on picture.Canvas, at picture.XY) {
	var star []picture.XY
	for way, i := (picture.Pt(1, 0)), 0; i < 4; way, i = way.Rightward(), i+1 {
		for _, p := range picture.Around(picture.XY{}, 0.42, 0, 0.22, 0.09, 0.3, 0.3, 0.09, 0.22) {
			star = append(star, at.Plus(way.Times(p.X)).Plus(way.Rightward().Times(p.Y)))
		}
	}
	on.Polygon(gold.Mixed(picture.White, 0.35), star...)
	on.Line(0.025, flame, append(star, star[0])...)
}

// A faded is a canvas for an obstacle that the plan removes. Its boxes and polygons come out pale.
type faded struct{ picture.Canvas }

func pale(c picture.RGB) picture.RGB { return c.Mixed(landColor, 0.6) }

func (f faded) Box(middle, size picture.XY, radius float64, c picture.RGB) {
	f.Canvas.Box(middle, size, radius, pale(c))
}
func (f faded) Polygon(c picture.RGB, corners ...picture.XY) { f.Canvas.Polygon(pale(c), corners...) }
