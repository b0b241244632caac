package picture

// An XY is a place in a drawing, in cells from the top left corner of the grid or map.
type XY struct{ X, Y float64 }

// Pt returns the place with those coordinates.
func Pt(x, y float64) XY { return XY{x, y} }

func (p XY) Plus(q XY) XY       { return XY{p.X + q.X, p.Y + q.Y} }
func (p XY) Minus(q XY) XY      { return XY{p.X - q.X, p.Y - q.Y} }
func (p XY) Times(k float64) XY { return XY{p.X * k, p.Y * k} }

// Rightward returns a direction after a quarter turn to the right.
func (p XY) Rightward() XY { return XY{-p.Y, p.X} }

// Around returns the points at offsets from a middle, which are given as x, y, x, y and so on.
func Around(middle XY, offsets ...float64) []XY {
	points := make([]XY, len(offsets)/2)
	for i := range points {
		points[i] = middle.Plus(XY{offsets[2*i], offsets[2*i+1]})
	}
	return points
}

// A device makes shapes whose measures are in pixels.
type device interface {
	box(middle, size XY, radius float64, c RGB)
	line(width float64, c RGB, points []XY)
	polygon(c RGB, corners []XY)
	text(baseline XY, size float64, c RGB, text string, isCentred bool)
	// Spell rewrites a name so that the font can show it.
	Spell(name string) string
}

// A Canvas takes shapes, each over those before it.
type Canvas struct {
	device
	origin XY      // in pixels
	scale  float64 // pixels to a unit
	// Every colour is mixed with a share of the Wash.
	Wash      RGB
	WashShare float64
}

// Scaled returns a canvas on which everything comes out at another place and size.
func (on Canvas) Scaled(origin XY, factor float64) Canvas {
	on.origin, on.scale = on.place(origin)[0], on.scale*factor
	return on
}

// IsDetailed reports whether a unit is large enough for labels and decoration.
func (on Canvas) IsDetailed() bool { return on.scale >= detailedCell }

func (on Canvas) place(points ...XY) []XY {
	placed := make([]XY, len(points))
	for i, p := range points {
		placed[i] = on.origin.Plus(p.Times(on.scale))
	}
	return placed
}

func (on Canvas) washed(c RGB) RGB { return c.Mixed(on.Wash, on.WashShare) }

// Box fills a rectangle whose corners are rounded to a radius. Square and Disc are boxes too.
func (on Canvas) Box(middle, size XY, radius float64, c RGB) {
	on.box(on.place(middle)[0], size.Times(on.scale), min(radius, size.X/2, size.Y/2)*on.scale, on.washed(c))
}

func (on Canvas) Square(middle XY, side, radius float64, c RGB) {
	on.Box(middle, XY{side, side}, radius, c)
}
func (on Canvas) Disc(middle XY, radius float64, c RGB) { on.Square(middle, 2*radius, radius, c) }

// Rect is Box by the top left corner.
func (on Canvas) Rect(corner, size XY, radius float64, c RGB) {
	on.Box(corner.Plus(size.Times(0.5)), size, radius, c)
}

// Line joins the points, with round ends and corners.
func (on Canvas) Line(width float64, c RGB, points ...XY) {
	on.line(width*on.scale, on.washed(c), on.place(points...))
}
func (on Canvas) Polygon(c RGB, corners ...XY) { on.polygon(on.washed(c), on.place(corners...)) }

// Label writes text that is size high, with its middle at a place. Note is for text that starts there.
func (on Canvas) Label(middle XY, size float64, c RGB, text string) {
	on.write(middle, size, c, text, true)
}
func (on Canvas) Note(start XY, size float64, c RGB, text string) {
	on.write(start, size, c, text, false)
}

// write places the baseline itself, because slide programs ignore the attribute of SVG that would.
func (on Canvas) write(at XY, size float64, c RGB, text string, isCentred bool) {
	const baselineDrop = 0.36 // below the middle of a capital, as a part of the text's height
	on.text(on.place(at.Plus(XY{0, size * baselineDrop}))[0], size*on.scale, on.washed(c), on.Spell(text), isCentred)
}
