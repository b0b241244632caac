package puzzlefile

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
		if 2*(between+around) > len(rows) && (between > 0 || !strings.Contains(strings.Join(rows, ""), " ") && hasBlankCells(rows, delimiter)) {
			return delimiter
		}
	}
	return 0
}

// hasBlankCells reports whether rows have equally many delimiters, in different places: no mere margin.
func hasBlankCells(rows []string, delimiter rune) bool {
	mark := string(delimiter)
	return !slices.ContainsFunc(rows, func(row string) bool { return strings.Count(row, mark) != strings.Count(rows[0], mark) }) &&
		isIndentedUnevenly(rows, mark)
}

func isIndentedUnevenly(rows []string, mark string) bool {
	indent := func(row string) int { return len(row) - len(strings.TrimLeft(row, mark)) }
	return slices.ContainsFunc(rows, func(row string) bool { return indent(row) != indent(rows[0]) })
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
