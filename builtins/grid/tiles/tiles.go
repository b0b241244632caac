// Package tiles draws any game whose cells hold pieces. A game gives a [Frame] for each step: a [Tile] for
// each cell, a route and a caption. One [Scene] then serves text, files, animation and the shading of a search.
//
// A game that is written in Lisp also has a [Legend], which says what the characters of its levels mean.
package tiles

import (
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Layer says what a piece is drawn over.
type Layer int

// The layers, from the bottom up. A search's shading lies on the Floor, and a route lies below High.
const (
	Floor Layer = iota // fills its cell, and may be walked on
	Solid              // fills its cell
	Low
	High
)

// A Look is how a piece is drawn.
type Look struct {
	Name  string
	Layer Layer
	Draw  func(on picture.Canvas, middle picture.XY)
	// Ink and Paper are the colours of its character and its cell in a terminal.
	Ink, Paper picture.RGB
}

// Clear is the Paper of a piece that lets the ground show.
const Clear picture.RGB = 0xd7d7af

// A Tile is what a cell holds.
type Tile struct {
	Char   rune // if it is a legend's
	Text   string
	Looks  []*Look // from the bottom up
	IsBare bool    // in text, a route or shading may take its place
	IsOff  bool    // it has no ground
}

// With returns the tile with more on top, and another text.
func (t *Tile) With(text string, looks ...*Look) *Tile {
	return &Tile{Text: text, Looks: append(t.Looks[:len(t.Looks):len(t.Looks)], looks...), IsBare: t.IsBare && text == t.Text}
}

// A Leg is a part of a route. A route has one or two.
type Leg struct {
	Cells []grid.Point
	Name  string // for a key, if it needs one
}

// Add extends a leg by a move, if that goes anywhere.
func (l *Leg) Add(from, to grid.Point) {
	if from != to && l.Cells == nil {
		l.Cells = []grid.Point{from, to}
	} else if from != to {
		l.Cells = append(l.Cells, to)
	}
}

// A Frame is a game at one moment, or a whole plan.
type Frame struct {
	grid.Shape
	Cells    []*Tile    // row by row
	Focus    grid.Point // where the piece is that a route follows
	HasFocus bool
	Route    []Leg
	Caption  string  // the lines below its text
	Note     string  // the words below its picture
	Held     []*Look // drawn after the Note
}

// A Scene is a [picture.Scene] of frames, and is [grid.Explorable].
type Scene struct {
	Shape    grid.Shape
	Title    string
	IsIsland bool // the cells without ground are sea
	Length   int  // in steps
	// Chosen has the cells of the actions that are points, which a picture of the whole plan numbers.
	Chosen []grid.Point
	// At returns the frame after that many steps, or the picture.Whole.
	At func(taken int) Frame

	visits []grid.Visit
	most   int // 0 unless it shows a search
}

func (s Scene) Size() (width, height int) { return s.Shape.Width, s.Shape.Height }
func (s Scene) Steps() int                { return s.Length }

// Explored shades the cells by how often a search has stood on them.
func (s Scene) Explored(visits []grid.Visit, most int) picture.Scene {
	s.visits, s.most = visits, max(most, 2)
	return s
}

const frontierColor picture.RGB = 0x0b7285

func heatColor(heat float64) picture.RGB {
	const cool, warm, hot picture.RGB = 0xffec8a, 0xfba43c, 0xb8480f
	if heat < 0.5 {
		return cool.Mixed(warm, 2*heat)
	}
	return warm.Mixed(hot, 2*heat-1)
}
