package flow

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// Generate returns a new grid that has exactly one solution. Its colours are numbered in reading order.
// If the request cannot be met, or a bounded search does not meet it, the error says what to change.
//
// It weaves random paths over the whole grid, keeps their ends, and asks the complete search for a second solution.
// If there is one, it changes the paths that differ in it, and asks again. For a difficulty it rates each puzzle,
// and changes the number of colours until one suits.
func Generate(ctx context.Context, width, height int, options GenerateOptions) (g Grid, err error) {
	if err := options.validate(width, height); err != nil {
		return Grid{}, err
	}
	defer catchInterruption(&err)
	gen := generator{GenerateOptions: options, meter: &meter{ctx: ctx}, random: rand.New(rand.NewPCG(options.Seed, 0))}
	size := int64(width * height)
	if options.Difficulty != 0 && size < 50 { // few small grids need a guess
		size *= 5
	}
	for _, look := range looks {
		for limit := gen.meter.steps + look.effort*size; gen.meter.steps < limit; {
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

type generator struct {
	GenerateOptions
	meter  *meter
	random *rand.Rand
	// lean counts the grids that were too hard, less those that were too easy. More colours make a grid easier.
	lean int
}

// attempt tries to make a puzzle from one new weave. It gives up when the meter reaches about limit.
func (gen *generator) attempt(width, height int, look look, limit int64) (Grid, bool) {
	m, wanted, cells := gen.meter, gen.Colors, width*height-gen.Holes
	blank, ok := gen.blank(width, height)
	if !ok {
		return Grid{}, false
	}
	if cells < 100 && (gen.Difficulty != 0 || blank.shape != nil) { // this blank may allow no weave of so few threads
		limit = min(limit, m.steps+10e3*int64(cells))
	}
	if wanted == 0 {
		wanted = gen.chooseColors(width*height, look)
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
	if gen.lean < 0 && cells < 50 {                                       // on a small grid only winding paths leave anything to guess
		w.tension = gen.random.IntN(w.tension)
	}
	doubtful := w.allNodes()
	for range 3 + cells/100 {
		if w.stir(doubtful, wanted, m); !w.settle(wanted, m, limit) {
			break
		}
		solution := w.solution(m)
		g := withEndpoints(blank, solution)
		if doubtful = gen.doubtfulNodes(g, solution); doubtful == nil {
			return g, gen.isGraded(g)
		}
		if m.steps >= limit {
			break
		}
	}
	return Grid{}, false
}

// isGraded reports whether a grid has the difficulty that was asked for.
// An easy one must also give a general search no choice, though that draws each path from one end only.
func (gen *generator) isGraded(g Grid) bool {
	if gen.Difficulty == 0 {
		return true
	}
	got := Medium
	if gen.Difficulty != Easy {
		got = rate(g, Options{}, gen.meter)
	} else if isForced(g, gen.meter) {
		got = Easy
	}
	gen.lean += cmp.Compare(got, gen.Difficulty) * (1 + len(g.Cells)/100)
	return got == gen.Difficulty
}

func (gen *generator) chooseColors(cells int, look look) int {
	const leanPerDoubling = 32
	usual := gen.usualColors(cells)
	if gen.lean < 0 { // too few seldom leave one solution, so it tries several numbers
		return usual - gen.random.IntN(min(-gen.lean, usual/3)+1)
	}
	return min(usual+(usual*look.extra+7)/8+usual*gen.lean/leanPerDoubling, gen.mostColors(cells))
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
