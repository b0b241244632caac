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

// An svg writes each shape as an element. Its writer remembers the first error.
type svg struct{ *bufio.Writer }

// WriteFrame writes a scene after that many steps, or the Whole, as SVG. All its frames have one size.
func WriteFrame(w io.Writer, s Figure, taken int) error {
	if err := checkSize(s); err != nil {
		return err
	}
	d, c := layOut(s, stillPixels, svg{}.Spell), svg{bufio.NewWriter(w)}
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img"`+
		` stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif" font-weight="bold">`+
		"\n<title>%[3]s</title>\n"+`<rect width="%[1]d" height="%[2]d" rx="%[4]d" fill="%[5]s"/>`+"\n",
		int(d.Extent().X), int(d.Extent().Y), html.EscapeString(d.Title), marginPixels, d.Ground.hex())
	d.Backdrop(d.canvas(c))
	d.Draw(d.canvas(c), taken)
	c.WriteString("</svg>\n")
	return c.Flush()
}

// Spell changes nothing, since the viewer has fonts for any character.
func (svg) Spell(name string) string { return name }

func (c RGB) hex() string { return fmt.Sprintf("#%06x", uint32(c)) }

func decimal(pixels float64) string {
	return strconv.FormatFloat(math.Round(pixels*10)/10, 'f', -1, 64)
}

func pairs(points []XY) string {
	words := make([]string, len(points))
	for i, p := range points {
		words[i] = decimal(p.X) + "," + decimal(p.Y)
	}
	return strings.Join(words, " ")
}

func (c svg) box(middle, size XY, radius float64, fill RGB) {
	at, corners := middle.Minus(size.Times(0.5)), `rx="`+decimal(radius)+`"`
	if radius == 0 {
		corners = `shape-rendering="crispEdges"` // or seams would show between neighbours
	}
	fmt.Fprintf(c, `<rect x="%s" y="%s" width="%s" height="%s" %s fill="%s"/>`+"\n",
		decimal(at.X), decimal(at.Y), decimal(size.X), decimal(size.Y), corners, fill.hex())
}

func (c svg) line(width float64, stroke RGB, points []XY) {
	fmt.Fprintf(c, `<polyline points="%s" fill="none" stroke="%s" stroke-width="%s"/>`+"\n",
		pairs(points), stroke.hex(), decimal(width))
}

func (c svg) polygon(fill RGB, corners []XY) {
	fmt.Fprintf(c, `<polygon points="%s" fill="%s"/>`+"\n", pairs(corners), fill.hex())
}

func (c svg) text(at XY, size float64, fill RGB, text string, isCentred bool) {
	anchor := "start"
	if isCentred {
		anchor = "middle"
	}
	fmt.Fprintf(c, `<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="%s">%s</text>`+"\n",
		decimal(at.X), decimal(at.Y), decimal(size), anchor, fill.hex(), html.EscapeString(text))
}

// Locate returns the place in a scene that lies at a point of its SVG, given as fractions of the width and height.
func Locate(s Scene, point XY) XY {
	d := layOut(s, stillPixels, svg{}.Spell)
	return Pt(point.X*d.Extent().X, point.Y*d.Extent().Y).Minus(d.origin()).Times(1 / d.Scale)
}
