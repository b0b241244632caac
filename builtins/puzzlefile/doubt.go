package puzzlefile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gridlisp/builtins/flow"
)

// doubtAbout says how else the text of a well-formed grid could be meant, unless a header has settled it.
func (p *parser) doubtAbout(r reading) string {
	if r.Err != nil || r.Grid == nil || r.sized {
		return ""
	}
	size := fmt.Sprintf("%dx%d", r.Grid.Width, r.Grid.Height)
	if width, height, ok := sizeIn(p.title); ok {
		if width*height == len(r.Grid.Cells) && (width == r.Grid.Width || height == r.Grid.Width) {
			return ""
		}
		return fmt.Sprintf("the title says %dx%d, but the grid is %s", width, height, size)
	}
	for _, i := range [...]int{r.Line - 2, r.last} {
		if text := p.at(i); !p.isGap(i) && !p.isHeader(i) && couldBeRow(text, p.at(r.Line-1), r) {
			return fmt.Sprintf("%q was not read as part of the %s grid, but could be a mistyped row; mend it, or part it from the grid with a blank line", text, size)
		}
	}
	if cause := p.blankDoubt(r); cause != "" {
		return fmt.Sprintf("%s, which makes the grid %s; to leave no doubt, write its size on a line above it, or mark empty cells with .", cause, size)
	}
	return ""
}

var sizePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d{1,4}) ?[xX×] ?(\d{1,4})`) })

func sizeIn(title string) (width, height int, ok bool) {
	if !strings.ContainsAny(title, "xX×") {
		return 0, 0, false
	}
	match := sizePattern().FindStringSubmatch(title)
	if match == nil {
		return 0, 0, false
	}
	width, _ = strconv.Atoi(match[1])
	height, _ = strconv.Atoi(match[2])
	return width, height, true
}

// couldBeRow reports whether a line beside a grid is one slip away from a row like the model.
// The grid is whole without it, so such a row would pair nearly all its colours itself.
func couldBeRow(text, model string, r reading) bool {
	cells := splitPacked(text)
	if delimiter := delimiterOf([]string{model}); delimiter != 0 {
		cells = splitDelimited(text, delimiter)
		isLoneColor := len(fieldsOf(text)) == 1 && text == strings.ToLower(text) && hasWord(r.Grid.Names[0])
		if r.blankIsEmpty && len(cells) > 1 && (hasBlankCell(text) || !isWordy(text) || isLoneColor) && !isSpacer(line{text: text}) && !strings.HasPrefix(text, "; ") {
			return true
		}
	} else if len(strings.Fields(model)) == r.Grid.Width {
		cells = strings.Fields(text)
	} else if r.blankIsEmpty && strings.Contains(text, "  ") {
		return len(cells) <= r.Grid.Width+2
	}
	pairs, odd := 0, 0
	for cell, count := range (table{cells}).counts() {
		switch {
		case isBlank(cell) || isVisibleEmpty(cell):
		case count == 2:
			pairs++
		default:
			odd++
		}
	}
	extra := len(cells) - r.Grid.Width
	return pairs > 0 && odd <= 2 && -1 <= extra && extra <= 1
}

// blankDoubt finds what is unsure about a grid whose empty cells are blank, and so look like
// margins and gaps. Most grids are square, so a square one is believed more readily.
func (p *parser) blankDoubt(r reading) string {
	if !r.blankIsEmpty && (r.hasEmpty || !isSpacer(line{text: p.at(r.last)})) {
		return ""
	}
	g := r.Grid.Grid
	from, to := usedBounds(g)
	hasBlankColumn, hasBlankRow := from.X > 0 || to.X < g.Width-1, from.Y > 0 || to.Y < g.Height-1
	rows := p.lines[r.Line-1 : r.last]
	isStripped := !strings.ContainsAny(rows[0], delimiters) && !slices.ContainsFunc(rows, func(row string) bool { return strings.HasSuffix(row, " ") })
	isBeside := func(test func(line) bool) bool {
		return r.Line > 1 && test(line{text: p.at(r.Line - 2)}) || r.last < len(p.lines)-1 && test(line{text: p.at(r.last)})
	}
	switch isSquare := g.Width == g.Height; {
	case hasBlankColumn && hasBlankRow:
		return "the blank rows and columns at the edge were read as cells"
	case isStripped && isBeside(func(l line) bool { return l.text == "" }) && (!isSquare || isUneven(rows)):
		return "the blank line beside the grid was not read as a row"
	case isSquare:
		return ""
	case hasBlankColumn:
		return "the blanks that start or end every row were read as cells"
	case hasBlankRow:
		return "the blank row at the edge was read as cells"
	case isBeside(isSpacer):
		return "the blank row beside the grid was left out"
	case isStripped && isUneven(rows):
		return "the short rows were filled out to the longest"
	case hasBlankDivide(g):
		return "a blank row that could part two puzzles was read as cells"
	}
	return ""
}

func isUneven(rows []string) bool { return !cut(rows, splitPacked).isRectangle() }

// usedBounds returns the corners of the smallest box that holds every endpoint and bridge.
func usedBounds(g flow.Grid) (from, to flow.Point) {
	from = flow.Point{X: g.Width, Y: g.Height}
	for i, cell := range g.Cells {
		if x, y := i%g.Width, i/g.Width; cell != flow.Empty {
			from, to = flow.Point{X: min(from.X, x), Y: min(from.Y, y)}, flow.Point{X: max(to.X, x), Y: y}
		}
	}
	return from, to
}

// hasBlankDivide reports whether a grid has an empty row that no colour need cross.
func hasBlankDivide(g flow.Grid) bool {
	endpoints, colors := 0, flow.Empty // colours are numbered in reading order
	for row := range slices.Chunk(g.Cells, g.Width) {
		before := endpoints
		for _, cell := range row {
			if cell > flow.Empty {
				endpoints, colors = endpoints+1, max(colors, cell)
			}
		}
		if endpoints == before && endpoints == 2*int(colors) {
			return true
		}
	}
	return false
}
