package tiles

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

// Icon returns the look that pieces of some common names have in any game, or nil.
func Icon(name string) *Look {
	switch name {
	case "wall":
		return &Look{name, Solid, drawWall, 0x9e9e9e, 0x585858}
	case "water":
		return &Look{name, Floor, drawWater, 0x5fafff, 0x0087d7}
	case "door":
		return &Look{name, Solid, drawDoor, picture.White, 0x875f00}
	case "bush", "tree":
		return &Look{name, Low, drawBush, picture.White, 0x008700}
	case "axe":
		return &Look{name, High, drawAxe, picture.Black, Clear}
	case "key":
		return &Look{name, High, drawKey, picture.Black, Clear}
	case "dynamite":
		return &Look{name, High, drawDynamite, picture.Black, Clear}
	case "gold", "treasure":
		return &Look{name, High, drawGold, picture.Black, 0xffd700}
	}
	return nil
}

func drawWall(on picture.Canvas, at picture.XY) {
	if !on.IsDetailed() {
		on.Square(at, 1, 0, stone)
		return
	}
	on.Square(at, 1, 0, stone.Mixed(picture.Black, 0.22))
	on.Box(at.Plus(picture.Pt(0, -0.25)), picture.Pt(0.94, 0.44), 0.05, stone)
	on.Box(at.Plus(picture.Pt(-0.25, 0.25)), picture.Pt(0.44, 0.44), 0.05, stone)
	on.Box(at.Plus(picture.Pt(0.25, 0.25)), picture.Pt(0.44, 0.44), 0.05, stone)
}

func drawWater(on picture.Canvas, at picture.XY) {
	if on.Square(at, 1, 0, waterColor); on.IsDetailed() && int(at.X+at.Y)%2 == 1 {
		drawWave(on, at)
	}
}

func drawWave(on picture.Canvas, at picture.XY) {
	on.Line(0.04, waterColor.Mixed(picture.White, 0.4), picture.Around(at, -0.22, 0.03, -0.11, -0.04, 0, 0.03, 0.11, -0.04, 0.22, 0.03)...)
}

func drawDoor(on picture.Canvas, at picture.XY) {
	on.Square(at, 1, 0, wood.Mixed(picture.Black, 0.4))
	for _, p := range picture.Around(at, -0.28, 0, 0, 0, 0.28, 0) {
		on.Box(p, picture.Pt(0.25, 0.84), 0.03, wood)
	}
	on.Disc(at.Plus(picture.Pt(0, -0.06)), 0.1, gold)
	on.Polygon(gold, picture.Around(at, 0, -0.12, 0.09, 0.2, -0.09, 0.2)...)
}

func drawBush(on picture.Canvas, at picture.XY) {
	for _, p := range picture.Around(at, -0.19, 0.12, 0.19, 0.12, 0, 0.16) {
		on.Disc(p, 0.24, leaf.Mixed(picture.Black, 0.2))
	}
	on.Disc(at.Plus(picture.Pt(0, -0.11)), 0.29, leaf)
	on.Disc(at.Plus(picture.Pt(-0.08, -0.19)), 0.1, leaf.Mixed(picture.White, 0.25))
}

func drawAxe(on picture.Canvas, at picture.XY) {
	on.Line(0.09, wood, picture.Around(at, -0.2, 0.27, 0.08, -0.27)...)
	on.Polygon(steel, picture.Around(at, -0.06, -0.27, 0.12, -0.2, 0.34, -0.18, 0.31, 0, 0.18, 0.13, 0.05, -0.04, -0.13, -0.13)...)
}

func drawKey(on picture.Canvas, at picture.XY) {
	on.Line(0.08, brass, picture.Around(at, -0.05, 0, 0.29, 0, 0.29, 0.14)...)
	on.Line(0.08, brass, picture.Around(at, 0.15, 0, 0.15, 0.11)...)
	on.Disc(at.Plus(picture.Pt(-0.17, 0)), 0.17, brass)
	on.Disc(at.Plus(picture.Pt(-0.17, 0)), 0.075, picture.White)
}

func drawDynamite(on picture.Canvas, at picture.XY) {
	on.Line(0.035, Ink, picture.Around(at, 0, -0.12, 0.03, -0.23, 0.14, -0.27)...)
	on.Disc(at.Plus(picture.Pt(0.16, -0.27)), 0.06, flame)
	for _, p := range picture.Around(at, -0.13, 0.07, 0, 0.07, 0.13, 0.07) {
		on.Box(p, picture.Pt(0.115, 0.44), 0.035, 0xca2c2c)
	}
	on.Box(at.Plus(picture.Pt(0, 0.07)), picture.Pt(0.4, 0.08), 0.01, Ink)
}

func drawGold(on picture.Canvas, at picture.XY) {
	for _, p := range picture.Around(at, -0.16, 0.11, 0.16, 0.11, 0, -0.11) {
		bar := picture.Around(p, -0.1, -0.09, 0.1, -0.09, 0.15, 0.09, -0.15, 0.09, -0.1, -0.09)
		on.Polygon(gold, bar...)
		on.Line(0.03, brass.Mixed(picture.Black, 0.15), bar...)
	}
}
