package picture

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"

	"gridlisp/interp/turns"
)

const (
	mostFrames  = 200
	pixelBudget = 120 << 20 // in all the frames, which bounds the time taken

	// Times are in hundredths of a second.
	wholeTime            = 1000
	leastDelay, maxDelay = 6, 25
	firstDelay           = 100
	lastDelay            = 300
)

// writeGIF plays the steps in a loop, which rests on the picture that a PNG would show.
func writeGIF(ctx context.Context, w io.Writer, s Figure) error {
	r := newRaster(s, movingPixels)
	frames := Frames(s, min(max(pixelBudget/(r.image.Rect.Dx()*r.image.Rect.Dy()), 2), mostFrames))
	if r.drawing.EndsOnWhole {
		frames = append(frames, Whole)
	}
	f := newGIFEncoder(r, frames[0], Whole)
	for _, frame := range frames {
		if turns.Err(ctx) != nil {
			return context.Cause(ctx)
		}
		f.add(r.paint(frame), min(max(wholeTime/len(frames), leastDelay), maxDelay))
	}
	f.Delay[0], f.Delay[len(f.Delay)-1] = firstDelay, lastDelay
	return gif.EncodeAll(w, &f.GIF)
}

// A gifEncoder is a GIF in the making. Each frame holds only the pixels that have changed.
type gifEncoder struct {
	gif.GIF
	colors  []RGB
	palette color.Palette // the colours, then one for an unchanged pixel
	indices map[RGB]uint8
	shown   []uint8 // the pixels of the last frame
}

// newGIFEncoder chooses a palette from the commonest colours of some frames.
func newGIFEncoder(r *raster, samples ...int) *gifEncoder {
	counts := map[RGB]int{}
	for _, frame := range samples {
		for pixel := range slices.Chunk(r.paint(frame).Pix, 4) {
			counts[colorAt(pixel)]++
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b RGB) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	f := &gifEncoder{indices: map[RGB]uint8{}}
	const room, alwaysKept, alike = 255, 64, 9 * 8 * 8
	for _, c := range commonest {
		// Edges have many shades that are nearly the same, which would crowd out the rest.
		if len(f.colors) < alwaysKept || len(f.colors) < room && c.distance(f.colors[c.nearest(f.colors)]) > alike {
			f.colors, f.palette = append(f.colors, c), append(f.palette, c)
		}
	}
	f.palette = append(f.palette, color.Transparent)
	f.Config = image.Config{ColorModel: f.palette, Width: r.image.Rect.Dx(), Height: r.image.Rect.Dy()}
	return f
}

func (f *gifEncoder) add(next *image.RGBA, delay int) {
	frame := image.NewPaletted(f.changes(next), f.palette)
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
			i, index := next.PixOffset(x, y), uint8(len(f.colors))
			if c := colorAt(next.Pix[i:]); f.shown == nil || c != colorAt(f.shown[i:]) {
				index = f.indexOf(c)
			}
			frame.SetColorIndex(x, y, index)
		}
	}
	f.shown = append(f.shown[:0], next.Pix...)
	f.Image, f.Delay, f.Disposal = append(f.Image, frame), append(f.Delay, delay), append(f.Disposal, gif.DisposalNone)
}

// changes returns the rows in which an image differs from the last frame, or one pixel if it does not.
func (f *gifEncoder) changes(next *image.RGBA) (rows image.Rectangle) {
	if f.shown == nil {
		return next.Rect
	}
	for y := range next.Rect.Dy() {
		if start, end := y*next.Stride, (y+1)*next.Stride; !bytes.Equal(next.Pix[start:end], f.shown[start:end]) {
			rows = rows.Union(image.Rect(0, y, next.Rect.Dx(), y+1))
		}
	}
	return cmp.Or(rows, image.Rect(0, 0, 1, 1))
}

func (f *gifEncoder) indexOf(c RGB) uint8 {
	index, known := f.indices[c]
	if !known {
		index = uint8(c.nearest(f.colors))
		f.indices[c] = index
	}
	return index
}
