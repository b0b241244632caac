package solver

import (
	"math"
	"math/big"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/flow/internal/tests/grids"
)

func CountByRows(g board.Grid) *big.Int {
	return newRowCounter(graph.Of(g, grids.Unlimited()), board.Options{}, maxRowCounterBytes).advance(grids.Unlimited(), math.MaxInt64)
}
