package live

import (
	"context"
	"strings"
	"testing"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func sokoban(t *testing.T) []binding.Game {
	in := session.NewInterp(machine.Config{})
	run := func(ctx context.Context, body func(*machine.Interp)) error { return in.Run(ctx, func() { body(in) }) }
	if err := in.Run(t.Context(), func() { syntax.LoadText(in, "a.lisp", `(load "sokoban")`) }); err != nil {
		t.Fatal(err)
	}
	return []binding.Game{{Legend: &levels.Games(in)[0].Legend, Run: run}}
}

func TestLevels(t *testing.T) {
	games := sokoban(t)
	for _, c := range []struct{ name, text, script, wantText, wantStatus string }{
		{"", `(parse-level 'sokoban "|@$ .")`, "", `"@$ ."`, "solved in 2 actions"},
		{"", `(parse-level 'sokoban "|@$ .")`, "Wall;2,0", `"@$#."`, "No solution"},
		{"", `(parse-level 'sokoban "|+$  ")`, "Player;3,0", `".$ @"`, "solved in 2 actions"},
		{"", `(parse-level 'sokoban "|@$ .")`, "Wall;0,0", `"@$ ."`, "move that first"},
		{"", `(parse-level 'sokoban "|@$x.")`, "", `"@$x."`, "column 3 has 'x'"},
		{"", `(parse-level 'other "|@$ .")`, "", `"@$ ."`, "Run the file that defines"},
		{"a.txt", "; One\n|@-$-.\n#\n", "Wall;2,1;Box;2,0", "@---.\n#-#\n", "solved in 0 actions"},
		{"a.txt", "|@ $ .\n", "Play;2,0;:arrowright", "@ $ .", "You won in 3 actions"},
	} {
		d := desk{name: c.name, text: strings.Replace(c.text, "|", "", 1), cursor: strings.Index(c.text, "|")}
		d.SetGames(games)
		if d.obey(c.script); !strings.Contains(d.text, c.wantText) || !strings.Contains(d.panel.Status, c.wantStatus) {
			t.Errorf("%s after %q: got %q and %q", c.text, c.script, d.text, d.panel.Status)
		}
	}
}

func TestAGameOutlastsALookAtAnother(t *testing.T) {
	d := desk{name: "a.txt", text: "@ $ .\n\n@$.\n"}
	d.SetGames(sokoban(t))
	d.obey("Play;:arrowright")
	d.cursor = len(d.text) - 1
	d.obey("")
	d.cursor = 0
	if d.obey(""); !strings.Contains(d.panel.Status, "Actions: 1") {
		t.Errorf("got %q", d.panel.Status)
	}
}

func TestATouchSpendsDynamiteOnlyOnAWall(t *testing.T) {
	for _, c := range []struct{ rows, script, want string }{
		{">dBg", "Play;1,0;2,0", "You need the axe, a.\nActions: 1 · holding 1 stick"},
		{">d-g", "Play;1,0;2,0", "You need the key, k.\nActions: 1 · holding 1 stick"},
		{">daBg", "Play;1,0;2,0;3,0", "The bush is gone.\nActions: 3 · holding axe, 1 stick"},
		{">d*g", "Play;1,0;2,0", "The wall is gone."},
		{"> *g", "Play;2,0", "You need dynamite, d."},
		{"> g", "Play;0,0", "Actions: 0"},
	} {
		d := desk{text: `(parse-board "` + c.rows + `")`, cursor: len(`(parse-board "`)}
		if d.obey(c.script); !strings.Contains(d.panel.Status, c.want) {
			t.Errorf("%s after %q: got %q", c.rows, c.script, d.panel.Status)
		}
	}
}
