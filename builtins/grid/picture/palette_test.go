package picture

import (
	"slices"
	"strconv"
	"testing"
)

func numbers(count int) (names []string) {
	for i := range count {
		names = append(names, strconv.Itoa(i+1))
	}
	return names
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
		if got := [2]RGB(ColorsOf([]string{c.first, c.second})); got != c.want {
			t.Errorf("%s and %s: got %06x, want %06x", c.first, c.second, got, c.want)
		}
	}
}

func TestManyColorsDifferOnATerminal(t *testing.T) {
	p, seen := Pen{}, map[string]bool{}
	for _, c := range ColorsOf(numbers(100)) {
		seen[p.code(c)] = true
	}
	if len(seen) != 100 {
		t.Errorf("100 colours use %d codes", len(seen))
	}
}

func TestANameKeepsItsColorInAnyOrder(t *testing.T) {
	for _, count := range []int{3, 20, 1200} {
		names := append(numbers(count), "red")
		colors := ColorsOf(names)
		slices.Reverse(names)
		if slices.Reverse(colors); !slices.Equal(colors, ColorsOf(names)) {
			t.Errorf("%d names change their colours when they are reversed", count)
		}
	}
}
