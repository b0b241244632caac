// Package picture draws for a terminal or a file. It knows no game: each says what to draw
// by making a [Scene].
//
// For a terminal a scene types lines of text with a [Pen]. For a file it is laid out once, as a
// [Drawing] of boxes, lines, polygons and labels, which the SVG writer spells out and the PNG and
// GIF writers paint, so that all three look alike. An animation is the same scene drawn again
// and again, with more of its steps taken each time.
package picture

import "fmt"

// A Figure is something to draw in a file, which may unfold in steps.
type Figure interface {
	// Size returns the width and height in cells.
	Size() (width, height int)
	Steps() int
	// LayOut fills in a drawing, whose cells and scale have been set.
	LayOut(d *Drawing)
}

// A Scene is a figure that a terminal can show too.
type Scene interface {
	Figure
	// Columns is the least width of a terminal that shows all the cells.
	Columns() int
	// Type writes whole lines, which show that many steps, or the Whole.
	Type(p *Pen, taken int)
}

// Whole stands for a number of steps in a still picture.
const Whole = -1

// Frames returns the steps that each frame shows, from none to all. It skips some to keep to
// the limit, which is at least 2.
func Frames(s Figure, limit int) (frames []int) {
	steps := s.Steps()
	if steps == 0 {
		return []int{Whole}
	}
	for i, gaps := 0, min(steps, limit-1); i <= gaps; i++ {
		frames = append(frames, i*steps/gaps)
	}
	return frames
}

// Counts says in a line how far a scene has got after that many steps. A scene may have a method of this name to word it.
func Counts(s Scene, taken int) string {
	if taken == Whole {
		taken = s.Steps()
	}
	if counter, ok := s.(interface{ Counts(taken int) string }); ok {
		return counter.Counts(taken)
	}
	return fmt.Sprintf("step %d of %d", taken, s.Steps())
}
