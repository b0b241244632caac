package picture

// An xy is a place in a drawing, in cells from the top left corner of the grid or map.
type xy struct{ x, y float64 }

func (p xy) plus(q xy) xy       { return xy{p.x + q.x, p.y + q.y} }
func (p xy) minus(q xy) xy      { return xy{p.x - q.x, p.y - q.y} }
func (p xy) times(k float64) xy { return xy{p.x * k, p.y * k} }
func (p xy) dot(q xy) float64   { return p.x*q.x + p.y*q.y }

// rightward returns a direction after a quarter turn to the right.
func (p xy) rightward() xy { return xy{-p.y, p.x} }

func middleOf[P ~struct{ X, Y int }](cell P) xy {
	p := struct{ X, Y int }(cell)
	return xy{float64(p.X) + 0.5, float64(p.Y) + 0.5}
}

// A canvas takes shapes, each over those before it.
type canvas interface {
	// box fills a rectangle whose corners are rounded to a radius.
	box(middle, size xy, radius float64, c rgb)
	// line joins the points, with round ends and corners.
	line(width float64, c rgb, points ...xy)
	polygon(c rgb, corners ...xy)
	// label writes text that is size high, with its middle at a place.
	label(middle xy, size float64, c rgb, text string)
	// note is label for text that starts at the place.
	note(start xy, size float64, c rgb, text string)
}

func square(on canvas, middle xy, side, radius float64, c rgb) {
	on.box(middle, xy{side, side}, radius, c)
}

func disc(on canvas, middle xy, radius float64, c rgb) { square(on, middle, 2*radius, radius, c) }

// A drawing is the layout of a scene, which all its frames share.
type drawing struct {
	cells  xy      // the size of the grid or map
	footer xy      // the room that the notes below it need
	scale  float64 // pixels to a cell
	ground rgb
	title  string
	// backdrop draws what no frame changes, and draw the rest.
	backdrop func(canvas)
	draw     func(canvas, Scene)
}

const (
	largestCell  = 96 // pixels
	smallestCell = 4
	marginPixels = 20
	notePixels   = 20 // the height of a note's text
	// letterWidth, as a part of the text's height, is enough for a column of ordinary text in any likely font.
	letterWidth = 0.66
)

// layOut fits a scene to about that many pixels along its longer side. It has spell rewrite the names of colours.
func (s Scene) layOut(pixels int, spell func(string) string) *drawing {
	width, height := s.Size()
	d := &drawing{cells: xy{float64(width), float64(height)}}
	d.scale = float64(min(max(pixels/max(width, height), smallestCell), largestCell))
	if s.Map != nil {
		layOutMap(d, s)
	} else {
		layOutGrid(d, s, spell)
	}
	return d
}

// isDetailed reports whether the cells are large enough for labels and decoration.
func (d *drawing) isDetailed() bool { return d.scale >= 14 }

// noteSize is the height of a note's text, in cells.
func (d *drawing) noteSize() float64 { return notePixels / d.scale }

// origin returns the pixel at the top left corner of the cells, which are centred above the footer.
func (d *drawing) origin() xy {
	spare := max(d.footer.x-d.cells.x, 0) * d.scale
	return xy{marginPixels + float64(int(spare/2)), marginPixels}
}

// footerLeft is where the notes start, in cells.
func (d *drawing) footerLeft() float64 { return (marginPixels - d.origin().x) / d.scale }

func (d *drawing) pixels() (width, height int) {
	return int(max(d.cells.x, d.footer.x)*d.scale) + 2*marginPixels, int((d.cells.y+d.footer.y)*d.scale) + 2*marginPixels
}
