package live

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/tiles"
)

// A rowsText is a puzzle whose cells are each one character of a text. It is painted with its game's brushes.
type rowsText struct {
	brushes []tiles.Brush
	shape   grid.Shape
	marks   [][]rune  // as the puzzle has them
	cells   [][]Range // those that a short row lacks are empty, at its end
	spelt   string    // the characters that the text uses
}

// takeRows lets a puzzle be edited if the lines, which start at an offset, are its own but for a margin,
// and its game has none of the characters that would need an escape there.
func (d *textPuzzle) takeRows(lines []string, offset int, special string) {
	editable, ok := d.puzzle.(tiles.Editable)
	if !ok || len(lines) < d.puzzle.Shape().Height {
		return
	}
	r := rowsText{brushes: editable.Brushes(), shape: d.puzzle.Shape()}
	if slices.ContainsFunc(r.brushes, func(b tiles.Brush) bool { return strings.ContainsAny(b.Chars, special) }) {
		return
	}
	for y, row := range strings.Split(d.puzzle.Text(), "\n")[:r.shape.Height] {
		marks, line := []rune(row), lines[y]
		from := max(r.indent(line)-r.indent(row), 0)
		var cells []Range
		for x := range r.shape.Width {
			char, size := utf8.DecodeRuneInString(line[from:])
			if size > 0 && char != ' ' && (x >= len(marks) || r.brushOf(char) != r.brushOf(marks[x])) {
				return
			}
			cells, from = append(cells, Range{offset + from, offset + from + size}), from+size
		}
		r.marks, r.cells, r.spelt, offset = append(r.marks, marks), append(r.cells, cells), r.spelt+line, offset+len(line)+1
	}
	d.cells, d.editor = r.cells, r
}

// indent counts the white space and bare ground that a row starts with.
func (r rowsText) indent(row string) int {
	return len(row) - len(strings.TrimLeft(row, " \t"+r.brushes[0].Chars))
}

func (r rowsText) brushOf(char rune) int {
	return slices.IndexFunc(r.brushes, func(b tiles.Brush) bool { return strings.ContainsRune(b.Chars, char) })
}

// brushAt takes a cell that is not on the level for bare ground.
func (r rowsText) brushAt(p grid.Point) int {
	if p.X >= len(r.marks[p.Y]) {
		return 0
	}
	return r.brushOf(r.marks[p.Y][p.X])
}

// spelling returns the brush's character that the text already uses, if any. At the edge, where a space
// is easily taken for a margin, it prefers any other.
func (r rowsText) spelling(brush int, isAtEdge bool) rune {
	chars := []rune(r.brushes[brush].Chars)
	if len(chars) > 1 && (isAtEdge || !strings.Contains(r.spelt, " ")) {
		chars = slices.DeleteFunc(chars, func(char rune) bool { return char == ' ' })
	}
	return chars[max(slices.IndexFunc(chars, func(char rune) bool { return strings.ContainsRune(r.spelt, char) }), 0)]
}

func (r rowsText) tools() (tools []Tool) {
	for i, brush := range r.brushes {
		help := "Click or drag to draw, and watch the text. A second click clears the cell."
		if brush.Single != "" {
			help = "Click where the " + brush.Single + " should be. If it can turn, a second click turns it."
		}
		tools = append(tools, Tool{Name: capitalized(brush.Name), Mark: string(r.spelling(i, false)), help: help})
	}
	return append(tools[1:], tools[0])
}

func (rowsText) actions() []string           { return nil }
func (rowsText) act(string) ([]Edit, string) { return nil, "" }

// apply never leaves the puzzle without a piece that it must have one of, or with two.
func (r rowsText) apply(tool string, s *stroke) ([]Edit, string) {
	brush := slices.IndexFunc(r.brushes, func(b tiles.Brush) bool { return capitalized(b.Name) == tool })
	if s.phase == "release" || !r.shape.Spans(s.at) {
		return nil, ""
	}
	single, there := r.brushes[brush].Single, r.brushes[r.brushAt(s.at)].Single
	if s.phase == "press" && there != "" && there != single {
		return nil, "The " + there + " is needed, so move that first."
	} else if single != "" {
		return r.put(r.moved(brush, s)), ""
	} else if s.phase == "press" {
		s.isClearing = r.brushAt(s.at) == brush && brush != 0
	}
	changes := map[grid.Point]rune{}
	for _, p := range append(s.passed, s.at) {
		switch {
		case !r.shape.Spans(p) || r.brushes[r.brushAt(p)].Single != "":
		case !s.isClearing:
			changes[p] = r.charAt(p, brush)
		case r.brushAt(p) == brush:
			changes[p] = r.charAt(p, 0)
		}
	}
	return r.put(changes), ""
}

func (r rowsText) charAt(p grid.Point, brush int) rune {
	return r.spelling(brush, p.X == 0 || p.X >= len(r.marks[p.Y])-1)
}

// moved returns the changes that bring a single piece to a cell, or turn it there. A drag carries it over bare ground only.
func (r rowsText) moved(brush int, s *stroke) map[grid.Point]rune {
	if s.phase == "drag" && r.brushAt(s.at) != 0 {
		return nil
	} else if chars := []rune(r.brushes[brush].Chars); r.brushAt(s.at) == brush {
		return map[grid.Point]rune{s.at: chars[(slices.Index(chars, r.marks[s.at.Y][s.at.X])+1)%len(chars)]}
	}
	changes := map[grid.Point]rune{}
	for i := range r.shape.Width * r.shape.Height {
		if p := r.shape.Point(i); r.brushes[r.brushAt(p)].Single == r.brushes[brush].Single {
			changes[p] = r.charAt(p, r.brushes[r.brushAt(p)].Under)
		}
	}
	changes[s.at] = r.charAt(s.at, brush)
	return changes
}

// put lengthens a short row as far as it must, with what the puzzle has there.
func (r rowsText) put(changes map[grid.Point]rune) (edits []Edit) {
	for y, row := range r.cells {
		tail, filler := "", ""
		for x, cell := range row {
			p := grid.Point{X: x, Y: y}
			switch char, isChanged := changes[p]; {
			case isChanged && cell.From < cell.To:
				edits = append(edits, Edit{cell, string(char)})
			case isChanged:
				tail, filler = tail+filler+string(char), ""
			case cell.From == cell.To:
				filler += string(r.spelling(r.brushAt(p), false))
			}
		}
		if tail != "" {
			edits = append(edits, insertion(row[len(row)-1].To, tail))
		}
	}
	return edits
}
