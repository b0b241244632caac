package puzzlefile

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
)

// A form is a way to write a grid.
type form struct {
	names                    []string
	empty, separator, header string
	markup                   func([][]string) string
}

var (
	palettes = [][]string{
		strings.Fields("A B C D E F G H"), strings.Fields("a b c d e f g h"), strings.Fields("R g B y O c M w"), strings.Fields("1 2 3 4 5 6 7 8"),
		strings.Fields("7 8 9 10 11 12 13 14"), strings.Fields("red green blue tan pink teal gray gold"),
	}
	markups = []func([][]string) string{
		func(rows [][]string) string { data, _ := json.Marshal(rows); return string(data) },
		func(rows [][]string) string { return "<table>" + joined(rows, "<tr><td>", "<td>", "\n") + "</table>" },
		func(rows [][]string) string { return joined(rows, "| ", " | ", " |\n") },
	}
)

func joined(rows [][]string, start, separator, end string) (text string) {
	for _, row := range rows {
		text += start + strings.Join(row, separator) + end
	}
	return text
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomForm(r *rand.Rand) form {
	f := form{names: pick(r, palettes...), empty: pick(r, ".", ".", "_", "-", "*", "0", "", ""), separator: pick(r, "", "", " ", ",", ";", "\t")}
	if len(f.names[7]) > 1 && f.separator == "" || f.empty == "" && f.separator == " " {
		f.separator = ","
	}
	if r.IntN(6) == 0 {
		f.markup = pick(r, markups...)
	} else {
		f.header = pick(r, "", "", "%d %d\n", "%[2]d %[1]d\n\n", "%dx%d\n", "Level 3 (%dx%d)\n", "Easy\n")
	}
	return f
}

func (f form) cells(g flow.Grid) (rows [][]string) {
	marks := append([]string{"+", f.empty}, f.names...)
	if f.empty == "" && f.separator == "" {
		marks[1] = " "
	}
	for cells := range slices.Chunk(g.Cells, g.Width) {
		var row []string
		for _, cell := range cells {
			row = append(row, marks[cell+1])
		}
		rows = append(rows, row)
	}
	return rows
}

func (f form) write(g flow.Grid, rows [][]string) string {
	switch {
	case f.markup != nil:
		return f.markup(rows)
	case strings.HasPrefix(f.header, "Easy"):
		return "Easy\n" + joined(rows, "", f.separator, "\n")
	case f.header != "":
		return fmt.Sprintf(f.header, g.Width, g.Height) + joined(rows, "", f.separator, "\n")
	}
	return joined(rows, "", f.separator, "\n")
}

func randomGrid(r *rand.Rand, width, height int) flow.Grid {
	g, _ := flow.NewGrid(width, height)
	for i, at := range r.Perm(len(g.Cells))[:2*(1+r.IntN(min(8, (len(g.Cells)-3)/2)))] {
		g.Cells[at] = flow.Cell(1 + i/2)
	}
	return g
}

// slips spoil a file as people and programs do.
var slips = map[string]func(*rand.Rand, form, flow.Grid) string{
	"flat": func(_ *rand.Rand, f form, g flow.Grid) string {
		return f.write(g, [][]string{slices.Concat(f.cells(g)...)})
	},
	"double-spaced": func(_ *rand.Rand, f form, g flow.Grid) string {
		return strings.ReplaceAll(f.write(g, f.cells(g)), "\n", "\n\n")
	},
	"blank cells": func(_ *rand.Rand, f form, g flow.Grid) string {
		if f.separator == " " && len(f.names[7]) == 1 {
			f.empty = " "
		}
		return f.write(g, f.cells(g))
	},
	"stripped": func(_ *rand.Rand, f form, g flow.Grid) (text string) {
		for line := range strings.Lines(f.write(g, f.cells(g))) {
			text += strings.TrimRight(line, " \t\n") + "\n"
		}
		return text
	},
	"a row lost": func(r *rand.Rand, f form, g flow.Grid) string {
		y := r.IntN(g.Height)
		return f.write(g, slices.Delete(f.cells(g), y, y+1))
	},
	"a row added": func(r *rand.Rand, f form, g flow.Grid) string {
		return f.write(g, slices.Insert(f.cells(g), r.IntN(g.Height+1), f.cells(randomGrid(r, g.Width, 3))[0]))
	},
	"a cell lost": func(r *rand.Rand, f form, g flow.Grid) string {
		rows, y, x := f.cells(g), r.IntN(g.Height), r.IntN(g.Width)
		rows[y] = slices.Delete(rows[y], x, x+1)
		return f.write(g, rows)
	},
}

// isCleanFile reports whether a text is just what a form makes of some grids, one after another.
func isCleanFile(source string, f form, entries []grid.Entry) bool {
	var texts []string
	for _, e := range entries {
		p := e.Puzzle.(*flow.Puzzle)
		if f.names = p.Names; p.Width == p.Height && strings.HasPrefix(source, fmt.Sprintln(p.Width, len(p.Names))) || strings.HasPrefix(source, fmt.Sprintln(len(p.Names), p.Width)) {
			f.header, source = "", source[strings.Index(source, "\n"):] // a side and a count of pairs
		}
		texts, f.header = append(texts, strings.TrimSpace(f.write(p.Grid, f.cells(p.Grid)))), ""
	}
	lines := func(text string) []string {
		return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	}
	return slices.EqualFunc(lines(source), lines(strings.Join(texts, "\n")), func(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) })
}

func TestAGridIsReadAsItselfOrRefused(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		f, g := randomForm(r), randomGrid(r, 3+r.IntN(5), 3+r.IntN(5))
		readsRight := func(entries []grid.Entry) bool {
			return len(entries) == 1 && entries[0].Err == nil && isSame(entries[0].Puzzle, flow.Numbered(g), false)
		}
		source := f.write(g, f.cells(g))
		entries, _ := Parse(source, Options{})
		mayDoubt := f.empty == "" && f.markup == nil && !strings.Contains(f.header, "d")
		couldBeRow := f.header == "Easy\n" && f.separator == "" && g.Width == len("Easy") && f.names[1] == "g"
		if !readsRight(entries) && !(len(entries) == 1 && entries[0].Err != nil && (mayDoubt && entries[0].Err.IsDoubt || couldBeRow)) {
			t.Errorf("the clean %q reads as %s", source, summary(t, source, Options{}))
		}
		for _, name := range []string{"flat", "double-spaced", "blank cells", "stripped", "a row lost", "a row added", "a cell lost"} {
			source := slips[name](r, f, g)
			entries, _ := Parse(source, Options{})
			isRefused := len(entries) == 0 || slices.ContainsFunc(entries, func(e grid.Entry) bool { return e.Err != nil })
			if !isRefused && !readsRight(entries) && !isCleanFile(source, f, entries) {
				t.Errorf("%s: %q reads as %s", name, source, summary(t, source, Options{}))
			}
		}
	}
}
