package gameland

import (
	"errors"
	"slices"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// Format takes rows that are a map, or are meant to be. No text is both a map
// and a Flow grid, since a map has one piece of gold and a colour has two ends.
var Format = grid.Format{Read: read}

func read(b text.Block) (grid.Puzzle, *text.Fault) {
	rows := b.Texts()
	if !resemblesMap(strings.Join(rows, "")) {
		return nil, nil
	}
	if longest := slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) }); len(longest)*len(rows) > grid.MaxCells {
		return nil, text.Faultf(b.Rows[0], "the map is too large: the limit is %d cells", grid.MaxCells)
	}
	m, err := Parse(withoutMargins(rows))
	if fault, ok := errors.AsType[*MapError](err); ok {
		return nil, text.Faultf(b.Rows[fault.At.Y], "%v", err)
	}
	if b.HasGaps {
		return nil, text.Doubtf(b.Rows[0], "a blank line in this map could be a row of open ground, or only a gap; delete it, or draw the ground with .")
	}
	if fault := b.Disagreement(m.Width, m.Height, text.AnyPairs); fault != nil {
		return nil, fault
	}
	return m, nil
}

func isMapCharacter(char rune) bool {
	_, isPiece := PieceOf(char)
	_, isPlayer := HeadingOf(char)
	return isPiece || isPlayer
}

func resemblesMap(line string) bool {
	count := func(chars string) (n int) {
		for _, char := range chars {
			n += strings.Count(line, string(char))
		}
		return n
	}
	foreign := 0
	for _, char := range line {
		if !isMapCharacter(char) && char != '\t' && char != '$' {
			foreign++
		}
	}
	if count(`"`) > 2 {
		return false // a grid's colours, which may be spelt like anything
	}
	if water := count("~"); water > 2 {
		return foreign < water+count("*")
	}
	hasPlayer := count("^") == 1 || count("<") == 1 || count(">") == 1 || count("v") == 1 && count("g") == 1
	return hasPlayer && 10*foreign < len(line)
}

// withoutMargins drops the white space that lies outside a map's shore.
func withoutMargins(rows []string) []string {
	bare := make([]string, len(rows))
	indent := len(rows[0])
	for y, row := range rows {
		bare[y] = row
		if trimmed := strings.TrimRight(row, " \t"); strings.HasSuffix(trimmed, "~") {
			bare[y] = trimmed
		}
		if trimmed := strings.TrimLeft(bare[y], " \t"); strings.HasPrefix(trimmed, "~") {
			indent = min(indent, len(bare[y])-len(trimmed))
		} else {
			indent = 0
		}
	}
	for y, row := range rows {
		if !strings.HasPrefix(strings.TrimLeft(rows[0], " \t"), "~") || strings.Trim(rows[0], " \t~") != "" {
			bare[y] = strings.TrimRight(row, "\t") // no shore: the spaces may be ground
		}
		bare[y] = bare[y][indent:]
	}
	return bare
}

// Text draws open ground as dots if it reaches the edge, where spaces are easily lost.
func (m *Map) Text() string {
	rows := strings.Join(m.Rows(), "\n") + "\n"
	if rows[0] == ' ' || strings.Contains(rows, "\n ") || strings.Contains(rows, " \n") {
		return strings.ReplaceAll(rows, " ", ".")
	}
	return rows
}
