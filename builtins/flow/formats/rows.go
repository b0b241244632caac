// Package formats reads Flow grids from text: any rows of cells, the game's level packs, contest files, and
// addresses at puzz.link, which it also writes.
package formats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// Flow takes any rows as a grid, and claims Flow's own formats.
var Flow = grid.Format{Read: readRows, Claim: claim}

func claim(lines []text.Line, options text.Options) (grid.Puzzle, int, *text.Fault) {
	if p, taken := claimPlain(lines); taken > 0 && options == (text.Options{}) {
		return p, taken, nil
	}
	for _, format := range [...]func([]text.Line) (*flow.Puzzle, int, error){claimLevel, claimContest, claimAddress} {
		if p, taken, err := format(lines); err != nil {
			return nil, taken, faultIn(lines[0], err)
		} else if taken > 0 {
			return p, taken, nil
		}
	}
	return nil, 0, nil
}

// readRows tries each way to cut a block into cells. Exactly one must give every colour two endpoints, and have the size that is given.
func readRows(b text.Block) (grid.Puzzle, *text.Fault) {
	const mostBytes = 32 * flow.MaxCells
	if bytes := len(strings.Join(b.Texts(), "")); bytes > mostBytes || len(b.Rows[0].Text) > 8*flow.MaxCells {
		return nil, text.Faultf(b.Rows[0], "the grid is too large: the limit is %d cells", flow.MaxCells)
	}
	var found, malformed *flow.Puzzle
	var reading text.Table
	var flaw, mismatch *text.Fault
	for _, t := range b.Tables(flow.MaxCells) {
		p, fault := fromTable(t, b.Hole)
		switch {
		case fault != nil:
			if flaw == nil || fault.IsDoubt || malformed == nil && p != nil && t.Doubt == "" {
				malformed, flaw = p, fault
			}
		case b.Disagreement(p.Width, p.Height, len(p.Names)) != nil:
			mismatch = cmp.Or(mismatch, b.Disagreement(p.Width, p.Height, len(p.Names)))
		case found != nil && b.HasGaps:
		case found != nil:
			return nil, text.Doubtf(b.Rows[0], "this is a %dx%d grid %s, or a %dx%d grid %s; write its size above it, as %[4]dx%[5]d, or mark empty cells with .",
				found.Width, found.Height, reading.Layout, p.Width, p.Height, t.Layout)
		default:
			found, reading = p, t
		}
	}
	switch {
	case found == nil && mismatch != nil:
		return nil, mismatch
	case found == nil && malformed != nil:
		return malformed, flaw
	case found == nil:
		return nil, flaw
	case reading.Doubt != "":
		return nil, text.Doubtf(b.Rows[0], "%s", reading.Doubt)
	case b.Sizes != nil || b.Empty != "":
	case strings.ContainsFunc(listedColor(reading), unicode.IsLetter) && found.Height%2 == 0:
		return nil, text.Doubtf(b.Rows[0], "if these lines are a grid, write its size above it; if each is a row, a column and a colour: %s", text.PairsAdvice)
	case reading.Empty == "" && !b.IsExact && dividingRow(found.Grid) >= 0:
		return nil, text.Doubtf(reading.Rows[dividingRow(found.Grid)], "this blank row could be empty cells, or could part two puzzles; write the size above each grid, or mark empty cells with .")
	}
	return found, nil
}

