package watch

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

type testNode struct {
	state grid.State
	depth int
	name  string
}

func (n *testNode) Depth() int { return n.depth }

func (n *testNode) Scene() picture.Scene {
	if n.state == nil {
		return nil
	}
	return n.state.Scene()
}

func (n *testNode) Track() (grid.Track, bool) {
	if tracked, ok := n.state.(grid.Tracked); ok {
		return tracked.Track(), true
	}
	return grid.Track{}, false
}

func (n *testNode) Words() Words { return Words{"go", n.name} }

// walk records the nodes of one line of play, each the child of the one before, over and over.
func walk(name string, line []Node, expansions int) *Recording {
	r := NewRecording(line[0].Scene(), line[0].Words().State)
	for i := range expansions {
		at := i % (len(line) - 1)
		r.Expand(line[at], line[at+1:at+2])
	}
	r.Finish(name, grid.Verdict{}, nil)
	return r
}

func lineOfPlay(puzzle grid.Native, moves []grid.Move) []Node {
	line := []Node{&testNode{state: puzzle.Start()}}
	for i, move := range moves {
		line = append(line, &testNode{state: line[i].(*testNode).state.After(move), depth: i + 1})
	}
	return line
}

func corridor(t *testing.T) []Node {
	m, err := gameland.Parse([]string{">    g"})
	if err != nil {
		t.Fatal(err)
	}
	return lineOfPlay(m, make([]grid.Move, 3))
}

func TestAMillionExpansionsStayWithinTheStatedSize(t *testing.T) {
	const side = 22 // the size at which the samples take most
	g, _ := flow.NewGrid(side, side)
	for y := range side {
		g.Cells[y*side], g.Cells[y*side+side-1] = flow.Cell(y+1), flow.Cell(y+1)
	}
	puzzle := flow.Numbered(g)
	line := lineOfPlay(puzzle, puzzle.Solve(t.Context(), &grid.Solver{}).Answer.(grid.Plan).Moves())
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := live()
	r := walk("long", line[len(line)-side:], 1_000_000)
	if size := live() - before; size > 20<<20 || len(r.samples) > 1100 {
		t.Errorf("the recording takes %d bytes, in %d samples", size, len(r.samples))
	} else {
		t.Log(size, "bytes in", len(r.samples), "samples")
	}
}

func TestAFrameShowsNoLaterVisit(t *testing.T) {
	race := Race(walk("w", corridor(t), 24))
	for taken, want := range map[int]string{0: ">    g", 1: ">?   g", 2: "H>?  g", 5: "H>·? g", 12: "H▒>? g", picture.Whole: ">▓▓? g"} {
		if got := strings.Split(string(picture.AppendText(nil, race, taken, picture.Style{})), "\n")[3]; got != want {
			t.Errorf("after %d steps the map is %q, want %q", taken, got, want)
		}
	}
}

func TestLanesShareAClockThatOnlyAdvances(t *testing.T) {
	scene := Race(walk("short", corridor(t), 5), walk("long", corridor(t), 50_000))
	for taken, want := range map[int]string{
		2:             "short: 2 expanded, depth 1; long: 2 expanded, depth 1",
		6:             "short: 5 expanded, unknown; long: 6 expanded, depth 2",
		picture.Whole: "short: 5 expanded, unknown; long: 50,000 expanded, unknown",
	} {
		if got := picture.Counts(scene, taken); got != want {
			t.Errorf("after %d steps the counts are %q", taken, got)
		}
	}
	for taken := range scene.Steps() {
		if clock := scene.(race).clock; clock(taken) >= clock(taken+1) {
			t.Errorf("the clock goes from %d to %d", clock(taken), clock(taken+1))
		}
	}
}

func chain(name string) (line []Node) {
	for depth := range 9 {
		line = append(line, &testNode{depth: depth, name: fmt.Sprint(name, depth)})
	}
	return line
}

func TestAnAnimationFitsTheWindow(t *testing.T) {
	lanes := []*Recording{walk("a map with a long heading", corridor(t), 30), walk("tree", chain("a state with a long name "), 30)}
	for _, count := range []int{1, 2, 5, MostLanes} {
		scene := Race(slices.Repeat(lanes, MostLanes)[:count]...)
		for _, size := range [][2]int{{80, 24}, {40, 10}, {200, 50}, {20, 6}} {
			for _, taken := range picture.Frames(scene, 4) {
				style := picture.Style{Color: true, Crop: true, Columns: size[0], Rows: size[1]}
				lines := strings.Split(strings.TrimSuffix(string(picture.AppendText(nil, scene, taken, style)), "\n"), "\n")
				if len(lines) > style.Rows || slices.ContainsFunc(lines, func(line string) bool { return columnsOf(line) >= style.Columns }) {
					t.Fatalf("%d lanes overflow %v:\n%s", count, size, strings.Join(lines, "\n"))
				}
			}
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = "</text><script>\x1b[2J"
	scene := Race(walk(name, chain(name), 5))
	if text := picture.AppendText(nil, scene, picture.Whole, picture.Style{}); bytes.ContainsRune(text, '\x1b') {
		t.Errorf("a name steers the terminal: %q", text)
	}
	for _, figure := range []picture.Figure{scene, Chart{{name, []grid.Verdict{{Status: grid.Failed}}}}} {
		var svg bytes.Buffer
		if err := picture.WriteFrame(&svg, figure, picture.Whole); err != nil {
			t.Fatal(err)
		}
		for decoder := xml.NewDecoder(&svg); ; {
			token, err := decoder.Token()
			if err == io.EOF {
				break
			} else if start, ok := token.(xml.StartElement); err != nil || ok && start.Name.Local == "script" {
				t.Fatalf("a name became markup: %v", err)
			}
		}
	}
}

func TestAxes(t *testing.T) {
	for _, test := range []struct {
		m      measure
		values []float64
		want   string
	}{
		{measure{minTick: 1, words: countWords}, nil, "0|1"},
		{measure{minTick: 1, words: countWords}, []float64{51, 609}, "0|200|400|600|800"},
		{measure{minTick: 1, words: countWords}, []float64{51, 28735}, "10|100|1,000|10,000|100,000"},
		{measure{minTick: 1, words: countWords}, []float64{0, 3e7}, "1|100|10,000|1M|100M"},
		{measure{minTick: 1e-6, words: timeWords}, []float64{0.0004, 2}, "100 µs|1 ms|10 ms|100 ms|1 s|10 s"},
		{measure{minTick: 1e-6, words: timeWords}, []float64{0.9, 2.2}, "0|500 ms|1 s|1.5 s|2 s|2.5 s"},
	} {
		var labels []string
		for _, tick := range axisFor(test.values, test.m.minTick).ticks {
			labels = append(labels, test.m.words(tick))
		}
		if got := strings.Join(labels, "|"); got != test.want {
			t.Errorf("the axis for %v is %s, want %s", test.values, got, test.want)
		}
	}
}
