package flow

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid/text"
)

// Text returns the puzzle as bare rows, with spaces between the cells if a name needs more than
// one character, and with the names in quotes if they could be read as anything else.
func (p *Puzzle) Text() string {
	if p.NoFill || !p.Shape().FitsRows() {
		return ""
	}
	names, separator := p.DistinctNames(), ""
	if slices.ContainsFunc(names, func(name string) bool { return utf8.RuneCountInString(name) > 1 }) {
		separator = " "
	}
	rows := gridText(p.Grid, names, separator)
	first, _, _ := strings.Cut(rows, "\n")
	needsQuotes := func(name string) bool {
		if text.IsEmptyMark(name) { // which loses to dots that cannot be a colour
			return name == "." || separator != "" || strings.Count(rows, ".") < 3
		}
		return !isBare(name)
	}
	couldBeSize := text.IsSize(first) && (separator != "" || p.Height == 1)
	couldBePacked := separator != "" && (p.Width == 1 || !slices.Contains(p.Cells, Empty))
	couldBeHoles := len(p.Shape().Features().Holes) == 2 || text.PossibleHole(names) != ""
	if !couldBeSize && !couldBePacked && !couldBeHoles && !slices.ContainsFunc(names, needsQuotes) {
		return rows
	}
	for i, name := range names {
		names[i] = text.Quote(name)
	}
	return gridText(p.Grid, names, " ")
}

func isBare(name string) bool {
	if len(name) == 1 && name[0] > ' ' && name[0] <= '~' {
		return !strings.Contains(`+#"(),;|[{`, name)
	}
	isSafe := func(r rune) bool {
		isEmblem := unicode.Is(unicode.So, r) && r > '╿' // past the characters that rule a table
		return unicode.IsLetter(r) || unicode.IsDigit(r) || isEmblem || r == '-' || r == '_'
	}
	return name != "" && strings.TrimFunc(name, isSafe) == ""
}

// DistinctNames tells apart colours that print alike, by adding a number.
func (p *Puzzle) DistinctNames() []string {
	names, taken := slices.Clone(p.Names), map[string]bool{}
	for i, name := range names {
		for n := i + 1; taken[names[i]]; n++ {
			names[i] = fmt.Sprintf("%s/%d", name, n)
		}
		taken[names[i]] = true
	}
	return names
}

func gridText(g Grid, names []string, separator string) string {
	marks := append([]string{board.HoleMark, board.BridgeMark, "."}, names...)
	widest := 0
	for _, mark := range marks {
		widest = max(widest, utf8.RuneCountInString(mark))
	}
	const widestAligned = 16
	var rows strings.Builder
	for row := range slices.Chunk(g.Cells, g.Width) {
		for x, cell := range row {
			if x > 0 {
				rows.WriteString(separator)
			}
			mark := marks[cell-Hole]
			for range min(widest, widestAligned) - utf8.RuneCountInString(mark) {
				rows.WriteByte(' ')
			}
			rows.WriteString(mark)
		}
		rows.WriteByte('\n')
	}
	return rows.String()
}
