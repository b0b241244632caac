package live

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/reader"
)

// A list is a Flow grid in the exchange format, with the place of each part. Its edits touch
// only what they must, so comments and the author's layout and kind of element survive.
type list struct {
	*finder
	node   *reader.Node
	puzzle *flow.Puzzle
	cells  [][]Range
}

// listOf returns nil unless each cell is written out by itself.
func (f *finder) listOf(n *reader.Node, puzzle *flow.Puzzle) *list {
	l := &list{finder: f, node: n, puzzle: puzzle}
	isIndirect := func(n *reader.Node) bool { return len(n.Prefixes) > 0 || wordOf([]*reader.Node{n}, 0) == "." }
	for _, row := range l.rows() {
		if len(row.Items) != puzzle.Width || isIndirect(row) || slices.ContainsFunc(row.Items, isIndirect) {
			return nil
		}
		l.cells = append(l.cells, nil)
		for _, cell := range row.Items {
			l.cells[len(l.cells)-1] = append(l.cells[len(l.cells)-1], f.rangeOf(cell))
		}
	}
	return l
}

func (l *list) rows() []*reader.Node        { return l.node.Items[1].Items }
func (l *list) specifier() []*reader.Node   { return l.node.Items[0].Items }
func (l *list) spell(n *reader.Node) string { return l.textOf(l.rangeOf(n)) }
func (l *list) markAt(p grid.Point) string  { return l.textOf(l.cells[p.Y][p.X]) }
func (l *list) emptyMark() string           { return l.spell(l.specifier()[0]) }

// option returns the index among the node's items of an option's value, or 0.
func (l *list) option(key string) int {
	for i := 2; i+1 < len(l.node.Items); i += 2 {
		if wordOf(l.node.Items, i) == key {
			return i + 1
		}
	}
	return 0
}

// marks lists, for each kind of element, the usual bridge, the usual hole, and then the first colours.
var marks = map[string][]string{
	"number":    {"-1", "-2"},
	"character": strings.Fields(`#\+ #\# #\A #\B #\C #\D #\E #\F #\G #\H #\I #\J #\K #\L #\M #\N #\O #\P #\Q #\R #\S #\T #\U #\V #\W #\X #\Y #\Z`),
	"string":    strings.Fields(`"+" "#" "red" "blue" "green" "yellow" "orange" "cyan" "pink" "purple"`),
	"symbol":    strings.Fields(`+ * red blue green yellow orange cyan pink purple`),
	"list":      {"+", "*"},
}

// numbered spells any further mark.
var numbered = map[string]string{"number": "%d", "character": `#\U+%04X`, "string": `"c%d"`, "symbol": "c%d", "list": "(%d)"}

// The kinds of mark, as indices of marks.
const bridgeMark, holeMark, colourMark = 0, 1, 2

// freshMark returns a mark that is not in use, of the same kind as the others.
func (l *list) freshMark(role int) string {
	taken, kind := map[string]bool{}, "symbol"
	elements := slices.Clone(l.specifier())
	if i := l.option(":hole"); i > 0 {
		elements = append(elements, l.node.Items[i])
	}
	for _, row := range l.rows() {
		elements = append(elements, row.Items...)
	}
	for _, element := range elements {
		mark := strings.ToLower(l.spell(element))
		if taken[mark] = true; kindOf(mark) != "symbol" {
			kind = kindOf(mark)
		}
	}
	for _, name := range l.puzzle.Names {
		taken[name] = true // as in 1 for +1
	}
	usual := marks[kind][colourMark:]
	if role != colourMark {
		usual = marks[kind][role : role+1]
	} else if kind == "symbol" && !slices.ContainsFunc(l.puzzle.Names, func(name string) bool { return len(name) > 1 }) {
		usual = strings.Fields("R B G Y O C M P W L D E F H J K N Q S U V X Z") // it goes by initials
	}
	for _, mark := range usual {
		if !taken[strings.ToLower(mark)] {
			return mark
		}
	}
	for n := map[string]int{"character": 'α'}[kind] + 1; ; n++ {
		if mark := fmt.Sprintf(numbered[kind], n); !taken[strings.ToLower(mark)] {
			return mark
		}
	}
}

