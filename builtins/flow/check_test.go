package flow

import (
	"errors"
	"testing"

	"gridlisp/builtins/flow/internal/tests/grids"
)

func pathOf(color Cell, coordinates ...int) Path {
	path := Path{Color: color}
	for i := 0; i < len(coordinates); i += 2 {
		path.Points = append(path.Points, Point{X: coordinates[i], Y: coordinates[i+1]})
	}
	return path
}

func TestCheckNamesTheFault(t *testing.T) {
	straight := pathOf(1, 0, 0, 1, 0, 2, 0)
	for _, c := range []struct {
		grid  string
		paths []Path
		want  PathFault
	}{
		{"A.A", []Path{pathOf(2, 0, 0, 1, 0)}, UnknownColor},
		{"A.A", nil, MissingPath},
		{"A.A", []Path{straight, straight}, SecondPath},
		{"A.A", []Path{pathOf(1, 0, 0, 1, 0)}, WrongEnds},
		{"A.A", []Path{pathOf(1, 0, 0, 0, 1, 2, 0)}, OffGrid},
		{"A.A", []Path{pathOf(1, 0, 0, 2, 0)}, Jump},
		{"A+ .A", []Path{pathOf(1, 0, 0, 1, 0, 1, 1)}, BridgeTurn},
		{"ABA .B.", []Path{straight}, Overlap},
		{"A.A ...", []Path{straight}, Uncovered},
		{"A+A", []Path{straight}, HalfCrossed},
	} {
		var got *PathError
		if err := Check(grids.Parse(c.grid), c.paths, Options{}); !errors.As(err, &got) || got.Fault != c.want || got.Error() == "" {
			t.Errorf("%s %v: got %v, want fault %d", c.grid, c.paths, err, c.want)
		}
	}
}

func TestValidateNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		grid Grid
		want GridFault
	}{
		{Grid{}, NoCells},
		{Grid{Width: 1025, Height: 1024}, TooLarge},
		{Grid{Width: 2, Height: 2}, WrongShape},
		{Grid{Width: 1, Height: 1, Cells: []Cell{-2}}, BadCell},
		{grids.Parse("A.."), Unpaired},
		{grids.Parse("AAA"), Unpaired},
		{grids.Parse("B.B"), Unpaired},
	} {
		var got *GridError
		if err := c.grid.Validate(); !errors.As(err, &got) || got.Fault != c.want || got.Error() == "" {
			t.Errorf("%v: got %v, want fault %d", c.grid, err, c.want)
		}
	}
}
