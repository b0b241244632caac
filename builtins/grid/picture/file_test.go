package picture_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	. "gridlisp/builtins/grid/picture"
)

func written(t *testing.T, s Scene, format Format) *bytes.Buffer {
	var file bytes.Buffer
	if err := Write(t.Context(), &file, s, format); err != nil {
		t.Fatal(err)
	}
	return &file
}

const marginPixels, largestCell, mostFrames, gridTile = 20, 96, 200, 0x232a3b

// wantColor checks the pixel at a place in a picture of a small grid.
func wantColor(t *testing.T, picture image.Image, at XY, want RGB) {
	t.Helper()
	got := picture.At(marginPixels+int(at.X*largestCell), marginPixels+int(at.Y*largestCell))
	if color.RGBAModel.Convert(got) != color.RGBAModel.Convert(want) {
		t.Errorf("at %v: got %v, want %06x", at, got, want)
	}
}

func wantCrossing(t *testing.T, picture image.Image) {
	t.Helper()
	wantColor(t, picture, Pt(1.5, 2.5), 0xff0000)
	wantColor(t, picture, Pt(1.5, 1.05), 0xff0000)
	wantColor(t, picture, Pt(1.5, 1.5), 0x0000ff)
	wantColor(t, picture, Pt(2.5, 2.5), gridTile)
}

func TestPNG(t *testing.T) {
	picture, err := png.Decode(written(t, crossing("(255 0 0)", "(0 0 255)"), PNG))
	if err != nil {
		t.Fatal(err)
	}
	wantCrossing(t, picture)
}

func TestGIFGrowsTheSolution(t *testing.T) {
	s := crossing("(255 0 0)", "(0 0 255)")
	film, err := gif.DecodeAll(written(t, s, GIF))
	if err != nil || len(film.Image) != s.Steps()+1 {
		t.Fatalf("got %v, %v", film, err)
	}
	wantColor(t, film.Image[0], Pt(1.5, 2.5), gridTile)
	screen := image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	wantCrossing(t, screen)
}

func TestGIFFrames(t *testing.T) {
	for want, s := range map[int]Scene{1: flow.Numbered(flow.Grid{Width: 2, Height: 1, Cells: []flow.Cell{1, 1}}).Scene(), quest(t).Steps() + 2: quest(t), mostFrames: stripes(120, 2)} {
		if film, err := gif.DecodeAll(written(t, s, GIF)); err != nil || len(film.Image) != want {
			t.Errorf("want %d frames: %v", want, err)
		}
	}
}

func TestSVGKeepsNamesAsText(t *testing.T) {
	for want, s := range map[string]Scene{
		"</text><script>": crossing("</text><script>", "&"),
		`"\x00\xff"`:      crossing("\x00\xff", "]]>"),
		"赤":               crossing("赤", "\ufffe"),
		"15 actions":      quest(t),
	} {
		var svg struct {
			Texts   []string `xml:"text"`
			Scripts []string `xml:"script"`
		}
		if err := xml.NewDecoder(written(t, s, SVG)).Decode(&svg); err != nil || svg.Scripts != nil || !slices.Contains(svg.Texts, want) {
			t.Errorf("want %s: got %q, %v", want, svg, err)
		}
	}
}

func TestLargeScenesAreBoundedOrRefused(t *testing.T) {
	size, err := png.DecodeConfig(written(t, stripes(MaxSide, 2), PNG))
	if err != nil || size.Width > 2100 {
		t.Errorf("got %v, %v", size, err)
	}
	if err := Write(t.Context(), io.Discard, stripes(MaxSide+1, 2), SVG); err == nil || !strings.Contains(err.Error(), "501x2") {
		t.Errorf("got %v", err)
	}
}

func TestAnAnimationCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Write(ctx, io.Discard, quest(t), GIF); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
