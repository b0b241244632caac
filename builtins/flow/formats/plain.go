package formats

import (
	"slices"
	"strconv"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

// claimPlain is a short cut for the format of large collections: "W H", then
// rows of letters and dots. It takes only what readRows would read the same.
func claimPlain(lines []text.Line) (p *flow.Puzzle, taken int) {
	first, second, _ := strings.Cut(lines[0].Text, " ")
	if second == "" || first == "" || first[0] < '1' || first[0] > '9' || second[0] < '1' {
		return nil, 0
	}
	width, _ := strconv.Atoi(first)
	height, _ := strconv.Atoi(second)
	if height >= len(lines) || height < 1 || len(lines[1].Text) != width {
		return nil, 0
	}
	if height+1 < len(lines) {
		if after := lines[height+1].Text; after != "" && (after[0] < '1' || after[0] > '9' || !strings.Contains(after, " ")) {
			return nil, 0
		}
	}
	g, err := flow.NewGrid(width, height)
	var colors ['z' + 1]uint8
	var paired ['z' + 1]bool
	var names [52]string
	count, pairs := 0, 0
	for y, row := range lines[1 : height+1] {
		if err != nil || len(row.Text) != width {
			return nil, 0
		}
		for x := range width {
			char := row.Text[x]
			switch {
			case char == '.':
				continue
			case !('A' <= char && char <= 'Z' || 'a' <= char && char <= 'z') || paired[char]:
				return nil, 0
			case colors[char] == 0:
				names[count] = row.Text[x : x+1]
				count++
				colors[char] = uint8(count)
			default:
				paired[char] = true
				pairs++
			}
			g.Cells[y*width+x] = flow.Cell(colors[char])
		}
	}
	if pairs != count || count == 0 {
		return nil, 0
	}
	return &flow.Puzzle{Grid: g, Names: slices.Clone(names[:count])}, height + 1
}
