package picture

// Inset lays out a scene that is to be a part of this drawing, to about that many pixels along its longer side.
func (d *Drawing) Inset(s Scene, pixels int) *Drawing { return layOut(s, pixels, d.Spell) }

// Extent returns the pixels that a drawing takes, with its margins.
func (d *Drawing) Extent() XY {
	width, height := d.pixels()
	return XY{float64(width), float64(height)}
}

// Within returns a canvas for an inset, whose top left corner is at a place on a canvas that counts in pixels.
func (d *Drawing) Within(on Canvas, corner XY) Canvas {
	return Scaled{Canvas: on, Origin: corner.Plus(d.origin()), Factor: d.Scale}
}

// Rect fills the rectangle that has that top left corner.
func Rect(on Canvas, corner, size XY, radius float64, c RGB) {
	on.Box(corner.Plus(size.Times(0.5)), size, min(radius, size.X/2, size.Y/2), c)
}
