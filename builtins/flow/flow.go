// Package flow solves, counts and generates Flow puzzles.
//
// A solution joins each pair of endpoints by a path of steps between neighbours, as the grid's shape has them.
// Paths share no cell and cover every cell.
// A bridge is crossed straight, once each way. A path may run beside itself.
//
// This file names what the packages below offer to other programs: the grid and its rules are
// in internal/board, and the searches in internal/solver. Package formats reads grids from text.
package flow

import (
	"context"
	"math/big"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/solver"
	"gridlisp/builtins/grid"
)

type (
	// A Grid is a puzzle: its Width, its Height, and its Cells row by row from the top. With NoFill, cells may stay empty.
	// A literal is a plain rectangle of squares, and the method Shaped gives it any other shape.
	Grid = board.Grid
	// A Cell is Empty, a Bridge, a Hole, or an endpoint of a colour. Colours are numbered from 1, without gaps.
	Cell = board.Cell
	// A Point is the place of a cell, counted from 0 at the top left.
	Point = grid.Point
	// A Path has a Color, and the Points from one of its endpoints to the other.
	Path = board.Path
	// Options chooses the rules. The zero value leaves them to the grid; with NoFill, cells may stay empty, and with Fill they may not.
	Options = board.Options
	// A Status is the verdict on a grid.
	Status = grid.Status
	// A Result has the Status that Solve came to, and with it the Paths, the Reason why there are none, or an Err.
	Result = solver.Result
	// Stats gives the Stage that decided a search, and the Steps that it took.
	Stats = solver.Stats
	// A Solver keeps its working memory from one grid to the next, within MaxSteps and MaxMemory.
	Solver = solver.Solver
	// A GridError says why a grid is malformed.
	GridError = board.GridError
	GridFault = board.GridFault
	// A PathError says why paths do not solve a grid.
	PathError = board.PathError
	PathFault = board.PathFault
)

// MaxCells is the size of the largest grid accepted: 1024x1024, or any other shape of that area.
const MaxCells = grid.MaxCells

// The cells that are not endpoints.
const Empty, Bridge, Hole = board.Empty, board.Bridge, board.Hole

// The verdicts. Solved and Unsolvable are proven; Unknown means that the search was stopped, or the grid is malformed.
const Unknown, Solved, Unsolvable = grid.Unknown, grid.Solved, grid.Unsolvable

// The faults of a grid.
const (
	NoCells    = board.NoCells
	TooLarge   = board.TooLarge
	WrongShape = board.WrongShape
	BadCell    = board.BadCell
	Unpaired   = board.Unpaired
	HexBridge  = board.HexBridge
	FilledHole = board.FilledHole
)

// The faults of a proposed solution.
const (
	UnknownColor = board.UnknownColor
	MissingPath  = board.MissingPath
	SecondPath   = board.SecondPath
	WrongEnds    = board.WrongEnds
	OffGrid      = board.OffGrid
	Jump         = board.Jump
	BridgeTurn   = board.BridgeTurn
	Overlap      = board.Overlap
	Uncovered    = board.Uncovered
	HalfCrossed  = board.HalfCrossed
	ThroughWall  = board.ThroughWall
)

// The errors of a search that has used all of Solver.MaxSteps or Solver.MaxMemory, and of a count that would need too much memory.
var ErrStepLimit, ErrMemoryLimit, ErrTooHard = graph.ErrStepLimit, solver.ErrMemoryLimit, solver.ErrTooHard

// NewGrid returns a grid of empty cells, or a *GridError if no grid may have that size.
func NewGrid(width, height int) (Grid, error) { return board.NewGrid(width, height) }

// Check returns nil if the paths solve the grid, a *GridError if the grid is malformed, and otherwise a *PathError.
// The paths may come in any order, and run in either direction.
func Check(g Grid, paths []Path, options Options) error { return board.Check(g, paths, options) }

// Solve finds a solution or proves that there is none, unless ctx ends first.
// The same grid always gives the same solution.
// A grid too large for a learner's formula (from about 300x300) is shown to be unsolvable only by a cheap proof.
func Solve(ctx context.Context, g Grid, options Options) Result {
	return new(Solver).Solve(ctx, g, options)
}

// Count returns how many sets of paths solve the grid. If limit is positive it stops there, and returns at most limit.
// The error is a *GridError, ErrTooHard, or that of ctx.
//
// Two methods take turns: listing the solutions, which is quick when they are few, and a count by rows, which is
// quick when the grid is narrow or has few colours.
func Count(ctx context.Context, g Grid, limit int, options Options) (count *big.Int, err error) {
	return new(Solver).Count(ctx, g, limit, options)
}
