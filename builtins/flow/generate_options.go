package flow

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"gridlisp/builtins/flow/internal/board"
)

// GenerateOptions describes the puzzle wanted from Generate.
type GenerateOptions struct {
	Colors  int    // how many colours; 0 lets Generate choose
	Bridges int    // how many bridges
	Seed    uint64 // the same request with the same seed gives the same grid

	Hex                 bool // hexagons, which allow no bridges or warps
	Holes, Walls, Warps int  // how many of each
	Difficulty          Difficulty
}

// MaxGeneratedCells is the size of the largest grid that Generate makes: 100x100, or any other shape of that area.
const MaxGeneratedCells = 10_000

// maxGradedCells is the same for a given difficulty. A rating takes time as the square of the size, and many are needed.
const maxGradedCells = 400

func (o GenerateOptions) validate(width, height int) error {
	if err := board.ValidateSize(width, height); err != nil {
		return err
	}
	cells, inner := width*height, max(width-2, 0)*max(height-2, 0)
	lines, blocks := 0, (width-1)*(height-1)
	if width > 2 {
		lines += height
	}
	if height > 2 {
		lines += width
	}
	if o.Hex {
		blocks *= 2
	}
	switch {
	case cells > MaxGeneratedCells:
		return fmt.Errorf("a %dx%d grid is too large to generate: the limit is %d cells", width, height, MaxGeneratedCells)
	case o.Difficulty < 0 || o.Difficulty > Hard:
		return fmt.Errorf("%d is not a difficulty", int(o.Difficulty))
	case cells > maxGradedCells && o.Difficulty != 0:
		return fmt.Errorf("a %dx%d grid is too large to generate to a difficulty: the limit is %d cells", width, height, maxGradedCells)
	case cells == 1:
		return errors.New("a 1x1 grid has no room for a colour, which needs two cells")
	case min(o.Colors, o.Bridges) < 0:
		return errors.New("the numbers of colours and of bridges cannot be negative")
	case min(o.Holes, o.Walls, o.Warps) < 0:
		return errors.New("the numbers of holes, walls and warps cannot be negative")
	case o.Hex && max(o.Bridges, o.Warps) > 0:
		return errors.New("a grid of hexagons cannot have bridges or warps")
	case o.Bridges > inner:
		return fmt.Errorf("a bridge cannot be on the edge, so a %dx%d grid has room for at most %d", width, height, inner)
	case o.Holes > cells-o.Bridges-2:
		return fmt.Errorf("a colour needs two cells, so this %dx%d grid has room for at most %d holes", width, height, cells-o.Bridges-2)
	case o.Warps > lines:
		return fmt.Errorf("a warp needs a row or column of three cells or more, so a %dx%d grid has room for at most %d", width, height, lines)
	case o.Walls > blocks+o.Warps:
		return fmt.Errorf("walls must leave the board in one piece, so this %dx%d grid has room for at most %d", width, height, blocks+o.Warps)
	case o.Colors > o.mostColors(cells):
		return fmt.Errorf("a colour needs two cells, so this %dx%d grid has room for at most %d", width, height, o.mostColors(cells))
	}
	return nil
}

func (o GenerateOptions) mostColors(cells int) int { return (cells - o.Holes - o.Bridges) / 2 }

func (o GenerateOptions) failure(width, height int) error {
	var advice []string
	add := func(applies bool, change string) {
		if applies {
			advice = append(advice, change)
		}
	}
	add(o.Colors > 0, fmt.Sprintf("about %d colours", o.usualColors(width*height)))
	add(o.Bridges > 0, "fewer bridges")
	add(o.Holes > 0, "fewer holes")
	add(o.Walls > 0, "fewer walls")
	add(o.Warps > 0, "fewer warps")
	add(o.Difficulty != 0, "another difficulty")
	add(o.Difficulty != 0 || advice == nil, "another size")
	return fmt.Errorf("found no such %dx%d grid with exactly one solution: try %s", width, height, strings.Join(advice, ", or "))
}

// usualColors follows the published games on small grids. Large ones need more for their solution to be provably the only one,
// and the largest more again. So do hexagons, where a path has more ways round.
func (o GenerateOptions) usualColors(cells int) int {
	cells -= o.Holes
	forProof := max((cells-100)/9, (cells-1500)/6)
	if o.Hex {
		forProof = max(forProof, (cells-250)/5)
	}
	return max(min(int(math.Sqrt(float64(cells))), cells/4), forProof, 1)
}
