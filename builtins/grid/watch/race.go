package watch

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

// MostLanes is the most recordings that one picture holds.
const MostLanes = 12

// mostSteps is as many as a slider or an animation can use.
const mostSteps = 400

// A race is recordings side by side, on one clock.
type race struct {
	lanes []*Recording
	end   int // the time at which all are over
	most  int // visits to one track
}

// Race returns the scene of some finished recordings, from 1 to MostLanes.
func Race(recordings ...*Recording) picture.Scene {
	r := race{lanes: recordings}
	for _, lane := range recordings {
		r.end, r.most = max(r.end, lane.Verdict.Expanded+1), max(r.most, lane.mostVisits())
	}
	return r
}

func (r race) Steps() int { return min(r.end, mostSteps) }

// clock returns the time after some steps. The first steps take one expansion each, and later ones more
// and more, so that a short search can be followed beside a long one.
func (r race) clock(taken int) int {
	if taken == picture.Whole || taken >= r.Steps() {
		return r.end
	}
	return taken + int(float64(r.end-r.Steps())*math.Pow(float64(taken)/float64(r.Steps()), 3))
}

// Size is that of the largest puzzle.
func (r race) Size() (width, height int) {
	for _, lane := range r.lanes {
		w, h := lane.sceneAt(0, r.most).Size()
		width, height = max(width, w), max(height, h)
	}
	return width, height
}

// Counts gives each search's work so far, and how it stands.
func (r race) Counts(taken int) string {
	now := r.clock(taken)
	var parts []string
	for _, lane := range r.lanes {
		parts = append(parts, text.Printable(lane.Name)+": "+lane.work(now)+", "+lane.standing(now))
	}
	return strings.Join(parts, "; ")
}

// grouped writes a count with commas between its thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// fitted returns a user's text as it can be shown in that many columns.
func fitted(name string, columns int) string { return picture.Truncated(text.Printable(name), columns) }
