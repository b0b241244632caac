package puzzlefile

import (
	"slices"
	"strconv"
	"strings"
)

// readLabelled reads a table without the column labels above it and the row numbers on its left,
// as spreadsheets and data frames write them, if it has such labels and is a grid without them.
func (t table) readLabelled(rows []line, empty string) (r reading, ok bool) {
	const fewest = 3
	if len(t) <= fewest || len(t[0]) < fewest || slices.ContainsFunc(t, func(row []string) bool { return len(row) == 0 }) {
		return r, false
	}
	labels, body := t[0], slices.Clone(t[1:])
	numbers := make([]string, len(body))
	for y, row := range body {
		numbers[y] = row[0]
	}
	isNumbered := isSeries(numbers) && (isBlank(labels[0]) || len(labels) == len(body[0])-1)
	if isNumbered {
		labels = labels[max(len(labels)-len(body[0])+1, 0):]
		for y := range body {
			body[y] = body[y][1:]
		}
	}
	if !isSeries(labels) || len(labels) != len(body[0]) {
		return r, false
	}
	r = body.read(rows[1:], empty)
	r.sized = true
	switch isWhole := t.read(rows, empty).Err == nil; {
	case !isNumbered && isWhole:
		return r, false
	case isWhole || !isNumbered:
		r.Doubt = "the line above the grid was read as labels for its columns; delete the labels, or mend the line if it is a row"
	}
	return r, r.Err == nil || isNumbered
}

// isSeries reports whether cells count up from the start, as 0 1 2, A B C and V1 V2 V3 do.
func isSeries(cells []string) bool {
	if len(cells) < 2 || cells[0] == "" {
		return false
	}
	stem := cells[0][:len(cells[0])-1]
	start := cells[0][len(stem)]
	for i, cell := range cells {
		isNumber := (start == '0' || start == '1') && cell == stem+strconv.Itoa(int(start-'0')+i)
		if isLetter := strings.EqualFold(cells[0], "a") && cell == string(rune(start)+rune(i)); !isNumber && !isLetter {
			return false
		}
	}
	return true
}
