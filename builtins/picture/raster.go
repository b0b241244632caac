package picture

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// baselineDrop is how far below the middle of a capital its baseline lies, as a part of the text's height.
const baselineDrop = 0.36

// A raster paints shapes as pixels. Each shape is given by the distance from a point to its
// edge, negative inside, and a pixel within half a pixel of the edge is covered in part.
type raster struct {
	*drawing
	image    *image.RGBA
	backdrop []uint8 // the pixels that every frame starts from
	corner   xy      // the drawing's origin
	font     *opentype.Font
	faces    map[float64]font.Face
}

func newRaster(s Scene, pixels int) (*raster, error) {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	r := &raster{font: typeface, faces: map[float64]font.Face{}}
	r.drawing = s.layOut(pixels, r.spell)
	r.corner = r.origin()
	width, height := r.pixels()
	r.image = image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(r.image, r.image.Rect, image.NewUniform(r.ground), image.Point{}, draw.Src)
	r.drawing.backdrop(r)
	r.backdrop = append(r.backdrop, r.image.Pix...)
	return r, nil
}

// paint returns an image of a frame, which is good until the next call.
func (r *raster) paint(frame Scene) *image.RGBA {
	copy(r.image.Pix, r.backdrop)
	r.draw(r, frame)
	return r.image
}

// spell writes the characters that the font lacks as their codes.
func (r *raster) spell(name string) string {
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

func (r *raster) place(p xy) xy { return r.corner.plus(p.times(r.scale)) }

// fill paints a shape that reaches no further than that from its middle. All is in pixels.
func (r *raster) fill(middle, reach xy, c rgb, distance func(xy) float64) {
	low, high := middle.minus(reach), middle.plus(reach)
	bounds := image.Rect(int(low.x), int(low.y), int(high.x)+1, int(high.y)+1).Intersect(r.image.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			cover := 0.5 - distance(xy{float64(x) + 0.5, float64(y) + 0.5})
			if cover <= 0 {
				continue
			}
			pixel, blend := r.image.Pix[r.image.PixOffset(x, y):][:3], c
			if cover < 1 {
				blend = colorAt(pixel).mixed(c, cover)
			}
			pixel[0], pixel[1], pixel[2] = uint8(blend>>16), uint8(blend>>8), uint8(blend)
		}
	}
}

func colorAt(pixel []uint8) rgb { return rgb(pixel[0])<<16 | rgb(pixel[1])<<8 | rgb(pixel[2]) }

func (r *raster) box(middle, size xy, radius float64, c rgb) {
	middle, half, radius := r.place(middle), size.times(r.scale/2), radius*r.scale
	r.fill(middle, half, c, func(p xy) float64 {
		x, y := math.Abs(p.x-middle.x)-half.x+radius, math.Abs(p.y-middle.y)-half.y+radius
		switch {
		case x > 0 && y > 0:
			return math.Sqrt(x*x+y*y) - radius
		case x > y:
			return x - radius
		}
		return y - radius
	})
}

func (r *raster) line(width float64, c rgb, points ...xy) {
	radius := width * r.scale / 2
	for i := 1; i < len(points); i++ {
		a, b := r.place(points[i-1]), r.place(points[i])
		reach := xy{math.Abs(a.x-b.x)/2 + radius, math.Abs(a.y-b.y)/2 + radius}
		r.fill(a.plus(b).times(0.5), reach, c, func(p xy) float64 { return distanceToSegment(p, a, b) - radius })
	}
}

func (r *raster) polygon(c rgb, corners ...xy) {
	placed := scaled{origin: r.corner, factor: r.scale}.place(corners...)
	low, high := placed[0], placed[0]
	for _, p := range placed {
		low, high = xy{min(low.x, p.x), min(low.y, p.y)}, xy{max(high.x, p.x), max(high.y, p.y)}
	}
	r.fill(low.plus(high).times(0.5), high.minus(low).times(0.5), c, func(p xy) float64 {
		least, sign, a := math.Inf(1), 1.0, placed[len(placed)-1]
		for _, b := range placed {
			least = min(least, distanceToSegment(p, a, b))
			// A point is inside if a ray from it crosses an odd number of edges.
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(b.x-a.x)*(p.y-a.y)/(b.y-a.y) {
				sign = -sign
			}
			a = b
		}
		return sign * least
	})
}

func distanceToSegment(p, a, b xy) float64 {
	way, offset := b.minus(a), p.minus(a)
	if along, whole := offset.dot(way), way.dot(way); along >= whole {
		offset = p.minus(b)
	} else if along > 0 {
		offset = offset.minus(way.times(along / whole))
	}
	return math.Sqrt(offset.dot(offset))
}

func (r *raster) label(middle xy, size float64, c rgb, text string) {
	pen := r.penAt(middle, size, c)
	pen.Dot.X -= pen.MeasureString(text) / 2
	pen.DrawString(text)
}

func (r *raster) note(start xy, size float64, c rgb, text string) {
	r.penAt(start, size, c).DrawString(text)
}

func (r *raster) penAt(at xy, size float64, c rgb) *font.Drawer {
	if r.faces[size] == nil {
		const pointIsPixel = 72
		r.faces[size], _ = opentype.NewFace(r.font, &opentype.FaceOptions{Size: size * r.scale, DPI: pointIsPixel}) // it never fails
	}
	at = r.place(at.plus(xy{0, size * baselineDrop}))
	dot := fixed.Point26_6{X: fixed.Int26_6(at.x * 64), Y: fixed.I(int(at.y + 0.5))}
	return &font.Drawer{Dst: r.image, Src: image.NewUniform(c), Face: r.faces[size], Dot: dot}
}
