package picture_test

import (
	"regexp"
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	. "gridlisp/builtins/grid/picture"
)

// crossing returns a solved grid in which the second colour crosses over the first.
func crossing(names ...string) Scene {
	cells := []flow.Cell{0, 1, 0, 2, flow.Bridge, 2, 1, 0, 0}
	return (&flow.Answer{
		Puzzle: &flow.Puzzle{Grid: flow.Grid{Width: 3, Height: 3, Cells: cells}, Names: names},
		Paths: []flow.Path{
			{Color: 1, Points: []flow.Point{{X: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}, {Y: 2}}},
			{Color: 2, Points: []flow.Point{{Y: 1}, {X: 1, Y: 1}, {X: 2, Y: 1}}},
		},
	}).Scene()
}

// stripes returns a solved grid with a colour in each row.
func stripes(width, height int) Scene {
	var s flow.Answer
	g := flow.Grid{Width: width, Height: height, Cells: make([]flow.Cell, width*height)}
	for y := range height {
		path := flow.Path{Color: flow.Cell(y + 1)}
		g.Cells[y*width], g.Cells[(y+1)*width-1] = path.Color, path.Color
		for x := range width {
			path.Points = append(path.Points, flow.Point{X: x, Y: y})
		}
		s.Paths = append(s.Paths, path)
	}
	s.Puzzle = flow.Numbered(g)
	return s.Scene()
}

func quest(t *testing.T) Scene {
	m, err := gameland.Parse([]string{">d  ~", "~~~*~", "~~~g~"})
	if err != nil {
		t.Fatal(err)
	}
	var moves []grid.Move
	for _, letter := range "FFFRBFFLLFFLFFF" {
		moves = append(moves, grid.Move{Verb: strings.IndexRune("FLRCOB", letter)})
	}
	return m.Start().Follow(moves).Scene()
}

func text(s Scene, taken int, style Style) string { return string(AppendText(nil, s, taken, style)) }

var colorCodes = regexp.MustCompile("\x1b\\[[0-9;]*m")

func TestPlainText(t *testing.T) {
	for _, c := range []struct {
		scene Scene
		taken int
		want  string
	}{
		{crossing("a", "b"), Whole, "· a ·\nb─┼─b\na─┘ ·\n"},
		{crossing("a", "b"), 0, "· a ·\nb ╬ b\na · ·\n"},
		{crossing("a", "b"), 2, "· a ·\nb ╬ b\na • ·\n"},
		{crossing("赤", "b"), Whole, "·  赤 ·\nb──┼──b\n赤─┘  ·\n"},
		{crossing("GREEN", "GOLD"), Whole, "·  GR ·\nGO─┼──GO\nGR─┘  ·\nGR = GREEN   GO = GOLD\n"},
		{crossing("\x1b[2J", " "), Whole, "· 1 ·\n2─┼─2\n1─┘ ·\n1 = \"\\x1b[2J\"   2 = \" \"\n"},
		{quest(t), Whole, ">d─┐~\n~~~*~\n~~~g~\nFFFRBFFLLFFLFFF\n"},
		{quest(t), 7, "H──┐~\n~~~│~\n~~~v~\n7 of 15: forward      holding gold\n"},
	} {
		if got := text(c.scene, c.taken, Style{}); got != c.want {
			t.Errorf("got\n%swant\n%s", got, c.want)
		}
	}
}

func TestColoredTextShrinksToFit(t *testing.T) {
	for columns, want := range map[int]string{80: " ·  a  · \n b ━╋━ b \n a ━┛  · \n", 8: "· a · \nb━╋━b \na━┛ · \n"} {
		got := text(crossing("a", "b"), Whole, Style{Color: true, Columns: columns})
		if colorCodes.ReplaceAllString(got, "") != want || strings.Count(got, "\x1b[0m\n") != 3 {
			t.Errorf("in %d columns: %q", columns, got)
		}
	}
}

func TestCroppedFramesKeepOneSize(t *testing.T) {
	style := Style{Color: true, Crop: true, Columns: 9, Rows: 3}
	for _, scene := range []Scene{stripes(20, 12), quest(t)} {
		for _, frame := range Frames(scene, 30) {
			lines := strings.Split(colorCodes.ReplaceAllString(text(scene, frame, style), ""), "\n")
			if len(lines) != style.Rows+1 || WidestOf(lines) >= style.Columns {
				t.Fatalf("after %d steps: %q", frame, lines)
			}
		}
	}
}

func TestNumbersStandForThemselves(t *testing.T) {
	if got := text(stripes(2, 1200), Whole, Style{}); !strings.HasSuffix(got, "1200\n") || strings.Contains(got, "=") {
		t.Error("the numbers have a key")
	}
}
