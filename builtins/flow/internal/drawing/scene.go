// Package drawing draws a Flow grid and its paths, in a picture file (picture.go) or as text (text.go).
package drawing

import (
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Scene is a grid with its paths, which may be unfinished. A colour may fill any number of cells.
type Scene struct {
	Grid   board.Grid
	Names  []string // of the colours
	Paths  []board.Path
	Cursor *grid.Point // nil unless a person is playing by keyboard

	explored exploration
}

func (s Scene) Size() (width, height int) { return s.Grid.Width, s.Grid.Height }

func (s Scene) Steps() (steps int) {
	for _, path := range s.Paths {
		steps += max(len(path.Points)-1, 0)
	}
	return steps
}

func (s Scene) Columns() int {
	tags, _ := picture.TagsOf(picture.Readable(s.Names))
	return newTextCanvas(s, picture.WidestOf(tags), picture.Style{}).columns
}

func (s Scene) colors() []picture.RGB { return picture.ColorsOf(s.Names) }

// ShownPaths returns as much of the paths as is drawn so far.
func (s Scene) ShownPaths(taken int) []board.Path {
	if taken == picture.Whole {
		return s.Paths
	}
	var shown []board.Path
	for left, i := taken, 0; left > 0; i++ {
		path := s.Paths[i]
		path.Points = path.Points[:min(len(path.Points), left+1)]
		left -= max(len(path.Points)-1, 0)
		shown = append(shown, path)
	}
	return shown
}
