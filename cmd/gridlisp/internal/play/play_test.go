package play

import (
	"strings"
	"testing"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid/picture"
)

func TestKeys(t *testing.T) {
	const right, left = "\x1b[C", "\x1bOD"
	for _, c := range []struct{ row, keys, want string }{
		{">g", "fllf", "Plan: FLLF\nYou won in 4 actions! No plan is shorter."},
		{">g", "lrfllfff", "You won in 6 actions! It can be done in 4."},
		{">g", right + left + left + left, "Plan: FRRF\nYou won"},
		{">g", "\x1b[15~\x1b[F", "Actions: 0"},
		{">d*g", "f\x1b[[B", "Actions: 1"},
		{">g", "ffl", "H>\nActions: 1   Holding: gold\nPlan: F\nYou drowned."},
		{">g", "ffuu", ">g\nActions: 0   Holding: nothing"},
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
		if err := Run(t.Context(), m, gameland.Options{}, strings.NewReader(c.keys), &out); err != nil || !strings.Contains(out.String(), c.want) {
			t.Errorf("%q with %q: got %q, %v; want %q", c.row, c.keys, out.String(), err, c.want)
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
		lines := newGame(m, gameland.Options{}).frame(picture.Style{Columns: size[0], Rows: size[1]})
		if len(lines) > size[1] || !strings.Contains(strings.Join(lines, ""), "<") {
			t.Errorf("on %v: %q", size, lines)
		}
	}
}
