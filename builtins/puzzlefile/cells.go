package puzzlefile

import (
	"fmt"
	"slices"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

const bridgeMark = "+"

// emptyMarks are the visible marks of an empty cell, the likeliest first.
var emptyMarks = [...]string{".", "_", "-", "*", "·", "–", "—", "•", "．", "□", "⬜", "..", "0", "00", "0.0"}

func isVisibleEmpty(cell string) bool { return slices.Contains(emptyMarks[:], cell) }

func isPunctuation(cell string) bool { return isVisibleEmpty(cell) && cell[0] != '0' }

// counts returns how often each cell appears, bridges aside.
func (t table) counts() map[string]int {
	counts := map[string]int{}
	for _, row := range t {
		for _, cell := range row {
			counts[cell]++
		}
	}
	delete(counts, bridgeMark)
	return counts
}

// emptyMark chooses the mark of an empty cell: one that cannot be a colour,
// because it does not appear twice, or else the likeliest that appears.
func emptyMark(counts map[string]int) string {
	best, most := "", counts[""]
	for _, mark := range emptyMarks {
		if n := counts[mark]; n > 2 && n > most {
			best, most = mark, n
		}
	}
	if most > 0 {
		return best
	}
	for _, count := range [...]int{1, 2} {
		for _, mark := range emptyMarks {
			// A lone zero among dots is a colour that lacks its partner.
			if counts[mark] == count && (count == 2 || isPunctuation(mark) || !hasPunctuation(counts)) {
				return mark
			}
		}
	}
	return emptyMarks[0]
}

func hasPunctuation(counts map[string]int) bool {
	return slices.ContainsFunc(emptyMarks[:], func(mark string) bool { return counts[mark] > 0 && isPunctuation(mark) })
}

// read makes a grid of a table that came from the given lines.
func (t table) read(rows []line, empty string) reading {
	if message, y := text.Ragged(t.lengths()); message != "" {
		return failure(rows[y].number, "%s", message)
	}
	cells, err := flow.NewGrid(len(t[0]), len(t))
	if err != nil {
		return failure(rows[0].number, "%s", err)
	}
	counts := t.counts()
	if empty == "" {
		empty = emptyMark(counts)
	}
	empty = strings.TrimSpace(empty)
	grid := &flow.Puzzle{Grid: cells}
	meanings := map[string]flow.Cell{bridgeMark: flow.Bridge, empty: flow.Empty}
	for y, row := range t {
		for x, cell := range row {
			meaning, known := meanings[cell]
			if !known && isBlank(cell) {
				return failure(rows[y].number, "%v is blank, but the other empty cells are marked %s", flow.Point{X: x, Y: y}, empty)
			}
			if !known {
				grid.Names = append(grid.Names, strings.TrimPrefix(cell, literal))
				meaning = flow.Cell(len(grid.Names))
				meanings[cell] = meaning
			}
			grid.Set(flow.Point{X: x, Y: y}, meaning)
		}
	}
	r := reading{Entry: Entry{Line: rows[0].number}, Grid: grid, last: rows[len(rows)-1].number, hasEmpty: counts[empty] > 0, blankIsEmpty: empty == ""}
	if message, y := cells.Fault(func(color flow.Cell) string { return text.Printable(grid.Name(color)) }); message != "" {
		delete(counts, empty)
		commonest := commonestOf(counts)
		if !r.hasEmpty && counts[commonest] > 2 {
			message += fmt.Sprintf("; if %[1]s marks an empty cell, say --empty %[1]s", text.Printable(commonest))
		}
		r.Err, r.unfinished = &Error{rows[y].number, message}, counts[commonest] <= 2
	} else if len(grid.Names) == 0 {
		r.Err, r.unfinished = &Error{rows[0].number, "the grid has no colours"}, true
	}
	return r
}

func commonestOf(counts map[string]int) (commonest string) {
	for cell, count := range counts {
		if most := counts[commonest]; count > most || count == most && cell < commonest {
			commonest = cell
		}
	}
	return commonest
}
