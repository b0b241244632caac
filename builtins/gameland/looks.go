package gameland

import (
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/tiles"
)

// tileOf has a tile for each Piece.
var tileOf = func() (all [128]*tiles.Tile) {
	for _, piece := range Pieces()[1:] {
		all[piece] = &tiles.Tile{Text: string(piece), Looks: []*tiles.Look{tiles.Icon(piece.Name())}}
	}
	all[Blank], all[Water].IsOff = &tiles.Tile{Text: " ", IsBare: true}, true
	all[Water].Looks[0].Draw = func(picture.Canvas, picture.XY) {} // the sea around an island is there already
	return all
}()

var (
	players = [...]*tiles.Look{player(North), player(East), player(South), player(West)}
	home    = &tiles.Look{Layer: tiles.Low, Draw: drawHome, Paper: picture.White}
	badge   = &tiles.Look{Layer: tiles.High, Draw: drawBadge, Paper: tiles.Clear}
	burst   = &tiles.Look{Layer: tiles.Low, Draw: star(0xffda6a, 0xff922b), Paper: tiles.Clear}
	splash  = &tiles.Look{Layer: tiles.Low, Draw: star(picture.White, 0x1c64d8), Ink: picture.White, Paper: 0x0087d7}
)

func player(heading Heading) *tiles.Look {
	facing := Point{}.Step(heading).Middle().Minus(Point{}.Middle())
	return &tiles.Look{Layer: tiles.High, Ink: picture.White, Paper: 0xd70000, Draw: func(on picture.Canvas, at picture.XY) {
		on.Disc(at, 0.31, tiles.Ink)
		aside, tail := facing.Rightward().Times(0.16), at.Minus(facing.Times(0.15))
		on.Polygon(picture.White, at.Plus(facing.Times(0.22)), tail.Plus(aside), at.Minus(facing.Times(0.06)), tail.Minus(aside))
	}}
}

func drawHome(on picture.Canvas, at picture.XY) {
	house := picture.Around(at, 0, -0.45, 0.44, -0.12, 0.44, 0.44, -0.44, 0.44, -0.44, -0.12, 0, -0.45)
	on.Polygon(picture.White, house...)
	on.Line(0.05, tiles.Ink, house...)
}

// drawBadge goes under an item that the plan picks up, and keeps the route off it.
func drawBadge(on picture.Canvas, at picture.XY) {
	on.Disc(at, 0.45, tiles.Ink.Mixed(picture.White, 0.5))
	on.Disc(at, 0.42, picture.White)
}

// star marks where dynamite has gone off, or the player has drowned.
func star(fill, edge picture.RGB) func(picture.Canvas, picture.XY) {
	return func(on picture.Canvas, at picture.XY) {
		var corners []picture.XY
		for way, i := (picture.Pt(1, 0)), 0; i < 4; way, i = way.Rightward(), i+1 {
			for _, p := range picture.Around(picture.XY{}, 0.42, 0, 0.22, 0.09, 0.3, 0.3, 0.09, 0.22) {
				corners = append(corners, at.Plus(way.Times(p.X)).Plus(way.Rightward().Times(p.Y)))
			}
		}
		on.Polygon(fill, corners...)
		on.Line(0.025, edge, append(corners, corners[0])...)
	}
}

func faded(look tiles.Look) *tiles.Look {
	draw := look.Draw
	look.Draw = func(on picture.Canvas, at picture.XY) {
		on.Wash, on.WashShare = tiles.Land, 0.6
		draw(on, at)
	}
	return &look
}
