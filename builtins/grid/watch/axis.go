package watch

import (
	"math"
	"slices"
	"strconv"

	"gridlisp/builtins/grid"
)

// An axis runs from its first tick to its last.
type axis struct {
	ticks []float64
	isLog bool
}

// axisFor returns an axis that holds the values, with no ticks closer than grain. It is
// logarithmic if the smallest would otherwise be lost beside the largest.
func axisFor(values []float64, grain float64) (a axis) {
	const mostGaps, widestLinear = 6, 20
	least, most := grain, grain
	if len(values) > 0 {
		least, most = max(slices.Min(values), grain), max(slices.Max(values), grain)
	}
	if a.isLog = most > widestLinear*least; a.isLog {
		from, to := int(math.Floor(math.Log10(least))), int(math.Ceil(math.Log10(most)))
		stride := (to - from + mostGaps - 1) / mostGaps
		for power := from; power < to+stride; power += stride {
			a.ticks = append(a.ticks, math.Pow10(power))
		}
		return a
	}
	step := grain
	for i := 0; step*mostGaps < most; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	for i := 0.0; (i-1)*step < most; i++ {
		a.ticks = append(a.ticks, i*step)
	}
	return a
}

// share returns how far along the axis a value lies, from 0 to 1.
func (a axis) share(value float64) float64 {
	first, last := a.ticks[0], a.ticks[len(a.ticks)-1]
	if a.isLog {
		return math.Log(max(value, first)/first) / math.Log(last/first)
	}
	return value / last
}

// A measure is what an axis shows.
type measure struct {
	title   string
	minTick float64 // its least step
	of      func(grid.Verdict) float64
	words   func(float64) string
}

func nodesOf(v grid.Verdict) float64   { return float64(v.Expanded) }
func secondsOf(v grid.Verdict) float64 { return v.Seconds }

func countWords(count float64) string {
	if count >= 1e6 {
		return toTenths(count/1e6) + "M"
	}
	return grouped(int(math.Round(count)))
}

func timeWords(seconds float64) string {
	switch micros := math.Round(seconds * 1e6); {
	case micros == 0:
		return "0"
	case micros < 1e3:
		return toTenths(micros) + " µs"
	case micros < 1e6:
		return toTenths(micros/1e3) + " ms"
	}
	return toTenths(seconds) + " s"
}

func toTenths(x float64) string { return strconv.FormatFloat(math.Round(10*x)/10, 'f', -1, 64) }
