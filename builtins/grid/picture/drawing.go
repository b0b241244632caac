package picture

import "math"

// A Drawing is the layout of a scene, which all its frames share.
type Drawing struct {
	Cells  XY      // the size of the grid or map
	Footer XY      // the room that the notes below it need
	Scale  float64 // pixels to a cell
	Pixels int     // along the longer side, which the scale was chosen to fit
	Ground RGB
	Title  string
	// Backdrop draws what no frame changes, and Draw the rest.
	Backdrop func(Canvas)
	Draw     func(on Canvas, taken int)
	// EndsOnWhole says that the Whole differs from the last step, so an animation should end on it.
	EndsOnWhole bool
	// Spell rewrites a name so that the font can show it.
	Spell func(string) string
}

const (
	largestCell  = 96 // pixels
	detailedCell = 14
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
func (d *Drawing) IsDetailed() bool { return d.Scale >= detailedCell }

// NoteSize is the height of a note's text, in cells.
func (d *Drawing) NoteSize() float64 { return notePixels / d.Scale }

// origin returns the pixel at the top left corner of the cells, which are centred above the footer.
func (d *Drawing) origin() XY {
	spare := max(d.Footer.X-d.Cells.X, 0) * d.Scale
	return XY{marginPixels + float64(int(spare/2)), marginPixels}
}

// FooterLeft is where the notes start, in cells.
func (d *Drawing) FooterLeft() float64 { return (marginPixels - d.origin().X) / d.Scale }

// Inset lays out a scene that is to be a part of this drawing, to about that many pixels along its longer side.
func (d *Drawing) Inset(s Scene, pixels int) *Drawing { return layOut(s, pixels, d.Spell) }

// Extent returns the whole pixels that a drawing takes, with its margins.
func (d *Drawing) Extent() XY {
	inside := XY{max(d.Cells.X, d.Footer.X), d.Cells.Y + d.Footer.Y}.Times(d.Scale)
	return XY{math.Floor(inside.X) + 2*marginPixels, math.Floor(inside.Y) + 2*marginPixels}
}

// Within returns a canvas for a drawing whose top left corner is at a place on a canvas that counts in pixels.
func (d *Drawing) Within(on Canvas, corner XY) Canvas {
	return on.Scaled(corner.Plus(d.origin()), d.Scale)
}

func (d *Drawing) canvas(to device) Canvas {
	return Canvas{device: to, origin: d.origin(), scale: d.Scale}
}
