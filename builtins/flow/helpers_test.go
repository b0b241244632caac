package flow

import (
	"context"
	"gridlisp/builtins/grid"
	"math/rand/v2"
	"slices"
	"strings"
)

// parse reads rows separated by white space: '.' is empty, '+' a bridge, and 'A', 'B'... are colours 1, 2...
func parse(text string) Grid {
	rows := strings.Fields(text)
	g := Grid{Width: len(rows[0]), Height: len(rows)}
	for _, char := range strings.Join(rows, "") {
		switch char {
		case '.':
			g.Cells = append(g.Cells, Empty)
		case '+':
			g.Cells = append(g.Cells, Bridge)
		default:
			g.Cells = append(g.Cells, Cell(char-'A'+1))
		}
	}
	return g
}

func blankGrid(width, height int) Grid {
	return Grid{Width: width, Height: height, Cells: make([]Cell, width*height)}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func unlimited() *meter { return &meter{ctx: context.Background()} }

// scattered puts endpoints and bridges anywhere, as far as there is room. Most bridges keep off the edge.
func scattered(random *rand.Rand, width, height, colors, bridges int) Grid {
	g := blankGrid(width, height)
	free := random.Perm(len(g.Cells))
	for color := Cell(1); int(color) <= colors && len(free) >= 2; color++ {
		g.Cells[free[0]], g.Cells[free[1]], free = color, color, free[2:]
	}
	for _, i := range free {
		if bridges > 0 && (!onEdge(g, g.Shape().Point(i)) || random.IntN(20) == 0) {
			g.Cells[i] = Bridge
			bridges--
		}
	}
	return g
}

// misshapen gives a grid any mixture of holes, walls, and warps or hexagons.
func misshapen(random *rand.Rand, g Grid) Grid {
	f := grid.Features{Hex: random.IntN(4) == 0 && !slices.Contains(g.Cells, Bridge)}
	shape, _ := grid.NewShape(g.Width, g.Height, f)
	holes, walls, warps := random.IntN(2)*6, random.IntN(2)*3, random.IntN(2)*2 // one cell in so many
	for i, cell := range g.Cells {
		if cell == Empty && holes > 0 && random.IntN(holes) == 0 {
			f.Holes = append(f.Holes, shape.Point(i))
		}
	}
	for i := range g.Cells {
		p, d := shape.Point(i), shape.Directions()[random.IntN(len(shape.Directions()))]
		next := p.Step(d)
		far := Point{X: (next.X + g.Width) % g.Width, Y: (next.Y + g.Height) % g.Height}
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

// planted returns a grid that has a solution, and that solution. If touching, its paths may run beside themselves.
func planted(random *rand.Rand, width, height, colors, bridges int, touching bool) (Grid, []Path) {
	gen := generator{GenerateOptions: GenerateOptions{Bridges: bridges}, meter: unlimited(), random: random}
	for {
		blank := blankGrid(width, height)
		gen.placeBridges(blank)
		w := newWeave(graphOf(blank, gen.meter), 2, random, gen.meter)
		if w == nil {
			continue
		}
		w.mayTouch = touching
		if w.settle(colors, gen.meter, gen.meter.steps+1e5*int64(width*height)) {
			solution := w.solution(gen.meter)
			return withEndpoints(blank, solution), solution
		}
	}
}

func straightRows(width, height int) Grid {
	g := blankGrid(width, height)
	for y := range height {
		g.Set(Point{X: 0, Y: y}, Cell(y+1))
		g.Set(Point{X: width - 1, Y: y}, Cell(y+1))
	}
	return g
}

// bruteCount counts solutions by trying every path for every colour in turn.
func bruteCount(g Grid, options Options) int {
	b := brute{Grid: g, options: options, taken: make([]lanes, len(g.Cells))}
	return b.from(1)
}

type brute struct {
	Grid
	options Options
	taken   []lanes
}

func (b *brute) from(color Cell) int {
	for i, cell := range b.Cells {
		if cell == color {
			return b.extend(color, b.Shape().Point(i), b.Shape().Point(i), 0)
		}
	}
	for i, cell := range b.Cells {
		if !b.options.NoFill && cell <= Empty && cell != Hole && b.taken[i] != bothLanes {
			return 0
		}
	}
	return 1
}

func (b *brute) extend(color Cell, start, at Point, heading grid.Direction) (count int) {
	for _, step := range b.Shape().Directions() {
		next, ok := b.Shape().Step(at, step)
		if !ok || next == start || b.At(at) == Bridge && step != heading {
			continue
		}
		needed := bothLanes
		if b.At(next) == Bridge {
			needed = down >> (step & 1)
		}
		switch taken := &b.taken[b.Shape().Index(next)]; {
		case b.At(next) == color:
			count += b.from(color + 1)
		case b.At(next) <= Empty && *taken&needed == 0:
			*taken |= needed
			count += b.extend(color, start, next, step)
			*taken &^= needed
		}
	}
	return count
}
