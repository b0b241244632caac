package live

import (
	"slices"
	"strings"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
)

const playerTool = "Player"

// A mapText is a GameLand map whose cells are each one character of a text.
type mapText struct {
	*gameland.Map
	cells  [][]Range // those that a short row lacks are empty, at its end
	ground string    // how the text spells open ground
}

// takeMap gives a puzzle its map. It can be edited if the rows, which start at an offset, are the map's own but for a margin.
func (d *textPuzzle) takeMap(m *gameland.Map, rows []string, offset int) {
	d.puzzle = m
	margin := strings.IndexAny(rows[m.Player.At.Y], grid.Arrows) - m.Player.At.X
	l := mapText{Map: m, ground: " "}
	for y, row := range rows {
		if margin < 0 || len(row) < margin {
			return
		}
		var cells []Range
		for x := range m.Width {
			at, from := grid.Point{X: x, Y: y}, min(margin+x, len(row))
			cells = append(cells, Range{offset + from, offset + min(from+1, len(row))})
			if from == len(row) || at == m.Player.At {
				continue
			}
			if piece, _ := gameland.PieceOf(rune(row[from])); piece != m.At(at) {
				return
			} else if row[from] == '.' {
				l.ground = "."
			}
		}
		l.cells, offset = append(l.cells, cells), offset+len(row)+1
	}
	d.cells, d.editor = l.cells, l
}

func (l mapText) tools() (tools []Tool) {
	for _, piece := range gameland.Pieces()[1:] {
		name, help := piece.Name(), "Click or drag to draw, and watch the text. A second click clears the cell."
		if piece == gameland.Gold {
			help = "Click where the gold should lie."
		}
		tools = append(tools, Tool{strings.ToUpper(name[:1]) + name[1:], string(piece), help})
	}
	return append(tools, Tool{playerTool, string(l.Player.Heading.Char()), "Click where the player should start, or on the player to turn it."})
}

func (mapText) actions() []string           { return nil }
func (mapText) act(string) ([]Edit, string) { return nil, "" }

// apply never leaves the map without its one player and its one piece of gold.
func (l mapText) apply(tool string, s *stroke) ([]Edit, string) {
	if s.phase == "release" || !l.Contains(s.at) {
		return nil, ""
	}
	player, gold := l.Player.At, l.Point(slices.Index(l.Cells, gameland.Gold))
	mark := l.tools()[slices.IndexFunc(l.tools(), func(t Tool) bool { return t.Name == tool })].Mark
	switch isGold := mark == string(gameland.Gold); {
	case tool == playerTool && s.at == player:
		return l.put(map[grid.Point]string{player: string(l.Player.Heading.Turned(1).Char())}), ""
	case s.at == player || s.at == gold:
		if s.phase == "drag" || isGold && s.at == gold {
			return nil, ""
		}
		return nil, "A map needs its player and its gold, so move that first."
	case tool == playerTool || isGold:
		if s.phase == "drag" && l.At(s.at) != gameland.Blank {
			return nil, ""
		}
		before := player
		if isGold {
			before = gold
		}
		return l.put(map[grid.Point]string{before: l.ground, s.at: mark}), ""
	}
	isSame := string(l.At(s.at)) == mark
	if s.phase == "press" {
		s.isClearing = isSame
	}
	if s.isClearing != isSame {
		return nil, ""
	} else if s.isClearing {
		mark = l.ground
	}
	return l.put(map[grid.Point]string{s.at: mark}), ""
}

func (l mapText) put(changes map[grid.Point]string) (edits []Edit) {
	for at, mark := range changes {
		row := l.cells[at.Y]
		if short := slices.IndexFunc(row, func(r Range) bool { return r.From == r.To }); short >= 0 && short < at.X {
			mark = strings.Repeat(string(gameland.Water), at.X-short) + mark
		}
		edits = append(edits, Edit{row[at.X], mark})
	}
	return edits
}
