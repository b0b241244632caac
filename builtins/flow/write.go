package flow

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid/text"
)

// Text returns the puzzle as bare rows, with spaces between the cells if a name needs more than one character.
func (p *Puzzle) Text() string {
	names, separator := p.DistinctNames(), ""
	for i, name := range names {
		if !isBare(name) {
			names[i] = quoted(name)
		}
		if utf8.RuneCountInString(names[i]) > 1 {
			separator = " "
		}
	}
	return gridText(p.Grid, names, separator)
}

// QuotedText is Text with every name in quotes.
func (p *Puzzle) QuotedText() string {
	names := p.DistinctNames()
	for i, name := range names {
		names[i] = quoted(name)
	}
	return gridText(p.Grid, names, " ")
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

func isBare(name string) bool {
	return name != "" && name != "." && name != "+" && name == text.Printable(name) && !strings.ContainsAny(name, " \"()\t,;|")
}

// quoted spells out what reading would tidy away or take for the end of the quotation.
func quoted(name string) string {
	inner := strconv.Quote(name)
	inner = strings.NewReplacer(`\\`, `\\`, `\"`, `\x22`, "…", `\u2026`).Replace(inner[1 : len(inner)-1])
	return `"` + inner + `"`
}

func gridText(g Grid, names []string, separator string) string {
	marks := append([]string{"#", "+", "."}, names...)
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
