package puzzlefile

import (
	"fmt"
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

type Options = text.Options

// summary gives each puzzle as rows joined by slashes, or as its error.
func summary(t *testing.T, source string, options text.Options) string {
	t.Helper()
	puzzles, err := Parse(source, options)
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, p := range puzzles {
		if p.Err != nil {
			parts = append(parts, p.Err.Error())
			continue
		}
		if g, ok := p.Puzzle.(*flow.Puzzle); ok {
			g.Names = strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "")[:len(g.Names)]
		}
		parts = append(parts, strings.ReplaceAll(strings.TrimSuffix(p.Puzzle.Text(), "\n"), "\n", "/"))
	}
	return strings.Join(parts, " & ")
}

const sample = "AB..C/..+../AB..C"

var layouts = map[string]string{
	"dots":        "RG..B\n..+..\nRG..B\n",
	"underscores": "RG__B\n__+__\nRG__B\n",
	"dashes":      "rg--b\n--+--\nrg--b\n",
	"stars":       "01**2\n**+**\n01**2\n",
	"zeros":       "12003\n00+00\n12003\n",
	"spaces":      "RG  B\n  +  \nRG  B\n",
	"spaced":      "1 2 0 0 3\n0 0 + 0 0\n1 2 0 0 3\n",
	"aligned":     "10 200  -  - 3\n -   -  +  - -\n10 200  -  - 3\n",
	"words":       "red green . . blue\n. . + . .\nred green . . blue\n",
	"commas":      "red,green,,,blue\n,,+,,\nred,green,,,blue\n",
	"quoted":      "\"a,b\",\"c\",\"0\",\"0\",\"d\"\n\"0\",\"0\",\"+\",\"0\",\"0\"\n\"a,b\",\"c\",\"0\",\"0\",\"d\"\n",
	"semicolons":  "1;2;;;3\n;;+;;\n1;2;;;3\n",
	"padded":      ",1,2,0,0,3,,\n,0,0,+,0,0,,\n,1,2,0,0,3,,\n",
	"tabs":        "1\t2\t\t\t3\n\t\t+\t\t\n1\t2\t\t\t3\n",
	"hex":         "#ff0000,#00ff00,.,.,#0000ff\n.,.,+,.,.\n#ff0000,#00ff00,.,.,#0000ff\n",
	"accents":     "e\u0301猫..ß\n..+..\ne\u0301猫..ß\n",
}

func TestEveryLayoutInEverySetting(t *testing.T) {
	settings := []string{
		"%s", "\n\n%s\n\n", "5 3\n%s", "3 5\n\n%s", "5x3\n%s", "5,3\n%s", "Size: 5x3\n%s", "Width: 5\nHeight: 3\n%s", "3\n5 3\n%s", "3 5 3\n%s", "5\n3\n%s",
		"5 3\n%s0 0\n", "Level 7\n%s", "Level\n%s", "LEVEL 12\n%s", "Puzzle 3 - hard, with a bridge\n5 3\n%s",
		"My grid\n=======\n%s", "# one\n// two\n; three\n%s", "%sDrawn by Ann, in May.\n", "%s\nHave fun!\nSee you soon\n",
		"#12\n%s", "Title: A.A\n%s", "LEVEL 1\n%s", "Q1\n%s", "== Level 1 ==\n%s", "第一关\n%s", "## Level 2\n\n%s", "# 5 by 3\n%s", "%s\nSolution\nRrrR\nGggG\n", "%s\n# answer\nAAA\n", "```\n%s```\n", "Made by Ann\nfor the class\n\n%s", "pack_5x3_01\n%s", "%s# the end\n",
	}
	for name, rows := range layouts {
		for _, setting := range settings {
			for _, ending := range []string{"\n", "\r\n", "\r"} {
				text := strings.ReplaceAll(fmt.Sprintf(setting, rows), "\n", ending)
				if got := summary(t, text, Options{}); got != sample {
					t.Errorf("%s: %q gives %s", name, text, got)
					break
				}
			}
		}
		for _, setting := range []string{"%s\n%[1]s", "%sAnswer: 12\n\n%[1]s", "5 3\n%s5 3\n%[1]s", "First one\n%sSecond one\n%[1]s", "%s==========\n%[1]s"} {
			text := fmt.Sprintf(setting, rows)
			if got := summary(t, text, Options{}); got != sample+" & "+sample {
				t.Errorf("%s: %q gives %s", name, text, got)
			}
		}
	}
}

