package text

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode"
)

// AppendCSV appends a row of a spreadsheet. A cell that would be run as a formula gets an apostrophe
// before it, which makes it text. Numbers stay numbers.
func AppendCSV(out []byte, cells ...string) []byte {
	row := make([]string, len(cells))
	for i, cell := range cells {
		if row[i] = cell; isFormula(cell) {
			row[i] = "'" + cell
		}
	}
	buffer := bytes.NewBuffer(out)
	csv.NewWriter(buffer).WriteAll([][]string{row}) // a buffer takes anything
	return buffer.Bytes()
}

// isFormula allows for spreadsheets that skip leading blanks, or read full-width signs as the usual ones.
func isFormula(cell string) bool {
	if _, err := strconv.ParseFloat(cell, 64); err == nil && strings.Trim(cell, "-.0123456789") == "" {
		return false
	}
	bare := strings.TrimLeftFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) })
	return strings.IndexAny(bare, "=+-@＝＋－＠") == 0 || strings.IndexAny(cell, "\t\r\n") == 0
}
