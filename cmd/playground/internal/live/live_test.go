package live

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A desk does what the page does.
type desk struct {
	Editor
	name, text, tool string
	cursor           int
	panel            *Panel
}

func (d *desk) send(g Gesture) {
	g.Tool = d.tool
	look := func(g Gesture) *Panel {
		return d.Look(Source{Name: d.name, Text: d.text, IsLisp: d.name != "a.txt", To: len(d.text), Cursor: d.cursor}, g)
	}
	if d.panel = look(g); d.panel == nil {
		return
	}
	if d.panel.Moved {
		d.cursor = d.panel.Cell.From
	}
	if edits := d.panel.Edits; edits != nil {
		slices.SortStableFunc(edits, func(a, b Edit) int { return a.From - b.From })
		for _, e := range slices.Backward(edits) {
			if d.text = d.text[:e.From] + e.Insert + d.text[e.To:]; e.From < d.cursor {
				d.cursor += len(e.Insert) - (min(e.To, d.cursor) - e.From)
			}
		}
		d.panel = look(Gesture{Kind: "look", Tool: d.tool})
	}
}

// stroke drags through places, given in cells.
func (d *desk) stroke(places ...picture.XY) {
	for i, place := range places {
		d.send(Gesture{Kind: "look"})
		if d.panel == nil || d.panel.Scene == nil {
			return
		}
		corner, far := picture.Locate(d.panel.Scene, picture.Pt(0, 0)), picture.Locate(d.panel.Scene, picture.Pt(1, 1))
		d.send(Gesture{Kind: []string{"press", "drag"}[min(i, 1)], X: (place.X - corner.X) / (far.X - corner.X), Y: (place.Y - corner.Y) / (far.Y - corner.Y)})
	}
	d.send(Gesture{Kind: "release"})
}

// obey takes steps such as "Wall", "0,1 1,1", "!Hint" and ":enter", parted by semicolons.
func (d *desk) obey(script string) {
	d.send(Gesture{Kind: "look"})
	for step := range strings.FieldsFuncSeq(script, func(r rune) bool { return r == ';' }) {
		switch {
		case step[0] == '!':
			d.send(Gesture{Kind: "action", Name: step[1:]})
		case step[0] == ':':
			d.send(Gesture{Kind: "key", Name: step[1:]})
		case strings.Contains(step, ","):
			var places []picture.XY
			for pair := range strings.FieldsSeq(step) {
				across, down, _ := strings.Cut(pair, ",")
				x, _ := strconv.ParseFloat(across, 64)
				y, _ := strconv.ParseFloat(down, 64)
				places = append(places, picture.Pt(x+0.5, y+0.5))
			}
			d.stroke(places...)
		default:
			d.tool = step
			d.send(Gesture{Kind: "look"})
		}
	}
}

func TestEdits(t *testing.T) {
	for _, c := range []struct{ text, script, want string }{
		{"((0) ((1 0 0 1)))", "1,0;2,0", "((0) ((1 2 2 1)))"},
		{"((0) ((1 0 0 1)))", "0,0", "((0) ((0 0 0 1)))"},
		{"((0) ((1 2 0 1)))", "0,0 1,0 2,0", "((0) ((0 2 1 1)))"},
		{`((#\.) ((#\a #\. #\a)))`, "1,0", `((#\.) ((#\a #\B #\a)))`},
		{`(("") (("red" "" "red")))`, "1,0", `(("") (("red" "blue" "red")))`},
		{"((_) ((red   _ red)))", "1,0", "((_) (( red blue  red)))"},
		{"((nil) ((1 nil 1)))", "Bridge;1,0", "((nil -1) ((1 -1 1)))"},
		{"((0) ((-1 0 -1)))", "Bridge;1,0", "((0 1) ((-1 1 -1)))"},
		{"((0) ((1 #|é|# 0 1)))", "Hole;1,0", "((0) ((1 #|é|# -2 1)) :hole -2)"},
		{"((0) ((1 9 1)) :hole 9)", "Hole;1,0", "((0) ((1 0 1)) :hole 9)"},
		{"((0) ((1 0 1)))", "Wall;0.4,0", "((0) ((1 0 1)) :walls (((0 0) (1 0))))"},
		{"((0) ((1 0 1)))", "Wall;0.4,0;0.6,0", "((0) ((1 0 1)))"},
		{"((0) ((1 0 1)))", "Wall;-0.6,0", "((0) ((1 0 1)) :warps (((0 0) (2 0))))"},
		{"((0) ((1 0 1)))", "Wall;:arrowright;:arrowright;:enter;:arrowleft", "((0) ((1 0 1)) :walls (((0 0) (1 0))))"},
		{"((0)\n ((1 0 1)))", "!+ Row;!+ Column", "((0)\n ((1 0 1 0)\n  (0 0 0 0)))"},
		{"((0) ((1 1) ; a\n (0 0)) :walls (((0 0) (0 1))))", "!− Row", "((0) ((1 1) ; a\n ))"},
		{"((0) ((1 0 1)) :warps (((0 0) (2 0))))", "!Hexagons", "((0) ((1 0 1)) :tiling :hex)"},
		{"(parse-board \"\n> g\n~\")", "Wall;1,0;2,1", "(parse-board \"\n>*g\n~~*\")"},
		{`(parse-board ">..g")`, "Gold;1,0;Player;0,0;Bush;0,0;1,0", `(parse-board "vg..")`},
		{`(parse-board ">T..g")`, "Bush;2,0", `(parse-board ">TT.g")`},
		{`(parse-board ">      g")`, "Wall;1,0 5,0", `(parse-board ">***** g")`},
		{"(parse-board \"~~~~\n~>g~\n~ ~~\")", "Water;3,1", "(parse-board \"~~~~\n~>g.\n~ ~~\")"},
		{"((0)\n ((1 0 1))) ; one row", "!+ Row", "((0)\n ((1 0 1) ; one row\n  (0 0 0)))"},
		{"((0) ((1 0 1)) :warps (((0 0) (2 0))))", "!+ Column", "((0) ((1 0 1 0)) :warps (((0 0) (3 0))))"},
		{"((0) ((1 0 1))\n :walls (((0 0) (1 0)) ; why\n ))", "Wall;1.4,0", "((0) ((1 0 1))\n :walls (((0 0) (1 0)) ; why\n         ((1 0) (2 0))\n ))"},
		{"((0) ((1 0 1)) :walls (((0 0) (1 0)) #|why|#))", "Wall;0.4,0", "((0) ((1 0 1)) :walls ( #|why|#))"},
		{`(parse-board ">B B g")`, "Bush;1,0 2,0 3,0", `(parse-board ">    g")`},
	} {
		d := desk{text: c.text, cursor: strings.IndexAny(c.text, `"`) + 1}
		if d.obey(c.script); d.text != c.want {
			t.Errorf("%s after %s:\n got %s\nwant %s", c.text, c.script, d.text, c.want)
		}
	}
}

