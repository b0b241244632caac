package picture

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A raster paints shapes as pixels, each as a polygon.
type raster struct {
	drawing  *Drawing
	image    *image.RGBA
	backdrop []uint8 // the pixels that every frame starts from
	outline  vector.Rasterizer
	font     *opentype.Font
	faces    map[float64]font.Face
}

func newRaster(s Figure, pixels int) *raster {
	r := &raster{faces: map[float64]font.Face{}}
	r.font, _ = opentype.Parse(gobold.TTF) // which is built in, and sound
	d := layOut(s, pixels, r.Spell)
	r.drawing, r.image = d, image.NewRGBA(image.Rect(0, 0, int(d.Extent().X), int(d.Extent().Y)))
	draw.Draw(r.image, r.image.Rect, image.NewUniform(d.Ground), image.Point{}, draw.Src)
	d.Backdrop(d.canvas(r))
	r.backdrop = slices.Clone(r.image.Pix)
	return r
}

// paint returns an image of a frame, which is good until the next call.
func (r *raster) paint(taken int) *image.RGBA {
	copy(r.image.Pix, r.backdrop)
	r.drawing.Draw(r.drawing.canvas(r), taken)
	return r.image
}

// Spell writes the characters that the font lacks as their codes.
func (r *raster) Spell(name string) string {
	var spelt strings.Builder
	for _, char := range name {
		if glyph, _ := r.font.GlyphIndex(nil, char); glyph != 0 {
			spelt.WriteRune(char)
		} else {
			fmt.Fprintf(&spelt, "U+%04X ", char)
		}
	}
	return strings.TrimSuffix(spelt.String(), " ")
}

func (r *raster) polygon(c RGB, corners []XY) {
	var bounds image.Rectangle
	for _, p := range corners {
		bounds = bounds.Union(image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1))
	}
	bounds = bounds.Intersect(r.image.Rect)
	r.outline.Reset(bounds.Dx(), bounds.Dy())
	to := r.outline.MoveTo
	for _, p := range corners {
		to(float32(p.X)-float32(bounds.Min.X), float32(p.Y)-float32(bounds.Min.Y))
		to = r.outline.LineTo
	}
	r.outline.ClosePath()
	r.outline.Draw(r.image, bounds, image.NewUniform(c), image.Point{})
}

// quarter appends a quarter of a circle, which starts at middle plus spoke and turns to the right.
func quarter(corners []XY, middle, spoke XY) []XY {
	sides := 1 + int(2*math.Sqrt(math.Hypot(spoke.X, spoke.Y))) // so that none strays by a tenth of a pixel
	for i := range sides + 1 {
		sin, cos := math.Sincos(math.Pi / 2 * float64(i) / float64(sides))
		corners = append(corners, middle.Plus(spoke.Times(cos)).Plus(spoke.Rightward().Times(sin)))
	}
	return corners
}

func (r *raster) box(middle, size XY, radius float64, c RGB) {
	var corners []XY
	x, y, spoke := size.X/2-radius, size.Y/2-radius, XY{radius, 0}
	for _, centre := range Around(middle, x, y, -x, y, -x, -y, x, -y) {
		corners, spoke = quarter(corners, centre, spoke), spoke.Rightward()
	}
	r.polygon(c, corners)
}

func (r *raster) line(width float64, c RGB, points []XY) {
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		sin, cos := math.Sincos(math.Atan2(to.Y-from.Y, to.X-from.X))
		var corners []XY
		spoke := XY{sin, -cos}.Times(width / 2)
		for _, centre := range [...]XY{to, to, from, from} {
			corners, spoke = quarter(corners, centre, spoke), spoke.Rightward()
		}
		r.polygon(c, corners)
	}
}

func colorAt(pixel []uint8) RGB { return RGB(pixel[0])<<16 | RGB(pixel[1])<<8 | RGB(pixel[2]) }

func (r *raster) text(at XY, size float64, c RGB, text string, isCentred bool) {
	if r.faces[size] == nil {
		const pointIsPixel = 72
		r.faces[size], _ = opentype.NewFace(r.font, &opentype.FaceOptions{Size: size, DPI: pointIsPixel}) // it never fails
	}
	pen := font.Drawer{Dst: r.image, Src: image.NewUniform(c), Face: r.faces[size]}
	if pen.Dot = (fixed.Point26_6{X: fixed.Int26_6(at.X * 64), Y: fixed.I(int(at.Y + 0.5))}); isCentred {
		pen.Dot.X -= pen.MeasureString(text) / 2
	}
	pen.DrawString(text)
}
