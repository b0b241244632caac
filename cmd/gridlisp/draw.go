package main

import (
	"bytes"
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

// pipes draws each set of sides, and the gap to the next cell.
var pipes = [16]string{
	0: "· ", up | down: "│ ", left | right: "──", up | right: "└─", down | right: "┌─", down | left: "┐ ", up | left: "┘ ",
	up | right | down | left: "┼─",
}

// appendGrid draws endpoints by name and paths as lines, a cell in as many columns as the longest name and one more.
func appendGrid(out []byte, g puzzlefile.Grid, paths []flow.Path, inColor bool) []byte {
	var small [256]uint8
	sides := append(small[:0], make([]uint8, len(g.Cells))...)
	for _, path := range paths {
		for k := 1; k < len(path.Points); k++ {
			a, b := path.Points[k-1], path.Points[k]
			i, j := a.Y*g.Width+a.X, b.Y*g.Width+b.X
			first, second := uint8(down), uint8(up)
			if a.Y == b.Y {
				first, second = right, left
			}
			sides[min(i, j)] |= first
			sides[max(i, j)] |= second
		}
	}
	var owners []flow.Cell
	if inColor {
		owners = ownersOf(g.Grid, paths)
	}
	widest := 1
	for _, name := range g.Names {
		widest = max(widest, utf8.RuneCountInString(name))
	}
	for row := 0; row < len(g.Cells); row += g.Width {
		for i := row; i < row+g.Width; i++ {
			if inColor {
				out = appendColor(out, owners[i])
			}
			filler, used := " ", 2
			if sides[i]&right != 0 {
				filler = "─"
			}
			if cell := g.Cells[i]; cell > flow.Empty {
				name := puzzlefile.Printable(g.Name(cell))
				out, used = append(out, name...), utf8.RuneCountInString(name)
			} else {
				out = append(out, pipes[sides[i]%16]...)
			}
			for ; used <= widest; used++ {
				out = append(out, filler...)
			}
		}
		if out = bytes.TrimRight(out, " "); inColor {
			out = appendColor(out, flow.Empty)
		}
		out = append(out, '\n')
	}
	return out
}

// ownersOf gives each cell the colour of its path, and a bridge that of the path across it.
func ownersOf(g flow.Grid, paths []flow.Path) []flow.Cell {
	owners := make([]flow.Cell, len(g.Cells))
	for _, path := range paths {
		for k, p := range path.Points {
			if g.At(p) != flow.Bridge || path.Points[k-1].Y == p.Y {
				owners[p.Y*g.Width+p.X] = path.Color
			}
		}
	}
	return owners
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
