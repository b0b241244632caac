package picture

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/puzzlefile"
)

// crossing returns a solved grid in which the second colour crosses over the first.
func crossing(names ...string) Scene {
	cells := []flow.Cell{0, 1, 0, 2, flow.Bridge, 2, 1, 0, 0}
	return Scene{
		Grid: puzzlefile.Grid{Grid: flow.Grid{Width: 3, Height: 3, Cells: cells}, Names: names},
		Paths: []flow.Path{
			{Color: 1, Points: []flow.Point{{X: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}, {Y: 2}}},
			{Color: 2, Points: []flow.Point{{Y: 1}, {X: 1, Y: 1}, {X: 2, Y: 1}}},
		},
	}
}

// stripes returns a solved grid with a colour in each row.
func stripes(width, height int) (s Scene) {
	g := flow.Grid{Width: width, Height: height, Cells: make([]flow.Cell, width*height)}
	for y := range height {
		path := flow.Path{Color: flow.Cell(y + 1)}
		g.Cells[y*width], g.Cells[(y+1)*width-1] = path.Color, path.Color
		for x := range width {
			path.Points = append(path.Points, flow.Point{X: x, Y: y})
		}
		s.Paths = append(s.Paths, path)
	}
	s.Grid = puzzlefile.Numbered(g)
	return s
}

func quest(t *testing.T) Scene {
	m, err := gameland.Parse([]string{">d  ~", "~~~*~", "~~~g~"})
	if err != nil {
		t.Fatal(err)
	}
	return Scene{Map: m, Plan: gameland.Plan("FFFRBFFLLFFLFFF")}
}

func text(s Scene, style Style) string { return string(s.AppendText(nil, style)) }

var colorCodes = regexp.MustCompile("\x1b\\[[0-9;]*m")

func TestPlainText(t *testing.T) {
	for _, c := range []struct {
		scene Scene
		want  string
	}{
		{crossing("a", "b"), "· a ·\nb─┼─b\na─┘ ·\n"},
		{crossing("a", "b").frame(0), "· a ·\nb ╬ b\na · ·\n"},
		{crossing("a", "b").frame(2), "· a ·\nb ╬ b\na • ·\n"},
		{crossing("赤", "b"), "·  赤 ·\nb──┼──b\n赤─┘  ·\n"},
		{crossing("GREEN", "GOLD"), "·  GR ·\nGO─┼──GO\nGR─┘  ·\nGR = GREEN   GO = GOLD\n"},
		{crossing("\x1b[2J", " "), "· 1 ·\n2─┼─2\n1─┘ ·\n1 = \"\\x1b[2J\"   2 = \" \"\n"},
		{quest(t), ">d─┐~\n~~~*~\n~~~g~\nFFFRBFFLLFFLFFF\n"},
		{quest(t).frame(7), "H──┐~\n~~~│~\n~~~v~\n7 of 15: forward      holding gold\n"},
	} {
		if got := text(c.scene, Style{}); got != c.want {
			t.Errorf("got\n%swant\n%s", got, c.want)
		}
	}
}

func TestColoredTextShrinksToFit(t *testing.T) {
	for columns, want := range map[int]string{80: " ·  a  · \n b ━╋━ b \n a ━┛  · \n", 8: "· a · \nb━╋━b \na━┛ · \n"} {
		got := text(crossing("a", "b"), Style{Color: true, Columns: columns})
		if colorCodes.ReplaceAllString(got, "") != want || strings.Count(got, "\x1b[0m\n") != 3 {
			t.Errorf("in %d columns: %q", columns, got)
		}
	}
}

func TestCroppedFramesKeepOneSize(t *testing.T) {
	style := Style{Color: true, Crop: true, Columns: 9, Rows: 3}
	for _, scene := range []Scene{stripes(20, 12), quest(t)} {
		for frame := range scene.Frames(30) {
			lines := strings.Split(colorCodes.ReplaceAllString(text(frame, style), ""), "\n")
			if len(lines) != style.Rows+1 || widestOf(lines) >= style.Columns {
				t.Fatalf("after %d steps: %q", frame.taken, lines)
			}
		}
	}
}

func TestNamesChooseColors(t *testing.T) {
	red, green, blue := favourites[0].color, favourites[1].color, favourites[2].color
	for _, c := range []struct {
		first, second string
		want          [2]rgb
	}{
		{"1", "2", [2]rgb{red, green}},
		{"BLUE", "sky-blue", [2]rgb{blue, 0x87ceeb}},
		{"MINE", "RED", [2]rgb{green, red}},
		{"B", "R", [2]rgb{blue, red}},
		{"(255 128 0)", "#(0.0 0.5 1.0)", [2]rgb{0xff8000, 0x0080ff}},
		{"#123456", "(300 0 0)", [2]rgb{0x123456, red}},
	} {
		if got := [2]rgb(crossing(c.first, c.second).colors()); got != c.want {
			t.Errorf("%s and %s: got %06x, want %06x", c.first, c.second, got, c.want)
		}
	}
}

func TestManyColorsDifferOnATerminal(t *testing.T) {
	p, seen := pen{}, map[string]bool{}
	for _, c := range stripes(2, 100).colors() {
		seen[p.code(c)] = true
	}
	if len(seen) != 100 {
		t.Errorf("100 colours use %d codes", len(seen))
	}
}

func TestNeighboursDifferAmongAnyNumberOfColors(t *testing.T) {
	s := stripes(2, 1200)
	colors := s.colors()
	for i := 1; i < len(colors); i++ {
		if colors[i] == colors[i-1] {
			t.Fatalf("rows %d and %d are both %06x", i-1, i, colors[i])
		}
	}
	if got := text(s, Style{}); !strings.HasSuffix(got, strconv.Itoa(len(colors))+"\n") || strings.Contains(got, "=") {
		t.Error("numbers should stand for themselves")
	}
}
