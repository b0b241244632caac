package puzzlefile

import (
	"strings"
	"testing"

	"gridlisp/builtins/flow"
)

func TestMarksOfOtherProgramsAreNoContent(t *testing.T) {
	for _, source := range []string{
		"sep=,\n1,,1\n2,,2", "\"sep=;\"\r\n3;2\r\n1;;1\r\n2;;2", "sep=\t\n1\t0\t1\n2\t0\t2",
		"```csv\n1,,1\n2,,2\n```", "  ```text\n  1.1\n  2.2\n  ```",
		"[[1.0, 0.0, 1], [2.00, -0.0, 2.0]]", "[[1.0, NaN, 1.0], [2.0, NaN, 2.0]]", "array([[1., 0., 1.],\n [2., 0., 2.]])",
		`{"width": 3.0, "grid": [[1,0,1],[2,0,2]]}`, "1.0,,1\n2.0,,2.0", "1.0e+00 0.0e+00 1.0e+00\n2.0e+00 0.0e+00 2.0e+00",
		"[[1,0,1],\n [2,0,2]].", "% a term\npuzzle([[1,_,1],[2,_,2]]). % easy",
		"3:2 , 0,1,2 ;0 ,1, 2\t;  3,4,5 ; ",
		"# type: square\n# Fill: true\n# author: Ann\n1.1\n2.2",
		"https://puzz.link/p?numlin_edit/3/2/1g12g2", "<https://pzv.jp/p.html?type=player&lang=en&numberlink_play/3/2/1g12g2/>",
	} {
		entries, _ := Parse(source, Options{})
		if len(entries) != 1 || entries[0].Err != nil || entries[0].Name != "" {
			t.Errorf("%q gives %+v", source, entries)
			continue
		}
		p := *entries[0].Puzzle.(*flow.Puzzle)
		if p.NoFill = false; p.Text() != "1.1\n2.2\n" {
			t.Errorf("%q gives %q", source, p.Text())
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for source, want := range map[string]string{
		"A.@\n@.A":                             "--hole '@' or --hole none",
		"1 0 -1\n-1 0 1\n0 0 0":                "--hole '-1' or --hole none",
		"*AA*\n*..*":                           "--hole '*' or --hole none",
		"A.*\n*.A\n*..":                        "if * marks a hole, say --hole '*'",
		"# type: hex\nA.A":                     `line 1: "type: hex" could change`,
		"A.A\n// by Ann, Shape = ring":         `line 2: "shape: ring" could change`,
		"# tiling: hex\n[[1,0,1]]":             `"tiling: hex" could change`,
		"; fill: mostly\nA.A":                  `"fill: mostly" could change`,
		"# fill: no\n3 1\nA.A\n3 1\nB.B":       "one puzzle or for all",
		"[[1,0,1]].\nhole(1,2).":               "a flat list",
		"https://puzz.link/p?numlin/v:/2/1/11": "variant",
		"p?variant=1&numlin/2/1/11":            "variant",
		"p?numlin/3/1/1.1":                     "? clue at row 1, column 2",
		"p?numlin/3/1/1!1":                     `"!" is out of place`,
		"p?numlin/3":                           "lacks its width",
		"https://puzz.link/p?arukone/2/1/11":   "is for arukone",
		"5 5\n1 1 1\n1 5 1\n2 1 2\n5 5 2":      "a row, a column and a colour",
		"hue,y,x\nred,0,0\nred,0,3":            "a row, a column and a colour",
		"0,0,A\n0,1,A\n1,0,B\n2,2,B":           "a row, a column and a colour",
		"3 2 5\nA.A\nB.B":                      `the count of pairs is given as "3 2 5", but the rows have 2 pairs`,
		"2 3\nAA\nBB":                          "2 wide and 2 high, with 2 pairs",
		"a,,b\nc,,c\n\na,,b":                   "a blank line among these rows",
		"E..E\n\nA..B\n....\n\nA..B":           "a blank line lies inside a grid",
		"A.A\n\nA.B\n...\n\nA.B":               "a blank line ends a grid, so delete line 5",
		"[[1,0,1],\n[2,'0,2]]":                 `line 2: these lists are not well formed: "'0,2]]" at column 4 is out of place`,
		"SIZE 3X1\nLINE_NUM 1\nLINE#1 (0,0)-(": "the end comes too soon",
		"3,0,1,1;0,99999999999999999999":       "outside the 3x3 grid",
	} {
		if got := summary(t, source, Options{}); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", source, got, want)
		}
	}
}

func TestFillCommentIsHonoured(t *testing.T) {
	for source, noFill := range map[string]bool{
		"# fill: false\nA.A": true, "3 1\nA.A\n\n/* FILL = no */": true, "Title: no, fill: no\nA.A": false,
		"# fill: true\np?numlin/3/1/1g1": false,
	} {
		entries, _ := Parse(source, Options{})
		if p, ok := entries[0].Puzzle.(*flow.Puzzle); !ok || p.NoFill != noFill {
			t.Errorf("%q gives %+v", source, entries)
		}
	}
}

func TestMarksThatAreSurelyColoursOrHoles(t *testing.T) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ@\n"
	for source, options := range map[string]Options{
		"A@!\n...\nA@!": {}, alphabet + alphabet: {}, "A.*\n*.A": {Hole: "none"}, "*AA*\n*..*": {Hole: "*"},
	} {
		if entries, _ := Parse(source, options); len(entries) != 1 || entries[0].Err != nil {
			t.Errorf("%q gives %+v", source, entries)
		}
	}
}
