package puzzlefile

import (
	"cmp"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/flow/formats"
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
	f.Add("3:2+B,0,1,1,,5_0,0|1;0,3,4,1,2\nSIZE 2X2\nLINE_NUM 1\nLINE#1 (0,0)-(1,1)\np?numlin/3/1/1g1")
	f.Add(`{"size": 3, "grid": [[1,"a",null],[1,"a",0]]}`)
	f.Add("g = ['A.A', 'B.B']")
	f.Add("<table><tr><td>A<td><td>A</table>")
	f.Add("|A|A|\n|--|--|\n|B|B|")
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
	for _, title := range []string{"", "Level 7, easy", "x"} {
		text, err := Write(p, title)
		if err != nil {
			return
		}
		again, _ := Parse(text, Options{})
		if len(again) != 1 || again[0].Err != nil || again[0].Name != title || IsLisp("", text) || !isSame(again[0].Puzzle, p, true) {
			t.Fatalf("%+v was written as %q, which reads as %+v", p, text, again)
		}
	}
}

func isSame(read, p grid.Puzzle, withNames bool) bool {
	a, isGrid := read.(*flow.Puzzle)
	b, wasGrid := p.(*flow.Puzzle)
	if !isGrid || !wasGrid {
		return reflect.DeepEqual(read, p)
	}
	names, partners := b.DistinctNames(), map[flow.Cell]flow.Cell{}
	return a.Width == b.Width && slices.EqualFunc(a.Cells, b.Cells, func(x, y flow.Cell) bool {
		if x <= flow.Empty || y <= flow.Empty {
			return x == y
		}
		partners[x] = cmp.Or(partners[x], y)
		return partners[x] == y && (!withNames || a.Name(x) == names[y-1])
	})
}

func drawGrid(t *rapid.T, name *rapid.Generator[string]) *flow.Puzzle {
	cells, _ := flow.NewGrid(rapid.IntRange(2, 7).Draw(t, "width"), rapid.IntRange(1, 7).Draw(t, "height"))
	names := rapid.SliceOfNDistinct(name, 1, min(len(cells.Cells)/2, 12), rapid.ID).Draw(t, "names")
	for i := range 2 * len(names) {
		cells.Cells[i] = flow.Cell(1 + i/2)
	}
	for i := 2 * len(names); i < len(cells.Cells) && rapid.IntRange(0, 2).Draw(t, "more") > 1; i++ {
		cells.Cells[i] = rapid.SampledFrom([]flow.Cell{flow.Hole, flow.Hole, flow.Bridge}).Draw(t, "other")
	}
	cells.Cells = rapid.Permutation(cells.Cells).Draw(t, "cells")
	if rapid.Bool().Draw(t, "transposed") {
		cells.Width, cells.Height = cells.Height, cells.Width
	}
	cells, _ = cells.Shaped(grid.Features{})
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

func TestAddressesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGrid(t, rapid.StringMatching(`[1-9][0-9]{0,3}`))
		if address, err := formats.Address(g); err == nil {
			if again, _ := Parse(address, Options{}); len(again) != 1 || !isSame(again[0].Puzzle, g, false) {
				t.Fatalf("%+v was written as %s, which reads as %+v", g, address, again)
			}
		}
	})
}

// Scraps of every format reach corners that random bytes seldom do.
func TestScrapsAreReadOrRefused(t *testing.T) {
	scraps := strings.Split("\n|\n|\n|\n\n|A|A|B|1|2|3|0|10|.|..|-|--|+|#|# |*| | |  |\t|,|,,|;|\"|'|>|> |x|~|g|v|[|]|[[|]]|{|}|(|)|:|=|\"grid\":|Level|red|Title: |Solution|"+
		"<table>|</table>|<tr>|<td>|+-+|│|─|SIZE 2X2|LINE_NUM 1|LINE#1 (0,0)-(1,1)|2,0,1,1|;0,1|?numlin/2/1/|é|\u0301|\xe9|```|//", "|")
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(append(scraps, "|", "|")), 1, 20).Draw(t, "scraps"), "")
		entries, _ := Parse(strings.Repeat(source, rapid.IntRange(1, 2).Draw(t, "times")), Options{})
		for _, e := range entries {
			if e.Err == nil {
				checkRoundTrip(t, e.Puzzle)
			}
		}
	})
}
