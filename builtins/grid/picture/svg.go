package picture

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"
	"strconv"
	"strings"
)

// An svgCanvas writes each shape as an element. Its writer remembers the first error.
type svgCanvas struct {
	*bufio.Writer
	origin XY
	scale  float64
}

// WriteFrame writes a scene after that many steps, or the Whole, as SVG. All its frames have one size.
func WriteFrame(w io.Writer, s Figure, taken int) error {
	if err := checkSize(s); err != nil {
		return err
	}
	d := layOut(s, stillPixels, asItIs)
	c := svgCanvas{bufio.NewWriter(w), d.origin(), d.Scale}
	width, height := d.pixels()
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img"`+
		` stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif" font-weight="bold">`+
		"\n<title>%[3]s</title>\n"+`<rect width="%[1]d" height="%[2]d" rx="%[4]d" fill="%[5]s"/>`+"\n",
		width, height, html.EscapeString(d.Title), marginPixels, d.Ground.hex())
	d.Backdrop(c)
	d.Draw(c, taken)
	c.WriteString("</svg>\n")
	return c.Flush()
}

// asItIs spells a name for SVG, whose viewer has fonts for any character.
func asItIs(name string) string { return name }

func (c RGB) hex() string { return fmt.Sprintf("#%06x", uint32(c)) }

func decimal(pixels float64) string {
	return strconv.FormatFloat(math.Round(pixels*10)/10, 'f', -1, 64)
}

func (c svgCanvas) length(cells float64) string { return decimal(cells * c.scale) }

func (c svgCanvas) place(p XY) (x, y string) {
	p = c.origin.Plus(p.Times(c.scale))
	return decimal(p.X), decimal(p.Y)
}

func (c svgCanvas) places(points []XY) string {
	pairs := make([]string, len(points))
	for i, p := range points {
		x, y := c.place(p)
		pairs[i] = x + "," + y
	}
	return strings.Join(pairs, " ")
}

func (c svgCanvas) Box(middle, size XY, radius float64, fill RGB) {
	x, y := c.place(middle.Minus(size.Times(0.5)))
	corners := `rx="` + c.length(radius) + `"`
	if radius == 0 {
		corners = `shape-rendering="crispEdges"` // or seams would show between neighbours
	}
	fmt.Fprintf(c, `<rect x="%s" y="%s" width="%s" height="%s" %s fill="%s"/>`+"\n", x, y, c.length(size.X), c.length(size.Y), corners, fill.hex())
}

func (c svgCanvas) Line(width float64, stroke RGB, points ...XY) {
	fmt.Fprintf(c, `<polyline points="%s" fill="none" stroke="%s" stroke-width="%s"/>`+"\n", c.places(points), stroke.hex(), c.length(width))
}

func (c svgCanvas) Polygon(fill RGB, corners ...XY) {
	fmt.Fprintf(c, `<polygon points="%s" fill="%s"/>`+"\n", c.places(corners), fill.hex())
}

func (c svgCanvas) Label(middle XY, size float64, fill RGB, text string) {
	c.text(middle, size, fill, text, "middle")
}

func (c svgCanvas) Note(start XY, size float64, fill RGB, text string) {
	c.text(start, size, fill, text, "start")
}

// text places the baseline itself, because slide programs ignore the attribute that would.
func (c svgCanvas) text(at XY, size float64, fill RGB, text, anchor string) {
	x, y := c.place(at.Plus(XY{0, size * baselineDrop}))
	fmt.Fprintf(c, `<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="%s">%s</text>`+"\n",
		x, y, c.length(size), anchor, fill.hex(), html.EscapeString(text))
}

// Locate returns the place in a scene that lies at a point of its SVG, given as fractions of the width and height.
func Locate(s Scene, point XY) XY {
	d := layOut(s, stillPixels, asItIs)
	width, height := d.pixels()
	return Pt(point.X*float64(width), point.Y*float64(height)).Minus(d.origin()).Times(1 / d.Scale)
}
