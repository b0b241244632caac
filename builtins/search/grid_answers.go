package search

import (
	"errors"
	"fmt"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/puzzles"
	"gridlisp/builtins/search/internal/partial"
	"gridlisp/interp/value"
)

func (g *gridGame) check(answer Value) error {
	paths, err := g.toPaths(answer)
	if err != nil {
		return err
	}
	err = flow.Check(g.grid.Grid, paths, g.options)
	if fault, ok := errors.AsType[*flow.PathError](err); ok && fault.Color != flow.Empty {
		return errors.New(fault.Describe(brief(g.in, g.grid.Element(fault.Color))))
	}
	return err
}

// directionOf returns the direction of a (color direction), or -1 for anything else.
func directionOf(action Value) int {
	if length, end := value.Measure(action); length != 2 || !end.IsNil() {
		return -1
	}
	return nameIndex(value.Car(value.Cdr(action)), directionNames())
}

// colorOf returns the colour that an element stands for. Answers mostly take the colours
// in order, so looking near the last one keeps a grid with very many of them quick.
func (g *gridGame) colorOf(element Value) (color flow.Cell, ok bool) {
	for color = g.recent; color <= g.recent+1 && int(color) <= len(g.grid.Elements); color++ {
		if ok = value.Equal(g.grid.Element(color), element); ok {
			break
		}
	}
	if !ok {
		color, ok = g.grid.Color(element)
	}
	g.recent = max(color, 1)
	return color, ok
}

func (g *gridGame) toMove(action Value) (partial.Move, bool) {
	direction := directionOf(action)
	if direction < 0 {
		return partial.Move{}, false
	}
	color, ok := g.colorOf(value.Car(action))
	return partial.Move{Color: color, Direction: partial.Direction(direction)}, ok
}

// toPaths takes a list of paths or a list of actions.
func (g *gridGame) toPaths(answer Value) (paths []flow.Path, err error) {
	if !answer.IsList() {
		return nil, fmt.Errorf("a grid is solved by a list of paths or of actions, but this is %s", brief(g.in, answer))
	}
	if directionOf(value.Car(answer)) >= 0 {
		moves, err := g.toMoves(answer)
		return partial.Follow(g.grid.Grid, moves), err
	}
	for item := range value.Elements(answer) {
		path, err := g.toPath(item)
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func (g *gridGame) toMoves(actions Value) (moves []partial.Move, err error) {
	for action := range value.Elements(actions) {
		move, ok := g.toMove(action)
		if !ok {
			return nil, fmt.Errorf("action %d is %s, which is not one of the grid's colours and a direction", len(moves)+1, brief(g.in, action))
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func (g *gridGame) toPath(v Value) (path flow.Path, err error) {
	if !v.IsCons() || !value.IsProperList(v) {
		return path, fmt.Errorf("%s is not a path, which is a list of a colour and its points", brief(g.in, v))
	}
	var ok bool
	if path.Color, ok = g.colorOf(value.Car(v)); !ok {
		return path, fmt.Errorf("the grid has no colour %s", brief(g.in, value.Car(v)))
	}
	for item := range value.Elements(value.Cdr(v)) {
		p, ok := puzzles.ToPoint(item)
		if !ok {
			return path, fmt.Errorf("the path of colour %s has %s, which is not a point", brief(g.in, value.Car(v)), brief(g.in, item))
		}
		path.Points = append(path.Points, p)
	}
	return path, nil
}
