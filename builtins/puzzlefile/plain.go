package puzzlefile

import (
	"strconv"
	"strings"

	"gridlisp/builtins/flow"
)

// takePlainGrid is a short cut for the format of large collections: "W H", then
// rows of letters and dots. It takes only what the long way would read the same.
func (p *parser) takePlainGrid() bool {
	if p.Options != (Options{}) || p.header.numbers != nil {
		return false
	}
	first, second, _ := strings.Cut(p.lines[p.next], " ")
	if second == "" || first == "" || first[0] < '1' || first[0] > '9' {
		return false
	}
	width, _ := strconv.Atoi(first)
	height, _ := strconv.Atoi(second)
	top := p.next + 1
	if height < 1 || height > len(p.lines)-top {
		return false
	}
	if after := p.at(top + height); after != "" && (after[0] < '0' || after[0] > '9' || !strings.Contains(after, " ")) {
		return false
	}
	grid, ok := plainGrid(p.lines[top:top+height], width)
	if ok {
		if p.puzzles == nil {
			p.puzzles = make([]Entry, 0, len(p.lines)/(height+1))
		}
		p.add(reading{Entry: Entry{Line: top + 1}, Grid: grid, sized: true})
		p.next = top + height
	}
	return ok
}

func plainGrid(rows []string, width int) (*flow.Puzzle, bool) {
	for _, row := range rows {
		if len(row) != width {
			return nil, false
		}
	}
	cells, err := flow.NewGrid(width, len(rows))
	if err != nil {
		return nil, false
	}
	var colors ['z' + 1]uint8
	var paired ['z' + 1]bool
	var names [52]string
	count, pairs := 0, 0
	for y, row := range rows {
		for x := range len(row) {
			char := row[x]
			switch {
			case char == '.':
				continue
			case char|' ' < 'a' || char|' ' > 'z' || paired[char]:
				return nil, false
			case colors[char] == 0:
				names[count] = row[x : x+1]
				count++
				colors[char] = uint8(count)
			default:
				paired[char] = true
				pairs++
			}
			cells.Cells[y*width+x] = flow.Cell(colors[char])
		}
	}
	return &flow.Puzzle{Grid: cells, Names: append([]string(nil), names[:count]...)}, pairs == count
}
