package gameland

import (
	"slices"
	"strings"
	"testing"
)

func TestGeneratedMapsCanBeWonButNeedEachTool(t *testing.T) {
	for _, size := range []Point{{X: 21, Y: 10}, {X: 3, Y: 3}, {X: 5, Y: 4}, {X: 12, Y: 1}, {X: 7, Y: 7}, {X: 9, Y: 16}, {X: 40, Y: 20}} {
		for seed := range uint64(25) {
			m, err := Generate(t.Context(), size.X, size.Y, seed)
			if err != nil {
				t.Fatal(err)
			}
			if read, err := Parse(m.Rows()); err != nil || read.Width != size.X || read.Height != size.Y || Solve(t.Context(), read, Options{}).Status != Solved {
				t.Fatalf("this is no %v map that can be won (%v):\n%s", size, err, m.Text())
			}
			tools := 0
			for _, tool := range []Piece{Axe, Key, Dynamite} {
				if cell := slices.Index(m.Cells, tool); cell >= 0 {
					without := m.Clone()
					without.Cells[cell], tools = Blank, tools+1
					if Solve(t.Context(), without, Options{}).Status != Unsolvable {
						t.Errorf("this can be won without the %s:\n%s", tool.Name(), m.Text())
					}
				}
			}
			if tools == 0 || tools < 3 && len(m.Cells) > 100 {
				t.Errorf("this has only %d tools:\n%s", tools, m.Text())
			}
		}
	}
}

func TestGenerateRefusesImpossibleSizes(t *testing.T) {
	for size, want := range map[Point]string{{X: 0, Y: 5}: "small", {X: 3, Y: 1}: "small", {X: 2000, Y: 2000}: "large", {X: 1 << 30, Y: 1 << 30}: "large"} {
		if _, err := Generate(t.Context(), size.X, size.Y, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d by %d gives %v", size.X, size.Y, err)
		}
	}
}
