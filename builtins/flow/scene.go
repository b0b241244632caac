package flow

import "gridlisp/builtins/grid/picture"

// A scene is a grid with its paths, which may be unfinished. A colour may fill any number of cells.
type scene struct {
	Grid   *Puzzle
	Paths  []Path
	Cursor *Point // nil unless a person is playing by keyboard

	explored exploration
}

func (s scene) Size() (width, height int) { return s.Grid.Width, s.Grid.Height }

func (s scene) Steps() (steps int) {
	for _, path := range s.Paths {
		steps += max(len(path.Points)-1, 0)
	}
	return steps
}

func (s scene) Columns() int {
	tags, _ := picture.TagsOf(picture.Readable(s.Grid.Names))
	if s.needsChart() {
		return newChart(s, picture.WidestOf(tags), false).columns
	}
	return s.Grid.Width * (picture.WidestOf(tags) + 1)
}

func (s scene) colors() []picture.RGB { return picture.ColorsOf(s.Grid.Names) }

// shownPaths returns as much of the paths as is drawn so far.
func (s scene) shownPaths(taken int) []Path {
	if taken == picture.Whole {
		return s.Paths
	}
	var shown []Path
	for left, i := taken, 0; left > 0; i++ {
		path := s.Paths[i]
		path.Points = path.Points[:min(len(path.Points), left+1)]
		left -= max(len(path.Points)-1, 0)
		shown = append(shown, path)
	}
	return shown
}