func kindOf(mark string) string {
	_, err := strconv.ParseFloat(strings.ReplaceAll(mark, "/", ""), 64)
	switch {
	case err == nil && strings.ContainsAny(mark, "0123456789"):
		return "number"
	case strings.HasPrefix(mark, `#\`):
		return "character"
	case mark[0] == '"':
		return "string"
	case mark[0] == '(' && mark != "()":
		return "list"
	}
	return "symbol"
}

// put returns the edits that give some cells new marks. If the columns line up, they still will.
func (l *list) put(changes map[grid.Point]string) (edits []Edit) {
	widest := 0
	for i := range l.puzzle.Cells {
		p := l.puzzle.Shape().Point(i)
		widest = max(widest, utf8.RuneCountInString(cmp.Or(changes[p], l.markAt(p))))
	}
	isAligned := l.isAligned()
	for y, row := range l.cells {
		for x, cell := range row {
			mark := cmp.Or(changes[grid.Point{X: x, Y: y}], l.textOf(cell))
			gap := l.gapBefore(x, y)
			if more := min(x, 1) + widest - utf8.RuneCountInString(mark) - (gap.To - gap.From); isAligned && more != 0 {
				edits = append(edits, Edit{Range{gap.From, gap.From + max(-more, 0)}, strings.Repeat(" ", max(more, 0))})
			}
			if mark != l.textOf(cell) {
				edits = append(edits, Edit{cell, mark})
			}
		}
	}
	return edits
}

func (l *list) gapBefore(x, y int) Range {
	if x == 0 {
		return Range{l.rangeOf(l.rows()[y]).From + 1, l.cells[y][0].From}
	}
	return Range{l.cells[y][x-1].To, l.cells[y][x].From}
}

// isAligned reports whether all cells are padded on the left to one width, with nothing but spaces.
func (l *list) isAligned() bool {
	width := utf8.RuneCountInString(l.textOf(Range{l.gapBefore(0, 0).From, l.cells[0][0].To}))
	for y, row := range l.cells {
		for x, cell := range row {
			gap := l.textOf(l.gapBefore(x, y))
			if strings.Trim(gap, " ") != "" || len(gap)+utf8.RuneCountInString(l.textOf(cell)) != width+min(x, 1) {
				return false
			}
		}
	}
	return true
}

// separatorBefore returns what should part a new neighbour from a node: a space, or a new line if the node starts one.
func (l *list) separatorBefore(n *reader.Node) string {
	before := l.source.Text[:l.rangeOf(n).From]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	if !strings.Contains(l.textOf(l.rangeOf(l.node)), "\n") {
		return " "
	}
	return "\n" + strings.Repeat(" ", utf8.RuneCountInString(line))
}

func insertion(offset int, text string) Edit { return Edit{Range{offset, offset}, text} }

// removal takes away some nodes and the white space before them, but not a comment's end.
func (l *list) removal(before, first, last *reader.Node) Edit {
	gone := Range{l.rangeOf(first).From, l.rangeOf(last).To}
	if gap := (Range{l.rangeOf(before).To, gone.From}); before != first && strings.TrimSpace(l.textOf(gap)) == "" {
		gone.From = gap.From
	}
	return Edit{Range: gone}
}

// setOption gives an option a value, or for "" takes it away.
func (l *list) setOption(key, value string) []Edit {
	items := l.node.Items
	switch i := l.option(key); {
	case i > 0 && value == "":
		return []Edit{l.removal(items[i-2], items[i-1], items[i])}
	case i > 0:
		return []Edit{{l.rangeOf(items[i]), value}}
	case value == "":
		return nil
	}
	return []Edit{insertion(l.rangeOf(items[len(items)-1]).To, l.separatorBefore(items[1])+key+" "+value)}
}

// addAfter puts text after a node. If that starts a new line, a comment on the node's line stays there.
func (l *list) addAfter(n *reader.Node, separator, text string) []Edit {
	end := l.rangeOf(n).To
	line, _, _ := strings.Cut(l.source.Text[end:], "\n")
	code, _, hasComment := strings.Cut(line, ";")
	if !hasComment || separator == " " || strings.Trim(code, " \t)") != "" {
		return []Edit{insertion(end, separator+text)}
	}
	closers := strings.TrimRight(code, " \t")
	return []Edit{{Range{end, end + len(line)}, line[len(closers):] + separator + text + closers}}
}

// addEdge adds a wall or a warp to its option, on a line of its own if the grid has several.
func (l *list) addEdge(key string, edge grid.Edge) []Edit {
	i := l.option(key)
	if i == 0 || len(l.node.Items[i].Items) == 0 {
		return l.setOption(key, "("+edge.String()+")")
	}
	edges := l.node.Items[i].Items
	return l.addAfter(edges[len(edges)-1], l.separatorBefore(edges[0]), edge.String())
}

// changeEdges rewrites or takes away each of an option's edges, as change says. The option goes with the last, unless it holds a comment.
func (l *list) changeEdges(key string, edges []grid.Edge, change func(grid.Edge) (_ grid.Edge, keep bool)) (edits []Edit) {
	option, kept := l.node.Items[l.option(key)], 0
	for i, edge := range edges[:min(len(edges), len(option.Items))] {
		n := option.Items[i]
		changed, keep := change(edge)
		if keep {
			kept++
		}
		if !keep {
			edits = append(edits, l.removal(option.Items[max(i-1, 0)], n, n))
		} else if changed != edge {
			edits = append(edits, Edit{l.rangeOf(n), changed.String()})
		}
	}
	if edits != nil && kept == 0 && !strings.ContainsAny(l.spell(option), ";|") {
		return l.setOption(key, "")
	}
	return edits
}
