package text

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const delimiters = "\t;,|"

// literal starts a cell that was quoted, and so is a name whatever it spells.
const literal = "\x00"

// Name returns what a cell spells, and whether it was in quotes.
func Name(cell string) (name string, isQuoted bool) { return strings.CutPrefix(cell, literal) }

// Quote writes a name as a cell that reads back as that name.
func Quote(name string) string {
	quoted := strconv.Quote(name)
	return `"` + strings.NewReplacer(`\\`, `\\`, `\"`, `\x22`, "…", `\u2026`, "?", `\x3f`, "<", `\x3c`).Replace(quoted[1:len(quoted)-1]) + `"`
}

// delimiterOf returns the delimiter that most rows have, or 0. Tabs count unless they only make a margin, since those that end a row get lost.
func delimiterOf(rows []string) rune {
	for _, delimiter := range delimiters {
		mark, having, isMargin := string(delimiter), 0, true
		indent := func(row string) int { return len(row) - len(strings.TrimLeft(row, mark)) }
		for _, row := range rows {
			if row = withoutQuoted(row); strings.Contains(row, mark) {
				having++
				inner := strings.Trim(row, " "+mark)
				isMargin = isMargin && indent(row) == indent(rows[0]) && len(inner) > 1 && !strings.Contains(inner, mark)
			}
		}
		if delimiter == '\t' && !isMargin || delimiter != '\t' && 2*having > len(rows) {
			return delimiter
		}
	}
	return 0
}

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
	reader := csv.NewReader(strings.NewReader(row))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, delimiter != '\t'
	cells, _ := reader.Read() // with lazy quotes, only an empty row fails
	for i, cell := range cells {
		cells[i] = withoutZeroFraction(strings.TrimSpace(cell))
	}
	return cells
}

// withoutZeroFraction spells 1.0, 1. and 1E+00 as 1, since programs that keep numbers as floats write them so.
func withoutZeroFraction(cell string) string {
	if len(cell) > 1 && strings.ContainsAny(cell[1:], ".+") {
		if n, err := strconv.ParseFloat(cell, 64); err == nil && n == float64(int32(n)) {
			return strconv.Itoa(int(n))
		}
	}
	return cell
}

func splitSpaced(row string) (cells []string) {
	for row = strings.TrimSpace(row); row != ""; row = strings.TrimSpace(row) {
		end := strings.IndexFunc(row, unicode.IsSpace)
		if end < 0 {
			end = len(row)
		}
		cell := withoutZeroFraction(row[:end])
		if quoted, err := strconv.QuotedPrefix(row); err == nil && row[0] == '"' && (quoted == row || row[len(quoted)] == ' ') {
			name, _ := strconv.Unquote(quoted)
			cell, end = literal+name, len(quoted)
		}
		cells, row = append(cells, cell), row[end:]
	}
	return cells
}

// splitPacked makes a cell of each character, with its accents.
func splitPacked(row string) (cells []string) {
	start := 0
	for i, r := range row {
		if i > 0 && !unicode.IsMark(r) {
			cells, start = append(cells, strings.TrimSpace(row[start:i])), i
		}
	}
	if row == "" {
		return nil
	}
	return append(cells, strings.TrimSpace(row[start:]))
}

// Unframed returns the block without the rules and the outer bars of a Markdown or ruled table.
func (b Block) Unframed() Block {
	bars := strings.NewReplacer("│", "|", "┃", "|", "║", "|")
	if b.Cells != nil || !slices.ContainsFunc(b.Rows, func(l Line) bool { return strings.ContainsAny(l.Text, "|│┃║") }) {
		return b
	}
	var rows []Line
	isFramed, hasBlankHeading := true, false
	hasDashCells := slices.ContainsFunc(b.Rows, func(l Line) bool { return strings.Contains(l.Text, "-") && !isRuling(l.Text) })
	for y, l := range b.Rows {
		row := strings.TrimSpace(bars.Replace(l.Text))
		underlinesHeading := y == 1 && strings.Contains(row, "-") && !hasDashCells
		isRule := strings.Contains(row, "--") || strings.HasPrefix(row, "+-+") || strings.ContainsAny(row, "─━═=:") || underlinesHeading
		// A rule with gaps in it draws walls, and one between bars may be a row of dashes.
		couldBeCells := strings.Contains(row, "+  ") || hasDashCells && strings.Count(row, "|") == 2
		if isRule && isRuling(row) && !couldBeCells {
			hasBlankHeading = hasBlankHeading || y == 1 && strings.Trim(b.Rows[0].Text, "| ") == ""
			continue
		}
		isFramed = isFramed && len(row) > 2 && row[0] == '|' && row[len(row)-1] == '|'
		rows = append(rows, Line{l.Number, row})
	}
	if rows == nil || !isFramed && len(rows) == len(b.Rows) {
		return b
	}
	for y := 0; isFramed && y < len(rows); y++ {
		rows[y].Text = rows[y].Text[1 : len(rows[y].Text)-1]
	}
	b.Rows, b.IsExact = rows, isFramed && !hasBlankHeading // Markdown wants a heading, so it may be no row
	return b
}

func isRuling(row string) bool {
	return strings.TrimFunc(row, func(r rune) bool { return strings.ContainsRune("+-=|: ", r) || '─' <= r && r <= '╬' }) == ""
}
