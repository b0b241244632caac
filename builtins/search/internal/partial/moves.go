package partial

import "gridlisp/builtins/flow"

// Moves returns the moves that draw the paths, each of which starts at its first endpoint.
func Moves(paths []flow.Path) (moves []Move) {
	for _, path := range paths {
		for i := 1; i < len(path.Points); i++ {
			for d := range Direction(4) {
				if d.Step(path.Points[i-1]) == path.Points[i] {
					moves = append(moves, Move{path.Color, d})
				}
			}
		}
	}
	return moves
}

// Follow returns the paths that the moves draw on a valid grid, whether or not they keep the rules.
func Follow(grid flow.Grid, moves []Move) []flow.Path {
	paths := make([]flow.Path, grid.Colors())
	for i, cell := range grid.Cells {
		if cell > flow.Empty && paths[cell-1].Points == nil {
			paths[cell-1] = flow.Path{Color: cell, Points: []flow.Point{{X: i % grid.Width, Y: i / grid.Width}}}
		}
	}
	for _, move := range moves {
		path := &paths[move.Color-1]
		path.Points = append(path.Points, move.Direction.Step(path.Points[len(path.Points)-1]))
	}
	return paths
}
