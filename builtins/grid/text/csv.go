package text

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"
)

// AppendCSV appends a row of a spreadsheet, in which no text is run as a formula. Numbers stay numbers.
func AppendCSV(out []byte, cells ...string) []byte {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = withoutFormulas(cell)
	}
	buffer := bytes.NewBuffer(out)
	csv.NewWriter(buffer).WriteAll([][]string{row}) // a buffer takes anything
	return buffer.Bytes()
}

// withoutFormulas puts an apostrophe wherever a formula could start. A spreadsheet that parts cells
// at semicolons or tabs does not see our quotes, so that is after each of those too, and on each line.
func withoutFormulas(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err == nil && strings.Trim(cell, "-.0123456789") == "" {
		return cell
	}
	var safe []byte
	for i := range len(cell) {
		startsCell := i == 0 || strings.IndexByte(";\t\r\n", cell[i-1]) >= 0
		if startsCell && isFormula(cell[i:]) || i == 0 && cell[0] < ' ' {
			safe = append(safe, '\'')
		}
		safe = append(safe, cell[i])
	}
	return string(safe)
}

// isFormula allows for spreadsheets that skip leading blanks and quotes, or read full-width signs as the usual ones.
func isFormula(cell string) bool {
	bare := strings.TrimLeftFunc(cell, func(r rune) bool { return r == ' ' || r == '"' || !unicode.IsPrint(r) })
	return strings.IndexAny(bare, "=+-@＝＋－＠") == 0
}
