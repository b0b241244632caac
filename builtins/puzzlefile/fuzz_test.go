package puzzlefile

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line may give another
	m.Run()
}

func FuzzParse(f *testing.F) {
	for _, text := range layouts {
		f.Add(text)
		f.Add("A title\n5 3\n" + text + "\n# a comment\n" + text)
	}
	f.Add("~~~~~\n~g <~\n~~~\n")
	f.Fuzz(func(t *testing.T, text string) {
		IsLisp("", text)
		puzzles, _ := Parse(text, Options{})
		for _, p := range puzzles {
			if p.Err == nil {
				checkRoundTrip(t, p.Puzzle)
			}
		}
	})
}

func checkRoundTrip(t rapid.TB, p grid.Puzzle) {
	text := Text(p)
	if g, ok := p.(*flow.Puzzle); ok {
		if err := g.Validate(); err != nil {
			t.Fatalf("a malformed grid was accepted: %v", err)
		}
		if !readsAs(text, g) {
			t.Fatalf("%+v was written as %q, which reads as something else", g, text)
		}
	} else if again, _ := Parse(text, Options{}); len(again) != 1 || !reflect.DeepEqual(again[0].Puzzle, p) {
		t.Fatalf("the map %q was written as %q, which reads as something else", p.Text(), text)
	}
}

func drawGrid(t *rapid.T, name *rapid.Generator[string]) *flow.Puzzle {
	cells, _ := flow.NewGrid(rapid.IntRange(2, 7).Draw(t, "width"), rapid.IntRange(1, 7).Draw(t, "height"))
	names := rapid.SliceOfNDistinct(name, 1, min(len(cells.Cells)/2, 12), rapid.ID).Draw(t, "names")
	for i := range 2 * len(names) {
		cells.Cells[i] = flow.Cell(1 + i/2)
	}
	cells.Cells = rapid.Permutation(cells.Cells).Draw(t, "cells")
	if rapid.Bool().Draw(t, "transposed") {
		cells.Width, cells.Height = cells.Height, cells.Width
	}
	return &flow.Puzzle{Grid: cells, Names: names}
}

func TestWrittenGridsReadBack(t *testing.T) {
	names := []*rapid.Generator[string]{
		rapid.String(), rapid.StringMatching(`[ -~]`), rapid.StringMatching(`[0-9]{1,2}`),
		rapid.StringMatching(`[a-z]{1,5}`), rapid.StringMatching(`[~^<>vgTB*#;"\\ ]{0,3}`),
	}
	rapid.Check(t, func(t *rapid.T) {
		checkRoundTrip(t, drawGrid(t, rapid.SampledFrom(names).Draw(t, "kind")))
	})
}

func TestWrittenMapsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(2, 6).Draw(t, "width"), rapid.IntRange(1, 6).Draw(t, "height")
		cells := rapid.SliceOfN(rapid.SampledFrom([]byte("  ~*B-akd")), width*height, width*height).Draw(t, "cells")
		cells[0], cells[1] = 'g', rapid.SampledFrom([]byte("^>v<")).Draw(t, "player")
		var rows []string
		for row := range slices.Chunk(rapid.Permutation(cells).Draw(t, "shuffled"), width) {
			rows = append(rows, string(row))
		}
		m, _ := gameland.Parse(rows)
		checkRoundTrip(t, m)
	})
}

func TestShortCutReadsAsTheLongWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGrid(t, rapid.StringMatching(`[a-zA-Z]`))
		text := strings.Repeat(fmt.Sprintf("%d %d\n%s\n", g.Width, g.Height, g.Text()), 2)
		short, _ := Parse(text, Options{})
		long, _ := Parse(text, Options{Empty: "."})
		if len(short) != 2 || !reflect.DeepEqual(short, long) {
			t.Fatalf("%q reads as %+v and as %+v", text, short, long)
		}
	})
}

func TestASlipNeverLosesARow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGrid(t, rapid.StringMatching(`[A-Z]`))
		separator := rapid.SampledFrom([]string{"", " ", ",", "\t"}).Draw(t, "separator")
		rows := strings.Fields(g.Text())
		y, x := rapid.IntRange(0, g.Height-1).Draw(t, "y"), rapid.IntRange(0, g.Width-1).Draw(t, "x")
		rows[y] = rows[y][:x] + rapid.SampledFrom([]string{"", "..", "Q", "QZ", "."}).Draw(t, "slip") + rows[y][x+1:]
		if g.Width < 4 || g.Height < 3 || strings.Count(rows[y], ".") < 2 {
			return // a row of a tiny or crowded grid can pass for a word
		}
		for y, row := range rows {
			rows[y] = strings.Join(strings.Split(row, ""), separator)
		}
		text := strings.Join(rows, "\n")
		puzzles, _ := Parse(text, Options{})
		isReported := slices.ContainsFunc(puzzles, func(p Entry) bool { return p.Err != nil })
		if !isReported && (len(puzzles) != 1 || puzzles[0].Puzzle.Shape().Height != g.Height) {
			t.Fatalf("%q reads as %+v", text, puzzles)
		}
	})
}
