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

// A Canvas takes shapes, each over those before it.
type Canvas interface {
	// Box fills a rectangle whose corners are rounded to a radius.
	Box(middle, size XY, radius float64, c RGB)
	// Line joins the points, with round ends and corners.
	Line(width float64, c RGB, points ...XY)
	Polygon(c RGB, corners ...XY)
	// Label writes text that is size high, with its middle at a place.
	Label(middle XY, size float64, c RGB, text string)
	// Note is Label for text that starts at the place.
	Note(start XY, size float64, c RGB, text string)
}

// Square fills a square whose corners are rounded to a radius.
func Square(on Canvas, middle XY, side, radius float64, c RGB) {
	on.Box(middle, XY{side, side}, radius, c)
}

// Disc fills a circle.
func Disc(on Canvas, middle XY, radius float64, c RGB) { Square(on, middle, 2*radius, radius, c) }

// Rect fills the rectangle that has that top left corner.
func Rect(on Canvas, corner, size XY, radius float64, c RGB) {
	on.Box(corner.Plus(size.Times(0.5)), size, min(radius, size.X/2, size.Y/2), c)
}

// A Scaled is a canvas on which everything comes out at another size and place.
type Scaled struct {
	Canvas
	Origin XY
	Factor float64
}

func (s Scaled) place(points ...XY) []XY {
	placed := make([]XY, len(points))
	for i, p := range points {
		placed[i] = s.Origin.Plus(p.Times(s.Factor))
	}
	return placed
}

func (s Scaled) Box(middle, size XY, radius float64, c RGB) {
	s.Canvas.Box(s.place(middle)[0], size.Times(s.Factor), radius*s.Factor, c)
}

func (s Scaled) Line(width float64, c RGB, points ...XY) {
	s.Canvas.Line(width*s.Factor, c, s.place(points...)...)
}

func (s Scaled) Polygon(c RGB, corners ...XY) { s.Canvas.Polygon(c, s.place(corners...)...) }

func (s Scaled) Label(middle XY, size float64, c RGB, text string) {
	s.Canvas.Label(s.place(middle)[0], size*s.Factor, c, text)
}

func (s Scaled) Note(start XY, size float64, c RGB, text string) {
	s.Canvas.Note(s.place(start)[0], size*s.Factor, c, text)
}