// fromTable returns a puzzle with its fault if that lies only in its colours.
func fromTable(t text.Table, hole string) (*flow.Puzzle, *text.Fault) {
	lengths, counts, hasQuotes := make([]int, len(t.Cells)), map[string]int{}, false
	for y, row := range t.Cells {
		lengths[y] = len(row)
	}
	if message, y := text.Ragged(lengths); message != "" {
		return nil, text.Faultf(t.Rows[y], "%s", message)
	}
	g, err := flow.NewGrid(lengths[0], len(lengths))
	if err != nil {
		return nil, faultIn(t.Rows[0], err)
	}
	p, meanings := &flow.Puzzle{Grid: g}, map[string]flow.Cell{board.BridgeMark: flow.Bridge}
	if hole != "none" {
		meanings[cmp.Or(hole, board.HoleMark)] = flow.Hole
	}
	meanings[t.Empty] = flow.Empty
	for i, cell := range slices.Concat(t.Cells...) {
		if _, known := meanings[cell]; !known && cell == "" {
			return nil, text.Faultf(t.Rows[i/g.Width], "%v is blank, but the other empty cells are marked %s", g.Shape().Point(i), text.Printable(t.Empty))
		} else if !known {
			name, isQuoted := text.Name(cell)
			p.Names, hasQuotes = append(p.Names, name), hasQuotes || isQuoted
			meanings[cell] = flow.Cell(len(p.Names))
		}
		if g.Cells[i] = meanings[cell]; g.Cells[i] > flow.Empty || g.Cells[i] == flow.Hole {
			counts[cell]++
		}
	}
	if slices.Contains(g.Cells, flow.Hole) {
		p.Grid, _ = g.Shaped(grid.Features{}) // holes always fit
	}
	if message, y := p.Fault(func(color flow.Cell) string { return text.Printable(p.Name(color)) }); message != "" {
		return p, text.Faultf(t.Rows[y], "%s", explained(message, t, p, counts))
	} else if len(p.Names) == 0 {
		return nil, text.Faultf(t.Rows[0], "the grid has no colours")
	}
	mark := possibleHole(t, p)
	if counts[board.HoleMark] == 2 {
		mark = board.HoleMark
	}
	if mark != "" && hole == "" && !hasQuotes {
		return nil, text.Doubtf(t.Rows[0], "the cells marked %s may or may not be holes; say which with --hole '%[1]s' or --hole none", mark)
	}
	return p, nil
}

// possibleHole returns a mark that is not taken for holes, but could be meant so.
func possibleHole(t text.Table, p *flow.Puzzle) string {
	mark := text.PossibleHole(p.Names)
	if mark == "." && t.Empty != "" { // there may be more holes than empty cells
		return text.Printable(t.Empty)
	}
	return mark
}

// explained adds what a table whose colours are not in pairs looks like.
func explained(message string, t text.Table, p *flow.Puzzle, counts map[string]int) string {
	delete(counts, board.HoleMark)
	common := slices.DeleteFunc(slices.Sorted(maps.Keys(counts)), func(cell string) bool { return counts[cell] <= 2 })
	switch isFull, hole := !slices.Contains(p.Cells, flow.Empty), possibleHole(t, p); {
	case listedColor(t) != "":
		return message + "; if each line is a row, a column and a colour: " + text.PairsAdvice
	case text.IsSeries(t.Cells[0]) && p.Width > 2:
		return fmt.Sprintf("%s; if line %d labels the columns, delete it", message, t.Rows[0].Number)
	case isFull && len(common) > 1:
		return "this grid looks already solved, since its colours fill it; give only the two endpoints of each"
	case isFull && len(common) == 1:
		return fmt.Sprintf("%s; if %[2]s marks an empty cell, say --empty %[2]s, unless the grid is already solved", message, text.Printable(common[0]))
	case hole != "" && counts[hole] != 2:
		return fmt.Sprintf("%s; if %[2]s marks a hole, say --hole '%[2]s'", message, hole)
	}
	return message
}

func isNumber(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789") == "" }

// listedColor returns one of the colours of a table that could be a list of endpoints: two numbers and a colour to a line.
func listedColor(t text.Table) string {
	rows := t.Cells[len(t.Cells)%2:] // an odd line may be a heading
	if len(rows) < 2 || len(rows[0]) != 3 || !strings.ContainsAny(t.Rows[0].Text, ",;| \t") {
		return ""
	}
	for _, column := range []int{2, 0} {
		counts, isList := map[string]int{}, true
		for _, row := range rows {
			counts[row[column]]++
			isList = isList && isNumber(row[1]) && isNumber(row[2-column]) && counts[row[column]] <= 2
		}
		if isList && 2*len(counts) == len(rows) {
			return rows[0][column]
		}
	}
	return ""
}

// dividingRow returns an inner row that is empty and that no colour need cross, or -1. Colours must be numbered in reading order.
func dividingRow(g flow.Grid) int {
	endpoints, colors := 0, flow.Empty
	for y := range g.Height {
		row := g.Cells[y*g.Width:][:g.Width]
		if slices.Max(row) == flow.Empty && slices.Min(row) == flow.Empty && endpoints == 2*int(colors) {
			return y
		}
		for _, cell := range row {
			if cell > flow.Empty {
				endpoints, colors = endpoints+1, max(colors, cell)
			}
		}
	}
	return -1
}
