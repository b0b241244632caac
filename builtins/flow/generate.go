package flow

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/solver"
)

// Generate returns a new grid that has exactly one solution. Its colours are numbered in reading order.
// If the request cannot be met, or a bounded search does not meet it, the error says what to change.
//
// It covers the whole grid with random paths, keeps their ends, and asks the complete search for a second solution.
// If there is one, it changes the paths that differ in it, and asks again. For a difficulty it rates each puzzle,
// and changes the number of colours until one suits.
func Generate(ctx context.Context, width, height int, options GenerateOptions) (g Grid, err error) {
	if err := options.validate(width, height); err != nil {
		return Grid{}, err
	}
	defer graph.CatchInterruption(&err)
	gen := generator{GenerateOptions: options, meter: graph.NewMeter(ctx, 0), random: rand.New(rand.NewPCG(options.Seed, 0))}
	size := int64(width * height)
	if options.Difficulty != 0 && size < 50 { // few small grids need a guess
		size *= 5
	}
	for _, tier := range tiers {
		for limit := gen.meter.Steps + tier.effort*size; gen.meter.Steps < limit; {
			if g, ok := gen.attempt(width, height, tier, limit); ok {
				return g, nil
			}
		}
	}
	return Grid{}, options.failure(width, height)
}

// A tier is a standard that Generate holds its puzzles to, and how long it tries to meet it.
type tier struct {
	effort       int64 // steps for each cell
	straightness int
	extra        int  // colours beyond the usual, in eighths, if the number is left open
	isLax        bool // paths may touch themselves, and endpoints may be side by side
}

// tiers are tried in order. The first few suit nearly every request.
var tiers = [...]tier{
	{30e3, 3, 0, false}, {50e3, 5, 0, false}, {100e3, 8, 0, false},
	{200e3, 4, 1, false}, {400e3, 8, 2, false}, {800e3, 4, 4, false},
	{160e3, 8, 0, true}, {160e3, 4, 4, true}, {160e3, 2, 8, true},
}

type generator struct {
	GenerateOptions
	meter  *graph.Meter
	random *rand.Rand
	// excessDifficulty counts the grids that were too hard, less those that were too easy. More colours make a grid easier.
	excessDifficulty int
}

// Above largeGrid cells, a new path cover costs less than more proofs of one whose paths will not change.
const largeGrid = 400

// attempt tries to make a puzzle from one new path cover. It gives up when the meter reaches about limit.
func (gen *generator) attempt(width, height int, tier tier, limit int64) (Grid, bool) {
	m, wanted, cells := gen.meter, gen.Colors, width*height-gen.Holes
	blank, ok := gen.blank(width, height)
	if !ok {
		return Grid{}, false
	}
	if cells < 100 && (gen.Difficulty != 0 || !blank.Shape().IsPlain()) { // this blank may allow no path cover of so few paths
		limit = min(limit, m.Steps+10e3*int64(cells))
	}
	if wanted == 0 {
		wanted = gen.chooseColors(width*height, tier)
	}
	shortest := 3
	if tier.isLax || 7*wanted > 2*cells {
		shortest = 2
	}
	w := graph.NewPathCover(graph.Of(blank, m), shortest, gen.random, m)
	if w == nil {
		return Grid{}, false
	}
	w.MayTouch, w.Straightness = tier.isLax, tier.straightness+min(cells/250, 6) // slack is costlier to rule out in a large grid
	if gen.excessDifficulty < 0 && cells < 50 {                                  // on a small grid only winding paths leave anything to guess
		w.Straightness = gen.random.IntN(w.Straightness)
	}
	ambiguous := w.AllNodes()
	for range 3 + cells/100 {
		if w.Perturb(ambiguous, wanted, m); !w.Converge(wanted, m, limit) {
			break
		}
		solution := w.Solution(m)
		g := board.WithEndpoints(blank, solution)
		before := ambiguous
		if ambiguous = solver.AmbiguousNodes(g, solution, m); ambiguous == nil {
			return g, gen.hasDifficulty(g)
		}
		isStuck := cells > largeGrid && slices.Equal(ambiguous, before)
		if isStuck || m.Steps >= limit {
			break
		}
	}
	return Grid{}, false
}

// hasDifficulty reports whether a grid has the difficulty that was asked for.
// An easy one must also give a general search no choice, though that draws each path from one end only.
func (gen *generator) hasDifficulty(g Grid) bool {
	if gen.Difficulty == 0 {
		return true
	}
	got := Medium
	if gen.Difficulty != Easy {
		got = rate(g, Options{}, gen.meter)
	} else if isForced(g, gen.meter) {
		got = Easy
	}
	gen.excessDifficulty += cmp.Compare(got, gen.Difficulty) * (1 + len(g.Cells)/100)
	return got == gen.Difficulty
}

func (gen *generator) chooseColors(cells int, tier tier) int {
	const excessPerDoubling = 32
	usual := gen.usualColors(cells)
	if gen.excessDifficulty < 0 { // too few seldom leave one solution, so it tries several numbers
		return usual - gen.random.IntN(min(-gen.excessDifficulty, usual/3)+1)
	}
	return min(usual+(usual*tier.extra+7)/8+usual*gen.excessDifficulty/excessPerDoubling, gen.mostColors(cells))
}
