package watch

import (
	"fmt"
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

// A Series is what one strategy made of each puzzle.
type Series struct {
	Name     string
	Verdicts []grid.Verdict
}

// A Chart has a row for each strategy, with a dot for each puzzle: once by its nodes, and once by its time.
// It is a [picture.Figure]. Every series has a verdict for every puzzle, and there is one at least.
type Chart []Series

// A chart's measures, in pixels.
const (
	chartRow   = 66.0
	chartTop   = 64.0
	plotWidth  = 440.0
	plotGutter = 76.0
	dotRadius  = 5.5
)

// measured returns one measure of each search that did not fail.
func (s Series) measured(of func(grid.Verdict) float64) (values []float64, areSettled []bool) {
	for _, v := range s.Verdicts {
		if v.Status != grid.Failed {
			values, areSettled = append(values, of(v)), append(areSettled, v.Status != grid.Unknown)
		}
	}
	return values, areSettled
}

func (s Series) outcome() string {
	if len(s.Verdicts) == 1 {
		return outcomeOf(s.Verdicts[0])
	}
	counts := map[grid.Status]int{}
	for _, v := range s.Verdicts {
		counts[v.Status]++
	}
	words := fmt.Sprintf("solved %d of %d", counts[grid.Solved], len(s.Verdicts))
	if counts[grid.Unsolvable] > 0 {
		words += fmt.Sprintf(", %d unsolvable", counts[grid.Unsolvable])
	}
	if counts[grid.Failed] > 0 {
		words += ", " + text.Counted(counts[grid.Failed], "error")
	}
	return words
}

// Size is nominal, since a chart has no cells.
func (Chart) Size() (width, height int) { return 1, 1 }

// Steps is 0.
func (Chart) Steps() int { return 0 }

// LayOut counts in pixels.
func (c Chart) LayOut(d *picture.Drawing) {
	const zoom = 1.25
	names, left := make([]string, len(c)), 0.0
	for i, s := range c {
		names[i] = fitted(d.Spell(s.Name), picture.WidestName)
		left = max(left, widthOf(names[i], textSize), widthOf(s.outcome(), smallSize))
	}
	left += 24
	bottom := chartTop + chartRow*float64(len(c))
	d.Scale, d.Ground, d.Draw = zoom, picture.White, func(picture.Canvas, int) {}
	d.Title = "The work of each strategy on " + text.Counted(len(c[0].Verdicts), "puzzle")
	d.Cells = picture.Pt(left+2*plotWidth+plotGutter+24, bottom+104)
	d.Backdrop = func(on picture.Canvas) {
		on.Note(picture.Pt(0, 16), nameSize, ink, d.Title)
		for i, s := range c {
			on.Note(picture.Pt(0, rowMiddle(i)-10), textSize, ink, names[i])
			on.Note(picture.Pt(0, rowMiddle(i)+13), smallSize, faint, s.outcome())
		}
		c.drawPlot(on, left, measure{"Nodes expanded", 1, nodesOf, countWords})
		c.drawPlot(on, left+plotWidth+plotGutter, measure{"Time", 1e-6, secondsOf, timeWords})
		c.drawKey(on, picture.Pt(left, bottom+92))
	}
}

const faint = picture.RGB(0x6b7280)

func rowMiddle(i int) float64 { return chartTop + chartRow*(float64(i)+0.5) }

func (c Chart) drawPlot(on picture.Canvas, left float64, m measure) {
	var all []float64
	for _, s := range c {
		values, _ := s.measured(m.of)
		all = append(all, values...)
	}
	a, bottom := axisFor(all, m.minTick), chartTop+chartRow*float64(len(c))
	x := func(value float64) float64 { return left + plotWidth*a.share(value) }
	for i := range c {
		on.Rect(picture.Pt(left, rowMiddle(i)-chartRow/2+2), picture.Pt(plotWidth, chartRow-4), 0, ink.Mixed(picture.White, 0.96))
	}
	for _, tick := range a.ticks {
		on.Line(1, ink.Mixed(picture.White, 0.82), picture.Pt(x(tick), chartTop), picture.Pt(x(tick), bottom+6))
		on.Label(picture.Pt(x(tick), bottom+20), smallSize, faint, m.words(tick))
	}
	on.Line(1.5, faint, picture.Pt(left, bottom), picture.Pt(left+plotWidth, bottom))
	if a.isLog {
		m.title += " (log scale)"
	}
	on.Label(picture.Pt(left+plotWidth/2, bottom+50), textSize, ink, m.title)
	for i, s := range c {
		values, areSettled := s.measured(m.of)
		if len(values) == 0 {
			continue
		}
		y, middle := rowMiddle(i)+9, median(values)
		if len(s.Verdicts) == 1 {
			on.Line(2*dotRadius, accent.Mixed(picture.White, 0.65), picture.Pt(min(left+dotRadius, x(middle)), y), picture.Pt(x(middle), y))
		}
		for k, value := range values {
			// The puzzles go down the row in order, so that equal values do not hide each other.
			drawDot(on, picture.Pt(x(value), y+24*((float64(k)+0.5)/float64(len(values))-0.5)), areSettled[k])
		}
		if len(values) > 1 {
			on.Line(3, ink, picture.Pt(x(middle), y-17), picture.Pt(x(middle), y+17))
		}
		label := m.words(middle)
		half := widthOf(label, smallSize) / 2
		on.Label(picture.Pt(min(max(x(middle), left+half), left+plotWidth-half), y-28), smallSize, ink, label)
	}
}

// drawDot leaves a dot hollow if its search was cut short.
func drawDot(on picture.Canvas, at picture.XY, isSettled bool) {
	on.Disc(at, dotRadius+1, picture.White)
	if isSettled {
		on.Disc(at, dotRadius, accent)
		return
	}
	on.Disc(at, dotRadius, failure)
	on.Disc(at, dotRadius-2, picture.White)
}

func (c Chart) drawKey(on picture.Canvas, at picture.XY) {
	explain := func(words string) {
		on.Note(at.Plus(picture.Pt(14, 0)), smallSize, faint, words)
		at.X += widthOf(words, smallSize) + 20
	}
	drawDot(on, at, true)
	explain("solved, or proven unsolvable")
	drawDot(on, at, false)
	explain("stopped without an answer")
	if len(c[0].Verdicts) > 1 {
		on.Line(3, ink, picture.Around(at, 0, -9, 0, 9)...)
		explain("median")
	}
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