func TestWhatIsSaid(t *testing.T) {
	for _, c := range []struct{ name, text, script, want string }{
		{"", "(defvar *g* |'((0) ((1 0 1))))", "", "*g*: It can be solved in"},
		{"", "(list '((0) ((1 1))) '((0) ((1 2 |1 2))))", "", "No solution: "},
		{"", "((0) ((1 0| 1) (0 0)))", "", "row 2"},
		{"", "((0) ((1 #.(loop)| 1)))", "", "*READ-EVAL*"},
		{"", "((0) ((1 0| 1)))", "Play;0,0 2,0", "You solved it!"},
		{"", `(parse-board "|>d*g")`, "Play;2,0;3,0;0,0", "You won in 9 actions"},
		{"", `(parse-board "|>~g")`, "Play;2,0", "You cannot go there."},
		{"", `(parse-board "|> ")`, "", "no gold"},
		{"a.txt", "A.A\nB.B\n\nAB|\nBA\n", "", "Puzzle 2 of 2: No solution"},
		{"a.txt", "First one\nA.A\nB.B\n\nSec|ond one\nAB\nBA\n", "", "Second one: No solution"},
		{"", "`((0) ((,a 0| ,a)))", "", "is computed"},
		{"", `(parse-board "|>g")`, "Play;!Forward;!Left;!Left;!Forward", "You won in 4 actions"},
		{"", `(format t "|~a~%~a~%")`, "", "nothing"},
		{"", "(let ((x |1)) (f x))", "", "nothing"},
	} {
		d := desk{name: c.name, text: strings.Replace(c.text, "|", "", 1), cursor: strings.Index(c.text, "|")}
		got := "nothing"
		if d.obey(c.script); d.panel != nil {
			got = d.panel.Title + ": " + d.panel.Status
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s after %q: got %q, want %q", c.text, c.script, got, c.want)
		}
	}
}

func TestNoGestureSpoilsTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{"((0) ; kept\n ((1 0 0)\n  (0 0 0)\n  (0 0 1)))", "((#\\.) ((#\\A #\\. #\\A) ; kept\n (#\\. #\\. #\\.)))"} {
		d := desk{text: text}
		d.obey("")
		for range 400 {
			before := d.text
			shape := d.finder.find(Source{Text: d.text, IsLisp: true, To: len(d.text)}).puzzle.Shape()
			place := func() picture.XY {
				middle := shape.Middle(grid.Point{X: random.IntN(shape.Width), Y: random.IntN(shape.Height)})
				return middle.Plus(picture.Pt(random.Float64()-0.5, random.Float64()-0.5))
			}
			if d.tool = d.panel.Tools[random.IntN(4)].Name; random.IntN(4) == 0 {
				d.send(Gesture{Kind: "action", Name: d.panel.Actions[random.IntN(len(d.panel.Actions))]})
			} else {
				d.stroke(place(), place())
			}
			if d.panel == nil || d.panel.SVG == "" || !strings.Contains(d.text, "; kept\n") {
				t.Fatalf("%s became\n%s\n%+v", before, d.text, d.panel)
			}
		}
	}
}
