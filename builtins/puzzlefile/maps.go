package puzzlefile

import (
	"errors"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
)

func isMapCharacter(char rune) bool {
	_, isPiece := gameland.PieceOf(char)
	_, isPlayer := gameland.HeadingOf(char)
	return isPiece || isPlayer
}

func isMapRow(text string) bool {
	return !strings.ContainsFunc(strings.TrimRight(text, " \t"), func(char rune) bool { return !isMapCharacter(char) })
}

// readMap reads rows as a GameLand map, if they are one or are meant to be. No text
// is both a map and a grid, since a map has one piece of gold and a colour has two ends.
func readMap(rows []line) (reading, bool) {
	texts, width := make([]string, len(rows)), 0
	for y, row := range rows {
		texts[y], width = row.text, max(width, len(row.text))
	}
	if !resemblesMap(strings.Join(texts, "")) {
		return reading{}, false
	}
	if width*len(rows) > flow.MaxCells {
		return failure(rows[0].number, "the map is too large: the limit is %d cells", flow.MaxCells), true
	}
	m, err := gameland.Parse(withoutMargins(texts))
	if fault, ok := errors.AsType[*gameland.MapError](err); ok {
		r := failure(rows[fault.At.Y].number, "%s", err)
		r.unfinished = fault.Fault == gameland.NoGold || fault.Fault == gameland.NoPlayer
		return r, true
	}
	return reading{Puzzle: Puzzle{Line: rows[0].number, Map: m}}, true
}

func resemblesMap(text string) bool {
	count := func(chars string) (n int) {
		for _, char := range chars {
			n += strings.Count(text, string(char))
		}
		return n
	}
	foreign := 0
	for _, char := range text {
		if !isMapCharacter(char) && char != '\t' {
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
	return hasPlayer && 10*foreign < len(text)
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
