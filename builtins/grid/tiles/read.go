package tiles

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// Lines parts a text into lines, without the white space around them that cannot be cells.
// Unlike text.Lines, it takes no > for a mail's quotation, since a legend may have it.
func (l *Legend) Lines(source string) (lines []text.Line) {
	source = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "", "\u00a0", " ").Replace(source)
	isMargin := func(char rune) bool { return unicode.IsSpace(char) && !l.has(char) }
	for row := range strings.SplitSeq(source, "\n") {
		if row = strings.TrimRightFunc(row, isMargin); !l.has(' ') {
			row = strings.TrimLeftFunc(row, isMargin)
		}
		lines = append(lines, text.Line{Number: len(lines) + 1, Text: row})
	}
	return lines
}

// Read returns the levels of a text. Blank lines, titles and comments part them.
func (l *Legend) Read(source string, puzzleOf func(*Level) grid.Puzzle) (found []grid.Entry) {
	const mostCells = 64 << 20
	lines, title, cells := l.Lines(source), "", 0
	isRow := make([]bool, len(lines)+1)
	for i := range lines {
		isRow[i] = l.isRow(lines, i)
	}
	for i := 0; i < len(lines); i++ {
		note := strings.TrimSpace(strings.TrimLeft(lines[i].Text, ";#/ \t"))
		named, isNamed := strings.CutPrefix(note, "Title:")
		switch followsRows := i > 0 && isRow[i-1]; {
		case isRow[i]:
			rows := lines[i : i+slices.Index(isRow[i:], false)]
			level, err := l.Parse(withoutIndent(rows))
			entry := grid.Entry{Line: i + 1, Name: title, Err: err}
			if err == nil {
				entry.Puzzle, cells = puzzleOf(level), cells+len(level.Cells)
			}
			if cells > mostCells {
				err = text.Faultf(rows[0], "the file's levels have more than the limit of %d cells in all", mostCells)
				return append(found, grid.Entry{Line: i + 1, Err: err})
			}
			found, title = append(found, entry), ""
			i += len(rows) - 1
		case isNamed && followsRows && !isRow[i+1]:
			found[len(found)-1].Name = strings.TrimSpace(named)
		case isNamed || strings.ContainsFunc(note, isAlphanumeric) && !strings.Contains(note, ": "): // not a ruler, nor such as "Author: …"
			title = strings.TrimSpace(named)
		}
	}
	return found
}

func isAlphanumeric(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }

// withoutIndent drops the tabs that all the rows start with.
func withoutIndent(rows []text.Line) []text.Line {
	for !slices.ContainsFunc(rows, func(row text.Line) bool { return !strings.HasPrefix(row.Text, "\t") }) {
		for i := range rows {
			rows[i].Text = rows[i].Text[1:]
		}
	}
	return rows
}

// A makeup counts a line's characters, leaving out white space.
type makeup struct {
	known, foreign int
	isVaried       bool // the foreign ones are not all alike
	hasWord        bool // three letters in a row, and not all the legend's
}

func (l *Legend) makeupOf(line string) (m makeup) {
	isForeign, last := func(char rune) bool { return !l.has(char) }, rune(0)
	for _, char := range strings.Join(strings.Fields(line), "") {
		if l.has(char) {
			m.known++
		} else {
			m.foreign, m.isVaried, last = m.foreign+1, m.isVaried || m.foreign > 0 && char != last, char
		}
	}
	for word := range strings.FieldsFuncSeq(line, func(char rune) bool { return !unicode.IsLetter(char) }) {
		m.hasWord = m.hasWord || utf8.RuneCountInString(word) >= 3 && strings.ContainsFunc(word, isForeign)
	}
	return m
}

// isRow reports whether a line is a row, or is meant as one: a slip must be reported, not taken for a title.
func (l *Legend) isRow(lines []text.Line, i int) bool {
	line, bare := lines[i].Text, strings.TrimSpace(lines[i].Text)
	if line == "" || strings.HasPrefix(bare, ";") && !l.has(';') {
		return false
	}
	beforeComment, _, _ := strings.Cut(line, ";")
	m, start := l.makeupOf(line), l.makeupOf(beforeComment)
	isMostlyKnown := m.known > m.foreign
	if isMostlyKnown && !m.hasWord || start.known > 0 && start.foreign == 0 {
		return true
	}
	beside, shortest := 0, len(line)+1 // of the sound rows above and below
	for _, other := range slices.Concat(lines[max(i-1, 0):i], lines[i+1:min(i+2, len(lines))]) {
		if o := l.makeupOf(other.Text); o.known == 0 || o.foreign > 0 {
			continue
		}
		beside, shortest = beside+1, min(shortest, len(other.Text))
		row := strings.TrimSpace(other.Text)
		hasSameEnds := bare != "" && bare[0] == row[0] && bare[len(bare)-1] == row[len(row)-1]
		isAsLong := bare != "" && utf8.RuneCountInString(line) == utf8.RuneCountInString(other.Text)
		head := l.makeupOf(line[:min(len(line), len(other.Text))])
		isRowAndNote := head.known > 2 && head.foreign == 0 && len(line) > len(other.Text)
		if hasSameEnds || isRowAndNote || isAsLong && (isMostlyKnown || !m.isVaried) {
			return true
		}
	}
	return bare == "" && beside == 2 && len(line) >= shortest // a row of open ground
}
