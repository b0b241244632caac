package puzzlefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
)

// Text returns a well-formed puzzle as bare rows, in the plainest layout that Parse reads back the same.
func Text(p Puzzle) string {
	if p.Map != nil {
		return mapText(p.Map)
	}
	g := Grid{p.Grid.Grid, distinct(p.Grid.Names)}
	names, separator := slices.Clone(g.Names), ""
	for i, name := range names {
		if !isBare(name) {
			names[i] = quoted(name)
		}
		if utf8.RuneCountInString(names[i]) > 1 {
			separator = " "
		}
	}
	if text := gridText(g.Grid, names, separator); readsAs(text, g) {
		return text
	}
	for i, name := range g.Names {
		names[i] = quoted(name)
	}
	return gridText(g.Grid, names, " ")
}

// distinct tells apart colours that print alike, by adding a number.
func distinct(names []string) []string {
	names, taken := slices.Clone(names), map[string]bool{}
	for i, name := range names {
		for n := i + 1; taken[names[i]]; n++ {
			names[i] = fmt.Sprintf("%s/%d", name, n)
		}
		taken[names[i]] = true
	}
	return names
}

func isBare(name string) bool {
	return name != "" && name != "." && name != bridgeMark && name == Printable(name) && !strings.ContainsAny(name, ` "()`+delimiters)
}

// quoted spells out what Parse would tidy away or take for the end of the quotation.
func quoted(name string) string {
	inner := strconv.Quote(name)
	inner = strings.NewReplacer(`\\`, `\\`, `\"`, `\x22`, "…", `\u2026`).Replace(inner[1 : len(inner)-1])
	return `"` + inner + `"`
}

func gridText(g flow.Grid, names []string, separator string) string {
	marks := append([]string{bridgeMark, "."}, names...)
	widest := 0
	for _, mark := range marks {
		widest = max(widest, utf8.RuneCountInString(mark))
	}
	const widestAligned = 16
	var text strings.Builder
	for row := range slices.Chunk(g.Cells, g.Width) {
		for x, cell := range row {
			if x > 0 {
				text.WriteString(separator)
			}
			mark := marks[cell-flow.Bridge]
			for range min(widest, widestAligned) - utf8.RuneCountInString(mark) {
				text.WriteByte(' ')
			}
			text.WriteString(mark)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func readsAs(text string, g Grid) bool {
	puzzles, _ := Parse(text, Options{})
	if len(puzzles) != 1 || puzzles[0].Err != nil || puzzles[0].Map != nil || IsLisp("", text) {
		return false
	}
	read := puzzles[0].Grid
	return read.Width == g.Width && slices.EqualFunc(read.Cells, g.Cells, func(a, b flow.Cell) bool {
		return a == b && a <= flow.Empty || a > flow.Empty && b > flow.Empty && read.Name(a) == g.Name(b)
	})
}

// mapText draws open ground as dots if it reaches the edge, where spaces are easily lost.
func mapText(m *gameland.Map) string {
	text := strings.Join(m.Rows(), "\n") + "\n"
	if text[0] == ' ' || strings.Contains(text, "\n ") || strings.Contains(text, " \n") {
		return strings.ReplaceAll(text, " ", ".")
	}
	return text
}

// Printable returns a name from a file with its control characters spelt out, so that it cannot steer a terminal.
func Printable(name string) string {
	if len(name) == 1 && name[0] >= ' ' && name[0] <= '~' || utf8.ValidString(name) && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return name
	}
	return strconv.Quote(name)
}
