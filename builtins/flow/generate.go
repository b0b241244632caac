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
// If the request cannot be met, or a bounded search does not meet it, the error says what to change.
//
// It weaves random paths over the whole grid, keeps their ends, and asks the complete search for a second solution.
// If there is one, it changes the paths that differ in it, and asks again.
func Generate(ctx context.Context, width, height int, options GenerateOptions) (g Grid, err error) {
	if err := options.validate(width, height); err != nil {
		return Grid{}, err
	}
	defer catchInterruption(&err)
	gen := generator{GenerateOptions: options, meter: &meter{ctx: ctx}, random: rand.New(rand.NewPCG(options.Seed, 0))}
	for _, look := range looks {
		for limit := gen.meter.steps + look.effort*int64(width*height); gen.meter.steps < limit; {
			if g, ok := gen.attempt(width, height, look, limit); ok {
				return g, nil
			}
		}
	}
	return Grid{}, options.failure(width, height)
}

// A look is how good-looking a puzzle Generate holds out for, and how long.
type look struct {
	effort   int64 // steps for each cell
	tension  int
	extra    int  // colours beyond the usual, in eighths, if the number is left open
	anything bool // paths may touch themselves, and endpoints may be side by side
}

// looks are tried in order. The first few suit nearly every request.
var looks = [...]look{
	{30e3, 3, 0, false}, {50e3, 5, 0, false}, {100e3, 8, 0, false},
	{200e3, 4, 1, false}, {400e3, 8, 2, false}, {800e3, 4, 4, false},
	{160e3, 8, 0, true}, {160e3, 4, 4, true}, {160e3, 2, 8, true},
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
	return max(min(int(math.Sqrt(float64(cells))), cells/4), (cells-100)/9, 1)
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
			if left == 0 || g.Cells[i] == Bridge || onEdge(g, g.Shape().Point(i)) ||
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

// attempt tries to make a puzzle from one new weave. It gives up when the meter reaches about limit.
func (gen *generator) attempt(width, height int, look look, limit int64) (Grid, bool) {
	m, wanted, cells := gen.meter, gen.Colors, width*height
	blank := Grid{Width: width, Height: height, Cells: make([]Cell, cells)}
	if !gen.placeBridges(blank) {
		return Grid{}, false
	}
	if wanted == 0 {
		usual := usualColors(width, height)
		wanted = min(usual+(usual*look.extra+7)/8, (cells-gen.Bridges)/2)
	}
	shortest := 3
	if look.anything || 7*wanted > 2*cells {
		shortest = 2
	}
	w := newWeave(graphOf(blank, m), shortest, gen.random, m)
	if w == nil {
		return Grid{}, false
	}
	w.mayTouch, w.tension = look.anything, look.tension+min(cells/250, 6) // slack is costlier to rule out in a large grid
	doubtful := w.allNodes()
	for range 3 + cells/100 {
		if w.stir(doubtful, wanted, m); !w.settle(wanted, m, limit) {
			break
		}
		solution := w.solution(m)
		g := withEndpoints(blank, solution)
		if doubtful = gen.doubtfulNodes(g, solution); doubtful == nil {
			return g, true
		}
		if m.steps >= limit {
			break
		}
	}
	return Grid{}, false
}

func withEndpoints(blank Grid, solution []Path) Grid {
	g := blank
	g.Cells = slices.Clone(blank.Cells)
	for _, path := range solution {
		g.Set(path.Points[0], path.Color)
		g.Set(path.Points[len(path.Points)-1], path.Color)
	}
	return g
}

// doubtfulNodes returns nodes where other solutions differ from the given one, or nil if it is proven the only one.
// If that is too hard to tell, all nodes are doubtful.
func (gen *generator) doubtfulNodes(g Grid, solution []Path) (nodes []int32) {
	m := gen.meter
	limit := m.steps + proofEffort*int64(len(g.Cells))
	rivals := newLister(graphOf(g, m), solution, Options{}, defaultMemory, m)
	intended := slices.Clone(rivals.used)
	// A large grid may be loose in many places. Pinning each down lets one search find the next.
	for range 1 + len(g.Cells)/100 {
		outcome := rivals.next(m, limit)
		if outcome == paused && nodes == nil {
			return rivals.allNodes()
		}
		if outcome != found {
			break
		}
		for e, edge := range rivals.edges {
			if intended[e] && !rivals.used[e] {
				nodes = append(nodes, edge[0])
				rivals.solver.Add(rivals.chosen[e])
			}
		}
		copy(rivals.used, intended)
		rivals.preferCover()
	}
	return nodes
}

// proofEffort is the most steps for each cell that a search for other solutions may take.
const proofEffort = 20_000

// graphOf returns the graph of a grid that is known to be valid.
func graphOf(g Grid, m *meter) *graph {
	var c census
	_ = c.take(g)
	return newGraph(g, &c, m)
}
