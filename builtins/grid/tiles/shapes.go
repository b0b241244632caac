package tiles

import (
	"cmp"
	"math"

	"gridlisp/builtins/grid/picture"
)

// Shapes are the names that a Style may have.
var Shapes = []string{"block", "square", "disc", "ring", "dot"}

// A Style is a plain look. Any part of it may be left empty.
type Style struct{ Shape, Color, Label string }

// usualStyles are for pieces of some common names, beside those that have an Icon.
var usualStyles = map[string]Style{
	"player": {"disc", "#1c64d8", ""},
	"goal":   {"ring", "#2f9e44", ""},
	"box":    {"square", "peru", ""},
	"floor":  {"block", "#e6dfbd", ""},
	"wall":   {"block", "#868c98", ""},
	"water":  {"block", "#7cc0ea", ""},
}

// look draws a piece in a style. What that leaves open is usual for the piece's name, or else is the spare colour.
// An unusual piece with no style at all gets the plain one.
func (s Style) look(name string, spare picture.RGB, plain Style) *Look {
	if icon := Icon(name); icon != nil && s == (Style{}) {
		return icon
	}
	usual, isUsual := usualStyles[name]
	if s == (Style{}) && !isUsual {
		s = plain
	}
	color, ok := picture.ColorNamed(cmp.Or(s.Color, usual.Color))
	if !ok {
		color = spare
	}
	shape := cmp.Or(s.Shape, usual.Shape, "square")
	look := &Look{Name: name, Layer: High, Ink: color.Ink(), Paper: color}
	writing, edge := color.Ink(), color.Mixed(picture.Black, 0.25)
	switch shape {
	case "block":
		look.Layer = Floor
	case "ring":
		look.Layer, writing = Low, Ink
	}
	look.Draw = func(on picture.Canvas, at picture.XY) {
		switch shape {
		case "block":
			on.Square(at, 1, 0, color)
		case "square":
			on.Square(at, 0.74, 0.1, edge)
			on.Square(at, 0.66, 0.07, color)
		case "disc":
			on.Disc(at, 0.33, edge)
			on.Disc(at, 0.29, color)
		case "dot":
			on.Disc(at, 0.15, color)
		case "ring":
			drawRing(on, at, color)
		}
		if s.Label != "" && on.IsDetailed() { // a long one is smaller, to fit the cell
			on.Label(at, min(0.44, 0.9/float64(picture.ColumnsOf(on.Spell(s.Label)))), writing, s.Label)
		}
	}
	return look
}

// drawRing is wide enough to show around a square or a disc.
func drawRing(on picture.Canvas, at picture.XY, c picture.RGB) {
	const sides, radius = 32, 0.42
	var points []picture.XY
	for i := range sides + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		points = append(points, at.Plus(picture.Pt(cos, sin).Times(radius)))
	}
	on.Line(0.11, c, points...)
}
