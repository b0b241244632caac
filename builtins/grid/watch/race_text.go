package watch

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gridlisp/builtins/grid/picture"
)

const (
	gapColumns   = 3
	leastColumns = 22  // of a lane, for its heading
	pipeColumns  = 100 // where there is no terminal to ask
	captionRows  = 4   // of a lane, beside its scene
)

// Columns is enough for one lane, since the rest can go below it.
func (r race) Columns() int {
	columns := leastColumns
	for _, lane := range r.lanes {
		columns = max(columns, lane.sceneAt(0, r.most).Columns())
	}
	return columns
}

// Type puts as many lanes side by side as there is room for.
func (r race) Type(p *picture.Pen, taken int) {
	room, style := cmp.Or(p.Columns, pipeColumns)-1+gapColumns, p.Style
	across := min(max(room/(r.Columns()+gapColumns), 1), len(r.lanes))
	down := (len(r.lanes) + across - 1) / across
	if p.Crop && p.Rows/down < 2*captionRows {
		// Narrow lanes show more than low ones.
		across, down = min(max(room/(leastColumns/2), 1), len(r.lanes)), 1
		r.lanes = r.lanes[:across]
	}
	style.Columns = max(room/across-gapColumns, 1) + 1
	style.Rows = max((p.Rows+1)/down-1-captionRows, 1)
	// A lane is as wide as it will be at the end, so that it keeps its place.
	width := min(leastColumns, style.Columns-1)
	for _, lane := range r.lanes {
		for _, line := range append(picture.LinesOf(lane.sceneAt(r.end, r.most), style), fitted(lane.Name, style.Columns)) {
			width = min(max(width, columnsOf(line)), style.Columns-1)
		}
	}
	for first := 0; first < len(r.lanes); first += across {
		if first > 0 {
			p.EndLine()
		}
		var blocks [][]string
		for _, lane := range r.lanes[first:min(first+across, len(r.lanes))] {
			blocks = append(blocks, lane.lines(r.clock(taken), r.most, width, style))
		}
		typeBeside(p, blocks, width)
	}
}

func (r *Recording) lines(now, most, width int, style picture.Style) []string {
	lines := []string{fitted(r.Name, width), fitted(r.work(now), width), fitted(r.standing(now), width)}
	lines = append(lines, picture.LinesOf(r.sceneAt(now, most), style)...)
	const label = "depth "
	if !r.hasDepths || width <= len(label) {
		return lines
	}
	graph, bars, deepest := label, []rune("▁▂▃▄▅▆▇█"), max(r.deepest(), 1)
	for _, depths := range r.depths(min(width-len(label), r.now), now) {
		graph += string(bars[(depths[0]+depths[1])*(len(bars)-1)/(2*deepest)])
	}
	return append(lines, graph)
}

func typeBeside(p *picture.Pen, blocks [][]string, width int) {
	_, rows := p.Window(0, p.Rows, len(slices.MaxFunc(blocks, func(a, b []string) int { return len(a) - len(b) })))
	for y := range rows {
		row := ""
		for _, block := range blocks {
			line := ""
			if y < len(block) {
				line = block[y]
			}
			row += line + strings.Repeat(" ", max(width-columnsOf(line), 0)+gapColumns)
		}
		p.Write(strings.TrimRight(row, " ") + "\n")
	}
}

var colorCodes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b[^m]*m") })

func columnsOf(line string) int { return picture.ColumnsOf(colorCodes().ReplaceAllString(line, "")) }