func TestReadings(t *testing.T) {
	for text, want := range map[string]string{
		"3 2\n1,,1,\n2,,2,":               "A.A/B.B",
		"1,,2\n\n1,,2":                    "A.B/A.B",
		"3\n   \n   \n1 1":                ".../.../A.A",
		"4\n   1\n 2  \n 2  \n   1":       "...A/.B../.B../...A",
		"3 2\nA A\nB B":                   "A.A/B.B",
		"1\t\t\n\t\t\n\t\t1":              "A../.../..A",
		"Size: 3x2\nBy: Ann\n,,\n1,,1":    ".../A.A",
		"#12\nA..A":                       "A..A",
		"3\nA   A\nB   B\nC   C":          "A.A/B.B/C.C",
		"RED RED\n. .\n\n1.5 1.5":         "AA/.. & AA",
		"1001":                            "A..A",
		"1 0 1":                           "A.A",
		"4 2\nA A\nB B":                   "A.A./B.B.",
		"A..B\n\n....\n\nA..B\n":          "A..B/..../A..B",
		"  A.A  \n  B.B":                  "A.A/B.B",
		"\tA.A\n\tB.B":                    "A.A/B.B",
		"A.A  # the top\nB.B":             "A.A/B.B",
		"#A#\n#A#":                        "#A#/#A#",
		"A-A\n---\nB-B":                   "A.A/.../B.B",
		"A…A":                             "A...A",
		"red . red":                       "A.A",
		"3x2\n;;\n1;;1":                   ".../A.A",
		"3 2\n;1;1\n;2;2":                 ".AA/.BB",
		",,,\n1,0,1,\n,,,\n1,0,1,\n,,,":   "A.A & A.A",
		"Easy one,,\n1,0,1\n2,0,2":        "A.A/B.B",
		"3,2,\n1,0,1\n2,0,2":              "A.A/B.B",
		"3 1\nA.A\n3 1\nB.B\n":            "A.A & A.A",
		"1 2\n0 0\n1 2":                   "AB/../AB",
		"| A | . | A |\n| B | . | B |":    "A.A/B.B",
		"Island\n~~~~~\n~g <~  \n~~~\n":   "~~~~~/~g <~/~~~~~",
		"5 3\n ~~~~~\n ~g.v~\n ~~~~~\n":   "~~~~~/~g v~/~~~~~",
		"g T\n   \n  ^":                   "g.B/.../..^",
		"*****\n*g >*\n*****\n\na.a\nv.v": "*****/*g >*/***** & A.A/B.B",
	} {
		if got := summary(t, text, Options{}); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestSlipsAreReported(t *testing.T) {
	for text, want := range map[string]string{
		"A..A\nB...":                          "line 2: colour B appears only once (row 2, column 1)",
		"A..A\nB..":                           "line 2: row 2 has 3 cells, but row 1 has 4",
		"AA\nB.B\nC.C":                        "line 1: row 1 has 2 cells",
		"A.A\nB.B\n..":                        "line 3: row 3 has 2 cells",
		"A.A (the top)\nB.B":                  "line 1",
		"A...A\nGGHHI":                        "line 2: colour I",
		"101\n2002\n3003":                     "line 1: row 1 has 3 cells",
		"blue,,\nred,,red":                    "line 1: colour blue",
		"1 . 1\n2 . 2 3 3\n4 . 4":             "line 2: row 2 has 5 cells",
		"A..A\nB  B\nC..C":                    "line 2: row 2, column 2 is blank",
		"3 3\nA.A\nB.B":                       `line 1: the size is given as "3 3", but the rows are 3 wide and 2 high`,
		"4 1\nA..A\nB..B":                     "line 1: the size is given",
		"[\n[1,0,1],\n\n[2,0,0]]":             "line 4: colour 2",
		"4 3 2\n0 0 0 2\n1 0 1 2":             "the size is given",
		"1;;;1\n2;;;2\n;;3":                   "line 3",
		"3 7 9 2\n9 - 7 3\n- 2 2 - -\nBy Ann": "row",
		"5 5\n":                               "no rows follow",
		"2 2\n1 1\n3 3":                       "--header yes",
		"AxxA\nBxxB":                          "--empty x",
		"~~~~~\n~ > ~\n~~~~~":                 "no gold",
		"~~~~~\n~g>Z~\n~~~~~":                 "line 2: the map has 'Z'",
		"PK\x03\x04\x00":                      "not a text file",
	} {
		if got := summary(t, text, Options{}); !strings.Contains(got, want) || strings.Contains(got, " & ") {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestOptionsSettleDoubt(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"2 2\n1 1\n3 3", Options{Header: "yes"}, "AA/BB"},
		{"2 2\n1 1\n3 3", Options{Header: "no", Empty: "."}, "AA/BB/CC"},
		{"AxxA\nBxxB", Options{Empty: "x"}, "A..A/B..B"},
		{"#.#\nA.A", Options{Hole: "none"}, "A.A/B.B"},
		{"#.x\nAAx\n#..", Options{Hole: "x"}, `"A"   .   #/"B" "B"   #/"A"   .   .`},
		{",A,A\n,,", Options{Empty: " "}, ".AA/..."},
		{"1001", Options{Empty: "."}, "ABBA"},
	} {
		if got := summary(t, c.text, c.options); got != c.want {
			t.Errorf("%q with %+v gives %s, want %s", c.text, c.options, got, c.want)
		}
	}
}

func TestTwoReadingsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"1,,1,\n2,,2,":                            "empty cells or a margin",
		",1,,1\n,2,,2":                            "empty cells or a margin",
		"A,,A\nB,,B\n,,":                          "empty cells or a margin",
		"Title,,\n,,\nA,,A\nB,,B":                 "empty cells or a margin",
		"| | | |\n|:--|:--|:--|\n| A | | A |":     "empty cells or a margin",
		"A,,A\nB,,B\n,,\nC,,C\nD,,D":              "part two puzzles",
		"A B\nC\nAB C":                            "differ in length",
		"A A\nB B":                                "2x2 grid with spaces between cells, or a 3x2",
		"AB\n\nAB":                                "row of empty cells, or only a gap",
		"A  B\n\nC  C\n\nA  B":                    "row of empty cells, or only a gap",
		"g T\n\n  ^":                              "open ground, or only a gap",
		"R..R\n#GG#":                              "--hole '#' or --hole none",
		"Level 3 (5x5)\nA.B..\nA.B..":             "the size is given as",
		"3\nA.AB.BC.C":                            "the size is given as",
		"A   B\n     \nA   B":                     "3x3 grid with spaces both between cells",
		"Size: 3\nA.AB.BC.C":                      "the size is given as",
		"A...A\nB...B\nCDEFG":                     "colour C",
		"A...A\nB...B\ncdefg":                     "colour c",
		"0,1,2,3\n1,2,0,0\n0,0,0,0\n1,2,0,0":      "labels the columns",
		"AAB\nCAB\nCCB":                           "already solved",
		"A (0,0) (2,0)\nB (0,1) (2,1)":            "grid-from-pairs",
		"0 0 4 0\n0 1 4 1\n0 2 4 2":               "grid-from-pairs",
		`{"red": [[0,0],[4,4]]}`:                  "grid-from-pairs",
		`{"width":2,"grid":[[1,0,1],[2,0,2]]}`:    "width 2",
		`{"grid":[[1,0,1]],"wrap":true}`:          `"wrap" is not a grid`,
		`{"size":2,"grid":[1,1,2,2]}`:             "a flat list",
		"[[1,0,1],\n[2,0,2]":                      "line 2: these lists",
		"<table><tr><td colspan=2>A<td>A</table>": "merged cell",
		"~~~~~~~\n~>B~gT~\n~~~~~~~":               "boat",
		"~~~~~~\n~>ao$~\n~~~~~~":                  "rafts",
		"A.A\n\xe9.\xe9":                          "line 2: this is not UTF-8",
	} {
		if got := summary(t, text, Options{}); !strings.Contains(got, want) || strings.Contains(got, " & ") {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestFormatsOfFlow(t *testing.T) {
	for source, want := range map[string]string{
		"3:2+B,0,1,1,,5_0;0,3,4,1,2;":                             "3x2 [1 0 1 0 0 -2] false {false [row 2, column 3] [] []}",
		"3,0,1,2,4,,0|1;1,4,7;3,4,5":                              "3x3 [0 1 0 2 -1 2 0 1 0] false {false [] [((0 0) (1 0))] []}",
		"W_3:2,0,1,2,,,3|5;0,2;3,4,5":                             "3x2 [1 0 1 2 0 2] false {false [] [] [((0 0) (2 0))]}",
		"X_2,0,1,1;0,1,2,03":                                      "2x2 [1 0 0 1] false {true [] [] []}",
		"size 3x1x1\n\nline_num 1\n# one\nline#1 (0,0,1) (2,0,1)": "3x1 [1 0 1] true {false [] [] []}",
		"http://pzv.jp/p.html?numlin/3/2/+100g+100g00":            "3x2 [1 0 1 0 2 2] true {false [] [] []}",
		"3,0,1,2;0,1,2":                                           "said to have 2 pairs",
		"3,0,1,1;0,9":                                             "outside the 3x3 grid",
		"3,0,1,1;0,1;x":                                           "not a line of a level pack",
		"SIZE 2X2\nLINE_NUM 1\nLINE#1 (0,0)-(0,0)":                "line 3: row 1, column 1 is given twice",
		"SIZE 2X2X2\nLINE_NUM 1\nLINE#1 (0,0)-(1,0)":              "one layer",
		"https://puzz.link/p?numlin/3/2/1g1":                      "has 3 cells",
	} {
		entries, _ := Parse(source, Options{})
		got := fmt.Sprint(entries[0].Err)
		if g, ok := entries[0].Puzzle.(*flow.Puzzle); ok {
			got = fmt.Sprintf("%dx%d %v %v %v", g.Width, g.Height, g.Cells, g.NoFill, g.Shape().Features())
		}
		if len(entries) != 1 || !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", source, got, want)
		}
	}
}

func TestMarkupIsSeenThrough(t *testing.T) {
	for _, text := range []string{
		"| A | B | . |\n|---|---|---|\n| . | . | . |\n| A | B | . |",
		"|A|B| |\n| | | |\n|A|B| |",
		"| | | |\n|-|-|-|\n| A | B | . |\n| . | . | . |\n| A | B | . |",
		`{"name": "One", "puzzle": [["\u0041","B",""],["","",""],["A","B",""]], "solution": [["A"]]}`,
		"# my level\nwidth = 3\ngrid = np.array([[1, 2, 0], [0, 0, 0], [1, 2, 0]])",
		"1 2 -1\n-1 -1 -1\n1 2 -1",
		"+---+---+---+\n| A | B |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n| A | B |   |\n+---+---+---+",
		"┌───┐\n│AB.│\n│...│\n│AB.│\n└───┘",
		`{"size": 3, "grid": [[1,2,null],[null,null,null],[1,2,null]]}`,
		"grid = [['A', 'B', ' '],\n        [' ', ' ', ' '],\n        ['A', 'B', ' ']]",
		"rows = [\n  \"AB.\",\n  \"...\",\n  \"AB.\",\n]",
		"[[1 2 0]\n [0 0 0]\n [1 2 0]]",
		"int g[3][3] = {{1,2,0},{0,0,0},{1,2,0}};",
		"<table><tr><td>A<td><b>B</b><td>&nbsp;</tr>\n<tr><td><td><td></tr><TR><TD>A</TD><TD>B</TD><TD></TD></TR></table>",
		"> AB.\n> ...\n> AB.",
		"Ann wrote:\n> > AB.\n> > ...\n> > AB.",
		"import numpy as np\ng = np.array([[1,2,0],[0,0,0],[1,2,0]])\nprint(g)",
		"Level 1\n+-+-+-+\n|A|B| |\n+-+-+-+\n| | | |\n+-+-+-+\n|A|B| |\n+-+-+-+",
		",A,B,C\n1,R,G,\n2,,,\n3,R,G,",
		"  0 1 2\n0 R G .\n1 . . .\n2 R G .",
		"problem\n1 2 -\n- - -\n1 2 -\nsolution\n1 2 2\n1 2 2\n1 2 2\nend",
		"🔴🔵⬜\n⬜⬜⬜\n🔴🔵⬜",
	} {
		if got := summary(t, text, Options{}); got != "AB./.../AB." {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestIsLisp(t *testing.T) {
	for text, want := range map[string]bool{
		"((0) ((1 0 1)))":                  true,
		";; mine\n\n(setq g\n  nil)":       true,
		"#!/bin/gridlisp\n'((0) ((1 1)))":  true,
		"#| notes |#":                      true,
		"(setq g '((0) ((1 0 1))))\ng\n":   true,
		"3 2\n;1;1\n;2;2":                  false,
		"(c) Ann\nA.A\nB.B":                false,
		"Level 1 (easy)\nA.A":              false,
		"# (not Lisp)\nA.A":                false,
		"; a comment in a text file\nA.A":  false,
		"(defvar *g*\n  '((0)\n ((1 1))))": true,
	} {
		if got := IsLisp("puzzle.txt", text); got != want {
			t.Errorf("IsLisp(%q) = %v", text, got)
		}
	}
}

func BenchmarkCollection(b *testing.B) {
	source := strings.Repeat("7 7\nA.....B\n.C...D.\n..E.E..\n.......\n..F.F..\n.C...D.\nA.....B\n", 2500)
	for b.Loop() {
		Parse(source, Options{})
	}
}
