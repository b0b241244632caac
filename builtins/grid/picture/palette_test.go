package picture

import (
	"strconv"
	"testing"
)

func numbers(count int) (names []string) {
	for i := range count {
		names = append(names, strconv.Itoa(i+1))
	}
	return names
}

// inARow has each name touch the one before it.
func inARow(count int) []RGB {
	return ColorsOf(numbers(count), func() [][]int {
		touching := [][]int{nil}
		for i := 1; i < count; i++ {
			touching = append(touching, []int{i - 1})
		}
		return touching
	})
}

func TestNamesChooseColors(t *testing.T) {
	red, green, blue := favourites[0].color, favourites[1].color, favourites[2].color
	for _, c := range []struct {
		first, second string
		want          [2]RGB
	}{
		{"1", "2", [2]RGB{red, green}},
		{"BLUE", "sky-blue", [2]RGB{blue, 0x87ceeb}},
		{"MINE", "RED", [2]RGB{green, red}},
		{"B", "R", [2]RGB{blue, red}},
		{"(255 128 0)", "#(0.0 0.5 1.0)", [2]RGB{0xff8000, 0x0080ff}},
		{"#123456", "(300 0 0)", [2]RGB{0x123456, red}},
	} {
		if got := [2]RGB(ColorsOf([]string{c.first, c.second}, nil)); got != c.want {
			t.Errorf("%s and %s: got %06x, want %06x", c.first, c.second, got, c.want)
		}
	}
}

func TestManyColorsDifferOnATerminal(t *testing.T) {
	p, seen := Pen{}, map[string]bool{}
	for _, c := range inARow(100) {
		seen[p.code(c)] = true
	}
	if len(seen) != 100 {
		t.Errorf("100 colours use %d codes", len(seen))
	}
}

func TestNeighboursDifferAmongAnyNumberOfColors(t *testing.T) {
	colors := inARow(1200)
	for i := 1; i < len(colors); i++ {
		if colors[i] == colors[i-1] {
			t.Fatalf("rows %d and %d are both %06x", i-1, i, colors[i])
		}
	}
}
