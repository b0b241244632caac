package puzzlefile

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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
	texts, size := make([]string, len(rows)), 0
	for i, row := range rows {
		texts[i] = row.text
		size += len(row.text)
	}
	if size > mostBytes {
		return failure(rows[0].number, "the grid is too large: the limit is %d cells", flow.MaxCells)
	}
	var best reading
	for i, t := range tablesOf(texts) {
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
		if spaced.has(isVisibleEmpty) {
			return tables
		}
	}
	if whole := strings.Join(rows, ""); strings.Contains(whole, " ") && !strings.ContainsAny(whole, "._-*\"") {
		// Spaces that only surround rows with zeros are no cells.
		if tables[0].has(isBlank) || !tables[0].has(isVisibleEmpty) {
			tables = append(tables, cut(rows, splitPacked).squared())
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

// delimiterOf returns the delimiter that most rows have between their cells, or 0.
func delimiterOf(rows []string) rune {
	for _, delimiter := range delimiters {
		between, around := 0, 0
		for _, row := range rows {
			if row = withoutQuoted(row); strings.ContainsRune(strings.TrimSpace(row), delimiter) {
				between++
			} else if strings.ContainsRune(row, delimiter) && !isPackedOrSpaced(row) {
				around++
			}
		}
		if between > 0 && 2*(between+around) > len(rows) {
			return delimiter
		}
	}
	return 0
}

// isPackedOrSpaced reports whether a row has several cells though it has no delimiter between them.
func isPackedOrSpaced(row string) bool {
	row = strings.TrimSpace(row)
	return len(row) > 1 && strings.ContainsAny(row, ". ")
}

// withoutQuoted shortens each quoted part of a row to a single mark.
func withoutQuoted(row string) string {
	if !strings.Contains(row, `"`) {
		return row
	}
	parts := strings.Split(row, `"`)
	for i := 1; i < len(parts)-1; i += 2 {
		parts[i] = "'"
	}
	return strings.Join(parts, "")
}

func splitDelimited(row string, delimiter rune) []string {
	cells := strings.Split(row, string(delimiter))
	if strings.Contains(row, `"`) {
		reader := csv.NewReader(strings.NewReader(row))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, delimiter != '\t'
		if record, err := reader.Read(); err == nil {
			cells = record
		}
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

func splitSpaced(row string) (cells []string) {
	for row = strings.TrimSpace(row); row != ""; row = strings.TrimSpace(row) {
		end := strings.IndexFunc(row, unicode.IsSpace)
		if end < 0 {
			end = len(row)
		}
		cell := row[:end]
		if row[0] == '"' {
			if quoted, err := strconv.QuotedPrefix(row); err == nil && (len(quoted) == len(row) || row[len(quoted)] == ' ') {
				name, _ := strconv.Unquote(quoted)
				cell, end = literal+name, len(quoted)
			}
		}
		cells, row = append(cells, cell), row[end:]
	}
	return cells
}

// splitPacked makes a cell of each character, with its accents.
func splitPacked(row string) []string {
	cells := make([]string, 0, len(row))
	for start := 0; start < len(row); {
		_, size := utf8.DecodeRuneInString(row[start:])
		end := start + size
		for end < len(row) && row[end] >= utf8.RuneSelf {
			next, size := utf8.DecodeRuneInString(row[end:])
			if !unicode.IsMark(next) {
				break
			}
			end += size
		}
		cells, start = append(cells, strings.TrimSpace(row[start:end])), end
	}
	return cells
}

func isLiteral(cell string) bool { return strings.HasPrefix(cell, literal) }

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
	if !t.has(isBlank) || t.has(isPunctuation) {
		return t
	}
	return t.filledTo(slices.Max(t.lengths()))
}

// squared evens out rows of characters, whose trailing spaces count only if they make the rows equal.
func (t table) squared() table {
	if lengths := t.lengths(); slices.Min(lengths) != slices.Max(lengths) {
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
