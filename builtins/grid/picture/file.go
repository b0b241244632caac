package picture

import (
	"context"
	"fmt"
	"image/png"
	"io"
	"path/filepath"
	"strings"
)

// A Format is a kind of picture file.
type Format string

// The formats. A GIF of a scene with steps is animated.
const (
	SVG Format = ".svg"
	PNG Format = ".png"
	GIF Format = ".gif"
)

// The pixels along the longer side of a picture, unless its cells would be too large or too small.
const (
	stillPixels  = 1600
	movingPixels = 960
)

// MaxSide is the most cells that a picture file may have in a row or column.
const MaxSide = 500

// FormatOf returns the format that a file's name asks for.
func FormatOf(filename string) (Format, error) {
	switch format := Format(strings.ToLower(filepath.Ext(filename))); format {
	case SVG, PNG, GIF:
		return format, nil
	}
	return "", fmt.Errorf("the name of a picture must end in .svg, .png or .gif, which %q does not", filename)
}

// Write writes the scene as a picture file. Only an animation takes long enough to heed ctx.
func Write(ctx context.Context, w io.Writer, s Figure, format Format) error {
	switch err := checkSize(s); {
	case err != nil:
		return err
	case format == SVG:
		return WriteFrame(w, s, Whole)
	case format == GIF:
		return writeGIF(ctx, w, s)
	}
	return png.Encode(w, newRaster(s, stillPixels).paint(Whole))
}

func checkSize(s Figure) error {
	if width, height := s.Size(); max(width, height) > MaxSide {
		return fmt.Errorf("the puzzle is %dx%d, and a picture holds at most %d cells each way", width, height, MaxSide)
	}
	return nil
}
