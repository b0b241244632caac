package fullscreen

import (
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/play"
)

func TestKeys(t *testing.T) {
	const right, left = "\x1b[C", "\x1bOD"
	for _, c := range []struct{ row, keys, want string }{
		{">g", "fllf", "Plan: FLLF\nYou won in 4 actions! No plan is shorter."},
		{">g", "lrfllfff", "You won in 6 actions! It can be done in 4."},
		{">g", right + left + left + left, "Plan: FRRF\nYou won"},
		{">g", "\x1b[15~\x1b[F", "Actions: 0"},
		{">d*g", "f\x1b[[B", "Actions: 1"},
		{">g", "ffl", "H>\nActions: 1   holding gold\nPlan: F\nYou drowned."},
		{">g", "ffuu", ">g\nActions: 0\n"},
		{">g", "u", "nothing to undo"},
		{">g", "fln", ">g\nActions: 0"},
		{">g", "fqll", "Actions: 1"},
		{">Bg", "f", "A bush is in the way."},
		{">Bg", "c", "You need the axe"},
		{">d*g", "hfh", "Hint: blast (b). You can win in 8 more."},
		{"*>d*g", "fllfbh", "no win from here"},
	} {
		m, err := gameland.Parse([]string{c.row})
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if err := Run(t.Context(), begin(t, m), strings.NewReader(c.keys), &out); err != nil || !strings.Contains(out.String(), c.want) {
			t.Errorf("%q with %q: got %q, %v; want %q", c.row, c.keys, out.String(), err, c.want)
		}
	}
}

func TestDrawing(t *testing.T) {
	const up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	rows := flow.Grid{Width: 3, Height: 2, Cells: []flow.Cell{1, 0, 1, 2, 0, 2}}
	hexagons, _ := flow.Grid{Width: 2, Height: 2, Cells: []flow.Cell{1, 0, 0, 1}}.Shaped(grid.Features{Hex: true})
	warped, _ := flow.Grid{Width: 4, Height: 1, Cells: []flow.Cell{1, 2, 2, 1}}.Shaped(grid.Features{Warps: []grid.Edge{{{}, {X: 3}}}})
	for _, c := range []struct {
		grid       flow.Grid
		keys, want string
	}{
		{rows, " " + right + right + down + " " + left + left, "1───1\n2───2\nJoined: 2 of 2\nYou solved it!"},
		{rows, " " + right + left, "1 · 1\n2 · 2\nJoined: 0 of 2   To fill: 2   Drawing: 1"},
		{rows, " " + down, "cannot go that way"},
		{rows, " " + right + right + "x", "Joined: 0 of 2   To fill: 2"},
		{rows, " " + right + right + "xu", "Joined: 1 of 2"},
		{rows, " " + right + right + "u", "1─• 1"},
		{rows, " " + right + right + down + " " + left + up, "1 • 1\n2 └─2\nJoined: 0 of 2"},
		{rows, " " + right + down + "h", "The path of colour 1 is wrong: it should not go to row 2, column 2."},
		{rows, right + right + down + " " + left + "h", "Hint: colour 2 goes left"},
		{rows, "hhhh", "You solved it!"},
		{rows, "hhn", "To fill: 2"},
		{hexagons, " d", "Joined: 1 of 1   To fill: 2"},
		{hexagons, " " + right + down, "Joined: 1 of 1   To fill: 1"},
		{warped, " " + left + left + " " + left, "◄─1   2───2   1─►\nJoined: 2 of 2\nYou solved it!"},
	} {
		var out strings.Builder
		if err := Run(t.Context(), begin(t, flow.Numbered(c.grid)), strings.NewReader(c.keys), &out); err != nil || !strings.Contains(out.String(), c.want) {
			t.Errorf("%q: got %q, %v; want %q", c.keys, out.String(), err, c.want)
		}
	}
}

func TestALargeMapScrolls(t *testing.T) {
	rows := strings.Fields(strings.Repeat(strings.Repeat(".", 50)+" ", 40) + "g" + strings.Repeat(".", 48) + "<")
	m, err := gameland.Parse(rows)
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range [][2]int{{30, 12}, {1, 1}, {200, 100}} {
		lines := frame(begin(t, m), picture.Style{Columns: size[0], Rows: size[1]})
		if len(lines) > size[1] || !strings.Contains(strings.Join(lines, ""), "<") {
			t.Errorf("on %v: %q", size, lines)
		}
	}
}

func begin(t *testing.T, p play.Playable) play.Game {
	game, err := p.Play(t.Context(), grid.Solver{})
	if err != nil {
		t.Fatal(err)
	}
	return game
}
