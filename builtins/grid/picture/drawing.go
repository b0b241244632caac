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

// A Canvas takes shapes, each over those before it.
type Canvas interface {
	// Box fills a rectangle whose corners are rounded to a radius.
	Box(middle, size XY, radius float64, c RGB)
	// Line joins the points, with round ends and corners.
	Line(width float64, c RGB, points ...XY)
	Polygon(c RGB, corners ...XY)
	// Label writes text that is size high, with its middle at a place.
	Label(middle XY, size float64, c RGB, text string)
	// Note is label for text that starts at the place.
	Note(start XY, size float64, c RGB, text string)
}

func Square(on Canvas, middle XY, side, radius float64, c RGB) {
	on.Box(middle, XY{side, side}, radius, c)
}

func Disc(on Canvas, middle XY, radius float64, c RGB) { Square(on, middle, 2*radius, radius, c) }

// A Drawing is the layout of a scene, which all its frames share.
type Drawing struct {
	Cells  XY      // the size of the grid or map
	Footer XY      // the room that the notes below it need
	Scale  float64 // pixels to a cell
	Pixels int     // along the longer side, which the scale was chosen to fit
	Ground RGB
	Title  string
	// Backdrop draws what no frame changes, and draw the rest.
	Backdrop func(Canvas)
	Draw     func(on Canvas, taken int)
	// EndsOnWhole says that the Whole differs from the last step, so an animation should end on it.
	EndsOnWhole bool
	// Spell rewrites a name so that the font can show it.
	Spell func(string) string
}

const (
	largestCell  = 96 // pixels
	smallestCell = 4
	marginPixels = 20
	notePixels   = 20 // the height of a note's text
	// LetterWidth, as a part of the text's height, is enough for a column of ordinary text in any likely font.
	LetterWidth = 0.66
)

// layOut fits a scene to about that many pixels along its longer side.
func layOut(s Figure, pixels int, spell func(string) string) *Drawing {
	width, height := s.Size()
	d := &Drawing{Spell: spell, Pixels: pixels, Cells: XY{float64(width), float64(height)}}
	d.Scale = float64(min(max(pixels/max(width, height), smallestCell), largestCell))
	s.LayOut(d)
	return d
}

// IsDetailed reports whether the cells are large enough for labels and decoration.
func (d *Drawing) IsDetailed() bool { return d.Scale >= 14 }

// NoteSize is the height of a note's text, in cells.
func (d *Drawing) NoteSize() float64 { return notePixels / d.Scale }

// Origin returns the pixel at the top left corner of the cells, which are centred above the footer.
func (d *Drawing) origin() XY {
	spare := max(d.Footer.X-d.Cells.X, 0) * d.Scale
	return XY{marginPixels + float64(int(spare/2)), marginPixels}
}

// FooterLeft is where the notes start, in cells.
func (d *Drawing) FooterLeft() float64 { return (marginPixels - d.origin().X) / d.Scale }

func (d *Drawing) pixels() (width, height int) {
	return int(max(d.Cells.X, d.Footer.X)*d.Scale) + 2*marginPixels, int((d.Cells.Y+d.Footer.Y)*d.Scale) + 2*marginPixels
}

// Around returns the points at offsets from a middle, which are given as x, y, x, y and so on.
func Around(middle XY, offsets ...float64) []XY {
	points := make([]XY, len(offsets)/2)
	for i := range points {
		points[i] = middle.Plus(XY{offsets[2*i], offsets[2*i+1]})
	}
	return points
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
