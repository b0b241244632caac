package gameland

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/interp/turns"
)

// Generate makes a map that can be won, but not without any one of its tools. The same seed gives the same map.
//
// It walls an island into rooms, and opens them in stages. Each stage holds the tool for the gate to the next, and
// the last holds the gold. Dynamite, which could open any gate, comes last. A small map gets fewer tools.
func Generate(ctx context.Context, width, height int, seed uint64) (*Map, error) {
	const tries = 300
	if width > grid.MaxCells || height > grid.MaxCells || width*height > grid.MaxCells {
		return nil, fmt.Errorf("the map is too large: the limit is %d cells", grid.MaxCells)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	tools := []Piece{Key, Axe, Dynamite}
	if random.IntN(2) == 0 {
		tools[0], tools[1] = Axe, Key
	}
	for ; len(tools) > 0 && width > 0 && height > 0; tools = tools[:len(tools)-1] {
		for range tries {
			if turns.Err(ctx) != nil {
				return nil, context.Cause(ctx)
			}
			b := builder{Map: &Map{Width: width, Height: height, Cells: slices.Repeat([]Piece{Blank}, width*height)}, Rand: random}
			if b.build(tools) {
				return b.Map, nil
			}
		}
	}
	return nil, fmt.Errorf("a map of %dx%d is too small for a player, a tool, an obstacle and the gold", width, height)
}

var obstacleFor = map[Piece]Piece{Key: Door, Axe: Bush, Dynamite: Wall}

// A builder makes one attempt at a map.
type builder struct {
	*Map
	*rand.Rand
	stages []int // by cell: the stage that reaches it, from 1, or 0
}

func (b *builder) build(tools []Piece) bool {
	const cellsToRoom, mostRooms = 50, 6
	rooms := min(max(len(b.Cells)/cellsToRoom/(len(tools)+1), 1), mostRooms) // in a stage
	b.flood()
	land := b.cells(func(cell int) bool { return b.Cells[cell] == Blank })
	if len(land) < 2*len(tools)+2 {
		return false
	}
	b.wallIn(land, rooms*(len(tools)+1))
	b.stages = make([]int, len(b.Cells))
	home := land[b.IntN(len(land))]
	if b.Cells[home] != Blank {
		return false
	}
	b.Home = b.Point(home)
	b.Player = Player{At: b.Home, Heading: Heading(b.IntN(4))}
	b.spread(home, 1)
	for i, prize := range append(slices.Clone(tools), Gold) {
		stage := i + 1
		if i > 0 && !b.connect(stage-1, stage, obstacleFor[tools[i-1]]) {
			return false
		}
		for range rooms - 1 {
			b.connect(stage, stage, Blank)
		}
		free := b.cells(func(cell int) bool { return b.stages[cell] == stage && b.Cells[cell] == Blank && cell != home })
		if len(free) <= len(land)/rooms/12 {
			return false
		}
		b.Cells[free[b.IntN(len(free))]] = prize
	}
	b.finish(tools)
	return true
}

func (b *builder) cells(test func(cell int) bool) (cells []int) {
	for cell := range b.Cells {
		if test(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (b *builder) beside(cell int) []int {
	cells := make([]int, 0, 4)
	for way := range Heading(4) {
		if p := b.Point(cell).Step(way); b.Contains(p) {
			cells = append(cells, b.Index(p))
		}
	}
	return cells
}

// flood puts a sea round a map that has room for one, with some bays and ponds.
func (b *builder) flood() {
	const leastSide, cellsToPond, pondSize = 7, 45, 4
	if min(b.Width, b.Height) < leastSide {
		return
	}
	for cell := range b.Cells {
		if len(b.beside(cell)) < 4 {
			b.Cells[cell] = Water
		}
	}
	for range len(b.Cells) / cellsToPond {
		cell := b.IntN(len(b.Cells))
		for range pondSize {
			around := b.beside(cell)
			b.Cells[cell], cell = Water, around[b.IntN(len(around))]
		}
	}
}

// wallIn gives the land to the nearest of some middles, and builds a wall wherever two rooms meet.
func (b *builder) wallIn(land []int, rooms int) {
	middles := make([]Point, rooms)
	for i := range middles {
		middles[i] = b.Point(land[b.IntN(len(land))])
	}
	owners := make([]int, len(b.Cells))
	for cell := range owners {
		p := b.Point(cell)
		// By this measure most walls come out straight.
		far := func(q Point) int { return 8*max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) + b.Shape().Distance(p, q) }
		for i, middle := range middles {
			if far(middle) < far(middles[owners[cell]]) {
				owners[cell] = i
			}
		}
	}
	for _, cell := range land {
		if slices.ContainsFunc(b.beside(cell), func(next int) bool { return owners[next] < owners[cell] }) {
			b.Cells[cell] = Wall
		}
	}
}

func (b *builder) isUnreached(cell int) bool { return b.Cells[cell] == Blank && b.stages[cell] == 0 }

// spread gives a cell to a stage, with all the open ground that it leads to.
func (b *builder) spread(cell, stage int) {
	b.stages[cell] = stage
	for queue := []int{cell}; len(queue) > 0; queue = queue[1:] {
		for _, next := range b.beside(queue[0]) {
			if b.isUnreached(next) {
				b.stages[next], queue = stage, append(queue, next)
			}
		}
	}
}

// parts reports whether a cell is a wall between a stage and ground that passes a test, which touches no stage but those.
func (b *builder) parts(cell, stage int, isBeyond func(cell int) bool) bool {
	if b.Cells[cell] != Wall {
		return false
	}
	around := b.beside(cell)
	return slices.ContainsFunc(around, isBeyond) &&
		slices.ContainsFunc(around, func(next int) bool { return b.stages[next] == stage && !b.Cells[next].IsObstacle() }) &&
		!slices.ContainsFunc(around, func(next int) bool { return b.stages[next] != 0 && b.stages[next] != stage && !isBeyond(next) })
}

// connect puts a gate in a wall that leads from a stage to a new room, if there is one.
func (b *builder) connect(from, to int, gate Piece) bool {
	walls := b.cells(func(cell int) bool { return b.parts(cell, from, b.isUnreached) })
	if len(walls) == 0 {
		return false
	}
	cell := walls[b.IntN(len(walls))]
	b.Cells[cell] = gate
	b.spread(cell, to)
	return true
}

// finish opens the rooms that are left, or floods them, so that an explorer does not waste the dynamite on one.
// It makes a hedge of the wall that the axe gets through.
func (b *builder) finish(tools []Piece) {
	const mostBreaches = 8 // from a stage, since each looks at the whole map
	for stage := 1; stage <= len(tools)+1; stage++ {
		for i := 0; i < mostBreaches && b.connect(stage, stage, Blank); i++ {
		}
	}
	isLand := func(cell int) bool { return b.stages[cell] != 0 }
	for _, cell := range b.cells(func(cell int) bool { return !isLand(cell) && !slices.ContainsFunc(b.beside(cell), isLand) }) {
		b.Cells[cell] = Water
	}
	if stage := slices.Index(tools, Axe) + 1; stage > 0 {
		isBehindHedge := func(cell int) bool { return b.stages[cell] == stage+1 }
		for _, cell := range b.cells(func(cell int) bool { return b.parts(cell, stage, isBehindHedge) }) {
			b.Cells[cell] = Bush
		}
	}
}
