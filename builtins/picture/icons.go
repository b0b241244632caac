package picture

import "gridlisp/builtins/gameland"

const (
	stone rgb = 0x868c98
	leaf  rgb = 0x3a9a48
	wood  rgb = 0x96602f
	steel rgb = 0x5f6b7c
	brass rgb = 0xc98a0c
	gold  rgb = 0xffc61a
	flame rgb = 0xff922b
)

// drawPiece draws an obstacle or an item in the cell with that middle.
func drawPiece(on canvas, at xy, piece gameland.Piece) {
	switch piece {
	case gameland.Wall:
		square(on, at, 1, 0, stone.mixed(black, 0.22))
		on.box(at.plus(xy{0, -0.25}), xy{0.94, 0.44}, 0.05, stone)
		on.box(at.plus(xy{-0.25, 0.25}), xy{0.44, 0.44}, 0.05, stone)
		on.box(at.plus(xy{0.25, 0.25}), xy{0.44, 0.44}, 0.05, stone)
	case gameland.Bush:
		for _, p := range around(at, -0.19, 0.12, 0.19, 0.12, 0, 0.16) {
			disc(on, p, 0.24, leaf.mixed(black, 0.2))
		}
		disc(on, at.plus(xy{0, -0.11}), 0.29, leaf)
		disc(on, at.plus(xy{-0.08, -0.19}), 0.1, leaf.mixed(white, 0.25))
	case gameland.Door:
		square(on, at, 1, 0, wood.mixed(black, 0.4))
		for _, p := range around(at, -0.28, 0, 0, 0, 0.28, 0) {
			on.box(p, xy{0.25, 0.84}, 0.03, wood)
		}
		disc(on, at.plus(xy{0, -0.06}), 0.1, gold)
		on.polygon(gold, around(at, 0, -0.12, 0.09, 0.2, -0.09, 0.2)...)
	case gameland.Axe:
		on.line(0.09, wood, around(at, -0.2, 0.27, 0.08, -0.27)...)
		on.polygon(steel, around(at, -0.06, -0.27, 0.12, -0.2, 0.34, -0.18, 0.31, 0, 0.18, 0.13, 0.05, -0.04, -0.13, -0.13)...)
	case gameland.Key:
		on.line(0.08, brass, around(at, -0.05, 0, 0.29, 0, 0.29, 0.14)...)
		on.line(0.08, brass, around(at, 0.15, 0, 0.15, 0.11)...)
		disc(on, at.plus(xy{-0.17, 0}), 0.17, brass)
		disc(on, at.plus(xy{-0.17, 0}), 0.075, white)
	case gameland.Dynamite:
		on.line(0.035, mapInk, around(at, 0, -0.12, 0.03, -0.23, 0.14, -0.27)...)
		disc(on, at.plus(xy{0.16, -0.27}), 0.06, flame)
		for _, p := range around(at, -0.13, 0.07, 0, 0.07, 0.13, 0.07) {
			on.box(p, xy{0.115, 0.44}, 0.035, outColor.mixed(black, 0.1))
		}
		on.box(at.plus(xy{0, 0.07}), xy{0.4, 0.08}, 0.01, mapInk)
	case gameland.Gold:
		for _, p := range around(at, -0.16, 0.11, 0.16, 0.11, 0, -0.11) {
			bar := around(p, -0.1, -0.09, 0.1, -0.09, 0.15, 0.09, -0.15, 0.09, -0.1, -0.09)
			on.polygon(gold, bar...)
			on.line(0.03, brass.mixed(black, 0.15), bar...)
		}
	}
}

func drawWave(on canvas, at xy) {
	on.line(0.04, waterColor.mixed(white, 0.4), around(at, -0.22, 0.03, -0.11, -0.04, 0, 0.03, 0.11, -0.04, 0.22, 0.03)...)
}

func drawHome(on canvas, at xy) {
	house := around(at, 0, -0.45, 0.44, -0.12, 0.44, 0.44, -0.44, 0.44, -0.44, -0.12, 0, -0.45)
	on.polygon(white, house...)
	on.line(0.05, mapInk, house...)
}

func drawPlayer(on canvas, at, facing xy) {
	disc(on, at, 0.31, mapInk)
	aside := facing.rightward().times(0.16)
	tail := at.minus(facing.times(0.15))
	on.polygon(white, at.plus(facing.times(0.22)), tail.plus(aside), at.minus(facing.times(0.06)), tail.minus(aside))
}

// drawBadge goes under an item that the plan picks up, and keeps the route off it.
func drawBadge(on canvas, at xy) {
	disc(on, at, 0.45, mapInk.mixed(white, 0.5))
	disc(on, at, 0.42, white)
}

// drawBurst marks where dynamite has gone off.
func drawBurst(on canvas, at xy) {
	var star []xy
	for way, i := (xy{1, 0}), 0; i < 4; way, i = way.rightward(), i+1 {
		for _, p := range []xy{{0.42, 0}, {0.22, 0.09}, {0.3, 0.3}, {0.09, 0.22}} {
			star = append(star, at.plus(way.times(p.x)).plus(way.rightward().times(p.y)))
		}
	}
	on.polygon(gold.mixed(white, 0.35), star...)
	on.line(0.025, flame, append(star, star[0])...)
}

// A faded is a canvas for an obstacle that the plan removes. Its boxes and polygons come out pale.
type faded struct{ canvas }

func pale(c rgb) rgb { return c.mixed(landColor, 0.6) }

func (f faded) box(middle, size xy, radius float64, c rgb) {
	f.canvas.box(middle, size, radius, pale(c))
}
func (f faded) polygon(c rgb, corners ...xy) { f.canvas.polygon(pale(c), corners...) }

// A scaled is a canvas on which shapes come out at another size and place. Text does not.
type scaled struct {
	canvas
	origin xy
	factor float64
}

func (s scaled) place(points ...xy) []xy {
	placed := make([]xy, len(points))
	for i, p := range points {
		placed[i] = s.origin.plus(p.times(s.factor))
	}
	return placed
}

func (s scaled) box(middle, size xy, radius float64, c rgb) {
	s.canvas.box(s.place(middle)[0], size.times(s.factor), radius*s.factor, c)
}

func (s scaled) line(width float64, c rgb, points ...xy) {
	s.canvas.line(width*s.factor, c, s.place(points...)...)
}

func (s scaled) polygon(c rgb, corners ...xy) { s.canvas.polygon(c, s.place(corners...)...) }
