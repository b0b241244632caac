package puzzlefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
)

// A Puzzle is one Flow grid or GameLand map of a file.
type Puzzle struct {
	Line int    // where it starts, from 1
	Name string // its title or variable, if it has one
	Grid Grid
	Map  *gameland.Map // nil for a Flow grid
	// Err says why the puzzle is malformed. Grid is still set if its only
	// fault lies in its colours.
	Err *Error
	// Doubt is a warning that the text could mean something else.
	Doubt string
}

// A Grid is a Flow grid with the names of its colours.
type Grid struct {
	flow.Grid
	Names []string // Names[i] belongs to colour i+1
}

// Name returns what a colour is called.
func (g Grid) Name(color flow.Cell) string { return g.Names[color-1] }

// An Error is a fault at a line of a file.
type Error struct {
	Line    int // from 1
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Fault words what is wrong with a grid, calling its colours by name, and
// gives the row at fault, from 0. The message is empty for a well-formed grid.
func Fault(grid flow.Grid, name func(flow.Cell) string) (message string, row int) {
	err := grid.Validate()
	if err == nil {
		return "", 0
	}
	fault, _ := errors.AsType[*flow.GridError](err)
	if fault.Fault != flow.Unpaired || len(fault.Points) == 0 {
		return err.Error(), 0
	}
	const rule = "but a colour needs exactly two endpoints"
	color, points := name(fault.Color), fault.Points
	if len(points) == 1 {
		return fmt.Sprintf("colour %s appears only once (%v), %s%s", color, points[0], rule, otherLoner(grid, fault.Color, name)), points[0].Y
	}
	return fmt.Sprintf("colour %s appears %d times (%s), %s", color, len(points), listPoints(points), rule), points[2].Y
}

// otherLoner points out a second colour that lacks its partner, since one is often a slip for the other.
func otherLoner(grid flow.Grid, first flow.Cell, name func(flow.Cell) string) string {
	counts := make([]int, grid.Colors()+1)
	for _, cell := range grid.Cells {
		counts[max(cell, flow.Empty)]++
	}
	for i, cell := range grid.Cells {
		if cell > first && counts[cell] == 1 {
			return fmt.Sprintf("; %s (%v) is alone too", name(cell), flow.Point{X: i % grid.Width, Y: i / grid.Width})
		}
	}
	return ""
}

func listPoints(points []flow.Point) string {
	const most = 4
	var places []string
	for _, p := range points[:min(len(points), most)] {
		places = append(places, p.String())
	}
	if len(points) > most {
		places = append(places, "…")
	}
	return strings.Join(places, "; ")
}

// Ragged finds a row whose length is not the commonest one, counting from 0.
// The message is empty if all the rows are equally long.
func Ragged(lengths []int) (message string, row int) {
	if len(lengths) == 0 || slices.Min(lengths) == slices.Max(lengths) {
		return "", 0
	}
	counts, model := map[int]int{}, 0
	for _, length := range lengths {
		counts[length]++
	}
	for y, length := range lengths {
		if counts[length] > counts[lengths[model]] {
			model = y
		}
	}
	row = slices.IndexFunc(lengths, func(length int) bool { return length != lengths[model] })
	return fmt.Sprintf("row %d has %s, but row %d has %d", row+1, plural(lengths[row], "cell"), model+1, lengths[model]), row
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Numbered calls each colour of a grid by its number.
func Numbered(g flow.Grid) Grid {
	names := make([]string, g.Colors())
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return Grid{g, names}
}
