package puzzlefile

import (
	"slices"
	"strings"

	"gridlisp/builtins/flow"
)

// A table is rows cut into cells. A blank cell is "".
type table [][]string

// literal starts a cell that was quoted, and so is a colour whatever it spells.
const literal = "\x00"

const delimiters = "\t;,|"

// readGrid tries the likely ways of cutting rows into cells. A way that finds
// empty cells is better than one that finds none.
func readGrid(rows []line, empty string, h header) reading {
	const mostBytes = 32 * flow.MaxCells
	size := 0
	for _, row := range rows {
		size += len(row.text)
	}
	if size > mostBytes || len(rows[0].text) > 8*flow.MaxCells {
		return failure(rows[0].number, "the grid is too large: the limit is %d cells", flow.MaxCells)
	}
	var best reading
	for i, t := range tablesOf(textsOf(rows)) {
		if r, ok := t.readLabelled(rows, empty); ok && h.numbers == nil {
			return r
		}
		r := h.check(t.read(rows, empty))
		if r.Err == nil && r.hasEmpty {
			return r
		}
		if i == 0 || best.Err != nil && (r.Err == nil || r.unfinished && r.hasEmpty && !best.hasEmpty) {
			best = r
		}
	}
	return best
}

// tablesOf returns the ways to cut rows into cells, the likeliest first.
func tablesOf(rows []string) []table {
	if delimiter := delimiterOf(rows); delimiter != 0 {
		t := cut(rows, func(row string) []string { return splitDelimited(row, delimiter) })
		if bare := t.withoutPadding(); bare.has(isVisibleEmpty) && !bare.has(isBlank) {
			return []table{bare}
		}
		return []table{t.padded()}
	}
	spaced := cut(rows, splitSpaced)
	several := 0
	for _, row := range spaced {
		if len(row) > 1 {
			several++
		}
	}
	tables := []table{cut(rows, func(row string) []string { return splitPacked(strings.TrimSpace(row)) })}
	if 2*several > len(rows) || spaced.has(isLiteral) {
		tables = []table{spaced}
	}
	if whole := strings.Join(rows, ""); strings.Contains(whole, " ") && !strings.ContainsAny(whole, "._-*\"") {
		// Where zeros could be the empty cells, spaces are so only if they fill out a rectangle.
		if t := cut(rows, splitPacked); !tables[0].has(isVisibleEmpty) || t.isRectangle() {
			tables = append(tables, t.squared())
			if t.isRectangle() && strings.Count(whole, "0") <= 2 && isIndentedUnevenly(rows, " ") && !tables[0].has(isLongNumber) {
				slices.Reverse(tables)
			}
		}
	}
	return tables
}

func cut(rows []string, split func(string) []string) table {
	t := make(table, len(rows))
	for y, row := range rows {
		t[y] = split(row)
	}
	return t
}

func isLiteral(cell string) bool { return strings.HasPrefix(cell, literal) }

func isLongNumber(cell string) bool { return len(cell) > 1 && isDigits(cell) }

func isBlank(cell string) bool { return cell == "" }

func (t table) has(test func(string) bool) bool {
	return slices.ContainsFunc(t, func(row []string) bool { return slices.ContainsFunc(row, test) })
}

func (t table) lengths() []int {
	lengths := make([]int, len(t))
	for y, row := range t {
		lengths[y] = len(row)
	}
	return lengths
}

func (t table) isRectangle() bool {
	return !slices.ContainsFunc(t, func(row []string) bool { return len(row) != len(t[0]) })
}

// trimmed returns the table without the blank cells that end its rows.
func (t table) trimmed() table {
	t = slices.Clone(t)
	for y, row := range t {
		for len(row) > 0 && isBlank(row[len(row)-1]) {
			row = row[:len(row)-1]
		}
		t[y] = row
	}
	return t
}

// withoutPadding also drops the blank columns that a spreadsheet leaves on the left.
func (t table) withoutPadding() table {
	t = t.trimmed()
	for !slices.ContainsFunc(t, func(row []string) bool { return len(row) == 0 || !isBlank(row[0]) }) {
		for y := range t {
			t[y] = t[y][1:]
		}
	}
	return t
}

// padded makes up short rows with blank cells, if the table has such cells and would not grow too large.
func (t table) padded() table {
	isTitle := func(row []string) bool { return len(row) == 1 && len(row[0]) > 2 }
	if !t.has(isBlank) || t.has(isPunctuation) || slices.ContainsFunc(t, isTitle) {
		return t
	}
	return t.filledTo(slices.Max(t.lengths()))
}

// squared evens out rows of characters, whose trailing spaces count only if they make the rows equal.
func (t table) squared() table {
	if !t.isRectangle() {
		t = t.trimmed()
	}
	if !t.has(isBlank) {
		return t
	}
	return t.filledTo(slices.Max(t.lengths()))
}

func (t table) filledTo(width int) table {
	if width*len(t) <= flow.MaxCells {
		for y, row := range t {
			t[y] = append(row, make([]string, width-len(row))...)
		}
	}
	return t
}
