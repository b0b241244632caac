package main

import (
	"fmt"
	"unicode/utf8"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/puzzlefile"
)

// appendDrawing draws a solved puzzle as lines of text.
func appendDrawing(out []byte, a *answer, inColor bool) []byte {
	if a.Map != nil {
		return appendPlan(out, a.Map, a.plan)
	}
	return appendGrid(out, a.Grid, a.paths, inColor)
}

// The sides of a cell that a path passes through.
const (
	up = 1 << iota
	right
	down
	left
)

// pipes draws each set of sides.
var pipes = [...]string{
	0: "·", up | down: "│", left | right: "─", up | right: "└", down | right: "┌", down | left: "┐", up | left: "┘",
	up | right | down | left: "┼",
}

// appendGrid draws endpoints by name and paths as lines, a cell in as many columns as the longest name and one more.
func appendGrid(out []byte, g puzzlefile.Grid, paths []flow.Path, inColor bool) []byte {
	sides, owners := make([]uint8, len(g.Cells)), make([]flow.Cell, len(g.Cells))
	for _, path := range paths {
		for k := 1; k < len(path.Points); k++ {
			a, b := path.Points[k-1], path.Points[k]
			i, j := a.Y*g.Width+a.X, b.Y*g.Width+b.X
			i, j = min(i, j), max(i, j)
			if a.Y == b.Y {
				sides[i], sides[j], owners[i] = sides[i]|right, sides[j]|left, path.Color
			} else {
				sides[i], sides[j] = sides[i]|down, sides[j]|up
			}
			for _, cell := range [...]int{i, j} {
				if owners[cell] == flow.Empty {
					owners[cell] = path.Color
				}
			}
		}
	}
	widest := 1
	for _, name := range g.Names {
		widest = max(widest, utf8.RuneCountInString(name))
	}
	for i, cell := range g.Cells {
		if inColor {
			out = appendColor(out, owners[i])
		}
		mark := pipes[sides[i]]
		if cell > flow.Empty {
			mark = puzzlefile.Printable(g.Name(cell))
		}
		out = append(out, mark...)
		if (i+1)%g.Width == 0 {
			if inColor {
				out = appendColor(out, flow.Empty)
			}
			out = append(out, '\n')
			continue
		}
		filler := " "
		if sides[i]&right != 0 {
			filler = "─"
		}
		for range widest + 1 - utf8.RuneCountInString(mark) {
			out = append(out, filler...)
		}
	}
	return out
}

func appendColor(out []byte, color flow.Cell) []byte {
	if color == flow.Empty {
		return append(out, "\x1b[0m"...)
	}
	palette := [...]int{196, 34, 33, 220, 208, 51, 201, 130, 93, 250, 118, 213}
	return fmt.Appendf(out, "\x1b[38;5;%dm", palette[int(color-1)%len(palette)])
}

// appendPlan draws a map with dots where the player walks, then the plan.
func appendPlan(out []byte, m *gameland.Map, plan gameland.Plan) []byte {
	walked, game := map[gameland.Point]bool{}, m.Clone()
	for _, action := range plan {
		game.Apply(action)
		walked[game.Player.At] = true
	}
	for y, row := range m.Rows() {
		for x, char := range row {
			if char == ' ' && walked[gameland.Point{X: x, Y: y}] {
				char = '·'
			}
			out = utf8.AppendRune(out, char)
		}
		out = append(out, '\n')
	}
	return fmt.Appendf(out, "%s\n", plan)
}
