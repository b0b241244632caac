package picture

// Locate returns the place in a scene that lies at a point of its SVG, given as fractions of the width and height.
func Locate(s Scene, point XY) XY {
	d := layOut(s, stillPixels, func(name string) string { return name })
	width, height := d.pixels()
	return Pt(point.X*float64(width), point.Y*float64(height)).Minus(d.origin()).Times(1 / d.Scale)
}
