// Package grids makes the grids that the tests of Flow share, and counts their solutions by brute force.
package grids

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// Parse reads rows separated by white space: '.' is empty, '+' a bridge, and 'A', 'B'... are colours 1, 2...
func Parse(text string) board.Grid {
	rows := strings.Fields(text)
	g := board.Grid{Width: len(rows[0]), Height: len(rows)}
	for _, char := range strings.Join(rows, "") {
		switch char {
		case '.':
			g.Cells = append(g.Cells, board.Empty)
		case '+':
			g.Cells = append(g.Cells, board.Bridge)
		default:
			g.Cells = append(g.Cells, board.Cell(char-'A'+1))
		}
	}
	return g
}

func BlankGrid(width, height int) board.Grid {
	return board.Grid{Width: width, Height: height, Cells: make([]board.Cell, width*height)}
}

func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func Unlimited() *graph.Meter { return graph.NewMeter(context.Background(), 0) }

// Scattered puts endpoints and bridges anywhere, as far as there is room. Most bridges keep off the edge.
func Scattered(random *rand.Rand, width, height, colors, bridges int) board.Grid {
	g := BlankGrid(width, height)
	free := random.Perm(len(g.Cells))
	for color := board.Cell(1); int(color) <= colors && len(free) >= 2; color++ {
		g.Cells[free[0]], g.Cells[free[1]], free = color, color, free[2:]
	}
	for _, i := range free {
		if bridges > 0 && (!board.OnEdge(g, g.Shape().Point(i)) || random.IntN(20) == 0) {
			g.Cells[i] = board.Bridge
			bridges--
		}
	}
	return g
}

// Misshapen gives a grid any mixture of holes, walls, and warps or hexagons.
func Misshapen(random *rand.Rand, g board.Grid) board.Grid {
	f := grid.Features{Hex: random.IntN(4) == 0 && !slices.Contains(g.Cells, board.Bridge)}
	shape, _ := grid.NewShape(g.Width, g.Height, f)
	holes, walls, warps := random.IntN(2)*6, random.IntN(2)*3, random.IntN(2)*2 // one cell in so many
	for i, cell := range g.Cells {
		if cell == board.Empty && holes > 0 && random.IntN(holes) == 0 {
			f.Holes = append(f.Holes, shape.Point(i))
		}
	}
	for i := range g.Cells {
		p, d := shape.Point(i), shape.Directions()[random.IntN(len(shape.Directions()))]
		next := p.Step(d)
		far := grid.Point{X: (next.X + g.Width) % g.Width, Y: (next.Y + g.Height) % g.Height}
		if shape.Spans(next) && walls > 0 && random.IntN(walls) == 0 {
			f.Walls = append(f.Walls, grid.Edge{p, next})
		} else if !shape.Spans(next) && warps > 0 && !f.Hex && far != p && !slices.Contains(f.Holes, p) && !slices.Contains(f.Holes, far) {
			f.Warps = append(f.Warps, grid.Edge{p, far})
		}
	}
	g, err := g.Shaped(f)
	if err != nil {
		panic(err)
	}
	return g
}

// Planted returns a grid that has a solution, and that solution. If touching, its paths may run beside themselves.
func Planted(random *rand.Rand, width, height, colors, bridges int, touching bool) (board.Grid, []board.Path) {
	m := Unlimited()
	for {
		blank := BlankGrid(width, height)
		for range bridges {
			blank.Set(grid.Point{X: 1 + random.IntN(width-2), Y: 1 + random.IntN(height-2)}, board.Bridge)
		}
		w := graph.NewPathCover(graph.Of(blank, m), 2, random, m)
		if w == nil {
			continue
		}
		w.MayTouch = touching
		if w.Converge(colors, m, m.Steps+1e5*int64(width*height)) {
			solution := w.Solution(m)
			return board.WithEndpoints(blank, solution), solution
		}
	}
}

func StraightRows(width, height int) board.Grid {
	g := BlankGrid(width, height)
	for y := range height {
		g.Set(grid.Point{X: 0, Y: y}, board.Cell(y+1))
		g.Set(grid.Point{X: width - 1, Y: y}, board.Cell(y+1))
	}
	return g
}

// BruteCount counts solutions by trying every path for every colour in turn.
func BruteCount(g board.Grid, options board.Options) int {
	b := brute{Grid: g, options: options, taken: make([]board.Lanes, len(g.Cells))}
	return b.from(1)
}

type brute struct {
	board.Grid
	options board.Options
	taken   []board.Lanes
}

func (b *brute) from(color board.Cell) int {
	for i, cell := range b.Cells {
		if cell == color {
			return b.extend(color, b.Shape().Point(i), b.Shape().Point(i), 0)
		}
	}
	for i, cell := range b.Cells {
		if !b.options.NoFill && cell <= board.Empty && cell != board.Hole && b.taken[i] != board.BothLanes {
			return 0
		}
	}
	return 1
}

func (b *brute) extend(color board.Cell, start, at grid.Point, heading grid.Direction) (count int) {
	for _, step := range b.Shape().Directions() {
		next, ok := b.Shape().Step(at, step)
		if !ok || next == start || b.At(at) == board.Bridge && step != heading {
			continue
		}
		needed := board.BothLanes
		if b.At(next) == board.Bridge {
			needed = board.Down >> (step & 1)
		}
		switch taken := &b.taken[b.Shape().Index(next)]; {
		case b.At(next) == color:
			count += b.from(color + 1)
		case b.At(next) <= board.Empty && *taken&needed == 0:
			*taken |= needed
			count += b.extend(color, start, next, step)
			*taken &^= needed
		}
	}
	return count
}

var BothRules = []board.Options{{}, {NoFill: true}}

// SmallGrid is scattered for even seeds, which mostly makes it unsolvable, and planted for odd ones. Every third is shaped.
func SmallGrid(seed int) board.Grid {
	random := Seeded(seed)
	if seed%3 == 0 {
		return Misshapen(random, Scattered(random, 1+random.IntN(4), 2+random.IntN(3), 1+random.IntN(3), random.IntN(4)/2))
	}
	if seed%2 == 0 {
		return Scattered(random, 1+random.IntN(5), 1+random.IntN(5), random.IntN(5), random.IntN(3))
	}
	return First(Planted(random, 4+random.IntN(2), 4+random.IntN(2), 2+random.IntN(4), random.IntN(3), true))
}

func First[A, B any](a A, _ B) A { return a }
