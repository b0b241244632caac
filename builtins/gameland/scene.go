package gameland

import (
	"fmt"
	"strings"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/grid/tiles"
)

// scene shows a plan, which may be empty, as it is played on the map.
func (m *Map) scene(plan Plan) tiles.Scene {
	at := func(taken int) tiles.Frame { return m.frameAfter(plan, taken) }
	return tiles.Scene{Shape: m.Shape(), Title: "A GameLand map", IsIsland: true, Length: len(plan), At: at}
}

// frameAfter shows the map after that many actions or, for the Whole, as it began with all that the plan does to it.
func (m *Map) frameAfter(plan Plan, taken int) tiles.Frame {
	end, route, names := m.Clone(), make([]tiles.Leg, 2), answer{m, plan}.Names()
	shown, marks := m, map[Point]*tiles.Look{}
	if taken != picture.Whole {
		shown, plan = end, plan[:taken]
	}
	for _, action := range plan {
		leg, from := &route[0], end.Player
		if from.Gold {
			leg = &route[1]
		}
		if outcome := end.Apply(action); outcome == Cleared && action == Blast {
			marks[from.Ahead()] = burst
		} else if outcome == Drowned && m.Contains(from.Ahead()) {
			marks[from.Ahead()] = splash
			leg.Add(from.At, from.Ahead())
		}
		leg.Add(from.At, end.Player.At)
	}
	f, held := shown.frame(end, marks), holdings(shown.Player.Inventory)
	for _, item := range shown.Player.Items() {
		f.Held = append(f.Held, tileOf[item].Looks[0])
	}
	switch f.Route = route; {
	case taken != picture.Whole:
		f.Note = tiles.Progress(names, taken)
		f.Caption = strings.TrimSpace(fmt.Sprintf("%-22s%s", f.Note+" ", held))
	case len(plan) > 0:
		f.Note, f.Caption, f.Held = text.Counted(len(plan), "action"), plan.String(), nil
		route[0].Name, route[1].Name = "to the gold", "home"
	case held != "":
		f.Note, f.Caption = "holding", held
	}
	return f
}

// frame shows the map with some marks. An obstacle that is gone by the end is pale, and such an item has a badge.
func (m *Map) frame(end *Map, marks map[Point]*tiles.Look) tiles.Frame {
	f := tiles.Frame{Shape: m.Shape(), Cells: make([]*tiles.Tile, len(m.Cells)), Focus: m.Player.At, HasFocus: true}
	for i, piece := range m.Cells {
		tile := tileOf[piece]
		if end.Cells[i] != piece && piece.IsItem() {
			tile = tileOf[Blank].With(tile.Text, badge, tile.Looks[0])
		} else if end.Cells[i] != piece {
			tile = tileOf[Blank].With(tile.Text, faded(*tile.Looks[0]))
		}
		f.Cells[i] = tile
	}
	put := func(at Point, text string, look *tiles.Look) {
		f.Cells[m.Index(at)] = f.Cells[m.Index(at)].With(text, look)
	}
	for at, look := range marks {
		if put(at, f.Cells[m.Index(at)].Text, look); look == splash {
			f.Cells[m.Index(at)].Text, f.Cells[m.Index(at)].IsOff = "X", true
		}
	}
	put(m.Home, "H", home)
	put(m.Player.At, string(m.Player.Heading.Char()), players[m.Player.Heading])
	return f
}

// holdings words what a player holds, or is empty.
func holdings(held Inventory) string {
	sticks := int(held.Dynamite)
	held.Dynamite = 0
	names := held.Names()
	if sticks > 0 {
		names = append(names, text.Counted(sticks, "stick")+" of dynamite")
	}
	if names == nil {
		return ""
	}
	return "holding " + strings.Join(names, ", ")
}
