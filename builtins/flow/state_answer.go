package flow

import (
	"cmp"
	"fmt"
	"slices"

	"gridlisp/builtins/grid"
)

// Offer returns whole paths as an answer from this state, in the order and direction of its own.
// It fails if they do not solve the grid, or do not go on from what is drawn.
func (s *State) Offer(paths []Path) (grid.Plan, error) {
	a := &Answer{s.puzzle, slices.Clone(paths)}
	if err := a.Check(); err != nil {
		return nil, err
	}
	slices.SortFunc(a.Paths, func(a, b Path) int { return cmp.Compare(a.Color, b.Color) })
	for i, drawn := range s.Paths() {
		points := &a.Paths[i].Points
		if (*points)[0] != drawn.Points[0] {
			*points = slices.Clone(*points)
			slices.Reverse(*points)
		}
		for k, p := range drawn.Points {
			if (*points)[k] != p {
				return nil, fmt.Errorf("the path of colour %s does not follow what is already drawn at %v", s.puzzle.Name(drawn.Color), p)
			}
		}
	}
	return a, nil
}
