package flow

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// GenerateOptions describes the puzzle wanted from Generate.
type GenerateOptions struct {
	Colors  int    // how many colours; 0 lets Generate choose
	Bridges int    // how many bridges
	Seed    uint64 // the same request with the same seed gives the same grid
}

// MaxGeneratedCells is the size of the largest grid that Generate makes: 100x100, or any other shape of that area.
const MaxGeneratedCells = 10_000

// Generate returns a new grid that has exactly one solution. Its colours are numbered in reading order.
// If the request cannot be met, or a few seconds of trying do not meet it, the error says what to change.
//
// It weaves random paths over the whole grid, keeps their ends, and asks the complete search for a second solution.
// If there is one, it changes the paths that differ in it, and asks again.
func Generate(ctx context.Context, width, height int, options GenerateOptions) (g Grid, err error) {
	if err := options.validate(width, height); err != nil {
		return Grid{}, err
	}
	defer catchInterruption(&err)
	gen := generator{GenerateOptions: options, meter: &meter{ctx: ctx}, random: rand.New(rand.NewPCG(options.Seed, 0))}
	// Short attempts suit most requests, and long ones the rest. The last few make do with less than good looks.
	const attempts, fussyAttempts = 14, 11
	effort := 2000 * int64(width*height+100)
	for attempt := range attempts {
		blank := Grid{width, height, make([]Cell, width*height)}
		if !gen.placeBridges(blank) {
			continue
		}
		if g, ok := gen.attempt(blank, attempt < fussyAttempts, gen.meter.steps+effort<<(attempt%fussyAttempts)); ok {
			return g, nil
		}
	}
	return Grid{}, options.failure(width, height)
}

func (o GenerateOptions) validate(width, height int) error {
	if err := validateSize(width, height); err != nil {
		return err
	}
	cells, inner := width*height, max(width-2, 0)*max(height-2, 0)
	switch {
	case cells > MaxGeneratedCells:
		return fmt.Errorf("a %dx%d grid is too large to generate: the limit is %d cells", width, height, MaxGeneratedCells)
	case cells == 1:
		return fmt.Errorf("a 1x1 grid has no room for a colour, which needs two cells")
	case o.Colors < 0 || o.Bridges < 0:
		return fmt.Errorf("the numbers of colours and of bridges cannot be negative")
	case o.Bridges > inner:
		return fmt.Errorf("a bridge cannot be on the edge, so a %dx%d grid has room for at most %d", width, height, inner)
	case o.Colors > (cells-o.Bridges)/2:
		return fmt.Errorf("a colour needs two cells, so this %dx%d grid has room for at most %d", width, height, (cells-o.Bridges)/2)
	}
	return nil
}

func (o GenerateOptions) failure(width, height int) error {
	advice := "fewer bridges"
	if o.Colors > 0 {
		advice = fmt.Sprintf("about %d colours", usualColors(width, height))
		if o.Bridges > 0 {
			advice += ", or fewer bridges"
		}
	}
	return fmt.Errorf("found no such %dx%d grid with exactly one solution: try %s", width, height, advice)
}

// usualColors follows the published games on small grids. Large ones need more for their solution to be provably the only one.
func usualColors(width, height int) int {
	cells := width * height
	return max(min(int(math.Sqrt(float64(cells))), cells/4), cells/14, 1)
}

type generator struct {
	GenerateOptions
	meter  *meter
	random *rand.Rand
}

// placeBridges scatters the bridges over the inner cells of an empty grid, and reports whether they all fit.
// No other cell may have more than two beside it, as each of them takes one of its edges.
func (gen *generator) placeBridges(g Grid) bool {
	left := gen.Bridges
	beside := make([]int, len(g.Cells))
	for most := 1; most <= 3; most++ { // spread them out while there is room; at 3, anything goes
		for _, i := range gen.random.Perm(len(g.Cells)) {
			gen.meter.spend(stepsPerNode)
			around := [...]int{i - 1, i + 1, i - g.Width, i + g.Width}
			if left == 0 || g.Cells[i] == Bridge || onEdge(g, g.point(i)) ||
				slices.ContainsFunc(around[:], func(n int) bool { return g.Cells[n] == Empty && beside[n] >= most }) {
				continue
			}
			g.Cells[i] = Bridge
			left--
			for _, n := range around {
				beside[n]++
			}
		}
	}
	return left == 0
}

// attempt looks for a puzzle on a grid of bridges and empty cells, until the meter reaches limit.
func (gen *generator) attempt(blank Grid, fussy bool, limit int64) (Grid, bool) {
	m, wanted := gen.meter, gen.Colors
	if wanted == 0 {
		wanted = usualColors(blank.Width, blank.Height)
	}
	shortest := 3 // endpoints side by side are no puzzle
	if !fussy || 7*wanted > 2*len(blank.Cells) {
		shortest = 2
	}
	w := newWeave(graphOf(blank, m), shortest, gen.random, m)
	if w == nil {
		return Grid{}, false
	}
	w.mayTouch = !fussy
	for round := 0; w.settle(wanted, m, limit); round++ {
		solution := w.solution(m)
		g := Grid{blank.Width, blank.Height, slices.Clone(blank.Cells)}
		for _, path := range solution {
			g.Set(path.Points[0], path.Color)
			g.Set(path.Points[len(path.Points)-1], path.Color)
		}
		doubtful := gen.doubtfulNodes(g, solution)
		if doubtful == nil {
			return g, true
		}
		if m.steps >= limit {
			break
		}
		for range 8 * min(len(doubtful), 50) {
			w.tug(w.owner[doubtful[gen.random.IntN(len(doubtful))]], wanted, m)
		}
	}
	return Grid{}, false
}

// doubtfulNodes returns nodes where another solution differs from the given one, or nil if it is proven the only one.
// If that is too hard to tell, all nodes are doubtful.
func (gen *generator) doubtfulNodes(g Grid, solution []Path) []int32 {
	m := gen.meter
	rivals := newLister(graphOf(g, m), solution, Options{}, m)
	intended := slices.Clone(rivals.used)
	outcome := rivals.next(m, m.steps+20_000*int64(len(g.Cells)))
	var nodes []int32
	for e, edge := range rivals.edges {
		if outcome == paused || outcome == found && intended[e] && !rivals.used[e] {
			nodes = append(nodes, edge[0])
		}
	}
	return nodes
}

// graphOf returns the graph of a grid that is known to be valid.
func graphOf(g Grid, m *meter) *graph {
	var c census
	_ = c.take(g)
	return newGraph(g, &c, m)
}
