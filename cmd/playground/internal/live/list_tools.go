package live

import (
	"slices"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
)

const (
	endpointTool, bridgeTool, holeTool, wallTool = "Endpoint", "Bridge", "Hole", "Wall"

	addRow, dropRow, addColumn, dropColumn = "+ Row", "− Row", "+ Column", "− Column"
	useHexagons, useSquares                = "Hexagons", "Squares"
)

func (l *list) tools() []Tool {
	return []Tool{
		{endpointTool, "", "Drag an endpoint, or click a cell. Watch the list.", false},
		{bridgeTool, l.markFor(flow.Bridge), "Click a cell to lay a bridge, on which two paths cross, or to take it away.", false},
		{holeTool, l.markFor(flow.Hole), "Click a cell to take it out of the board, or to put it back.", false},
		{wallTool, "", "Click between two cells for a wall, or at the board's edge for a warp to the other side.", true},
	}
}

func (l *list) actions() []string {
	if l.puzzle.Shape().IsHex() {
		return []string{addRow, dropRow, addColumn, dropColumn, useSquares}
	}
	return []string{addRow, dropRow, addColumn, dropColumn, useHexagons}
}

// markFor returns how the grid spells a bridge or a hole, or how it would.
func (l *list) markFor(cell flow.Cell) string {
	switch hole := l.option(":hole"); {
	case cell == flow.Hole && hole > 0:
		return l.spell(l.node.Items[hole])
	case cell == flow.Hole:
		return l.freshMark(holeMark)
	case len(l.specifier()) > 1:
		return l.spell(l.specifier()[1])
	}
	return l.freshMark(bridgeMark)
}

func (l *list) apply(tool string, s *stroke) ([]Edit, string) {
	switch {
	case tool == endpointTool:
		return l.placeEndpoint(s), ""
	case s.phase != "press":
		return nil, ""
	case tool == wallTool:
		return l.toggleWall(s.at, s.side)
	case tool == bridgeTool:
		return l.toggle(s.at, flow.Bridge), ""
	}
	if slices.ContainsFunc(l.puzzle.Shape().Features().Warps, func(e grid.Edge) bool { return slices.Contains(e[:], s.at) }) {
		return nil, "A warp ends here, so take that away first."
	}
	return l.toggle(s.at, flow.Hole), ""
}

// placeEndpoint adds one on a press, carries one that is dragged, and takes away one that is only tapped.
func (l *list) placeEndpoint(s *stroke) []Edit {
	shape := l.puzzle.Shape()
	if !shape.Spans(s.at) || s.held != nil && !shape.Spans(*s.held) {
		return nil // the text has changed under the finger
	}
	from, at := s.held, s.at
	switch cell := l.puzzle.At(at); {
	case s.phase == "press" && cell > flow.Empty:
		s.held = &at
	case s.phase == "press":
		s.held, s.hasMoved = &at, true
		return l.put(map[grid.Point]string{at: l.nextColour()})
	case s.phase == "drag" && from != nil:
		if s.hasMoved = true; cell == flow.Empty {
			s.held = &at
			return l.put(map[grid.Point]string{*from: l.emptyMark(), at: l.markAt(*from)})
		}
	case s.phase == "release" && from != nil && !s.hasMoved:
		return l.put(map[grid.Point]string{*from: l.emptyMark()})
	}
	return nil
}

// nextColour returns the mark of a colour that lacks its second end, or else a new one.
func (l *list) nextColour() string {
	ends := map[flow.Cell]int{}
	for _, cell := range l.puzzle.Cells {
		ends[cell]++
	}
	if i := slices.IndexFunc(l.puzzle.Cells, func(cell flow.Cell) bool { return cell > flow.Empty && ends[cell] == 1 }); i >= 0 {
		return l.markAt(l.puzzle.Shape().Point(i))
	}
	return l.freshMark(colourMark)
}

// toggle lays or lifts a bridge or a hole, and declares its mark if that is new.
func (l *list) toggle(at grid.Point, cell flow.Cell) []Edit {
	if l.puzzle.At(at) == cell {
		return l.put(map[grid.Point]string{at: l.emptyMark()})
	}
	mark := l.markFor(cell)
	edits := l.put(map[grid.Point]string{at: mark})
	if cell == flow.Hole && l.option(":hole") == 0 {
		return append(edits, l.setOption(":hole", mark)...)
	} else if cell == flow.Bridge && len(l.specifier()) == 1 {
		return append(edits, insertion(l.rangeOf(l.specifier()[0]).To, " "+mark))
	}
	return edits
}

func (l *list) toggleWall(at grid.Point, side grid.Direction) ([]Edit, string) {
	shape, other := l.puzzle.Shape(), at.Step(side)
	key, edges := ":walls", shape.Features().Walls
	if _, isBeside := shape.Beside(at, other); !isBeside {
		return nil, "A cell has no such side."
	}
	if !shape.Spans(other) {
		other = grid.Point{X: (other.X + shape.Width) % shape.Width, Y: (other.Y + shape.Height) % shape.Height}
		key, edges = ":warps", shape.Features().Warps
		if _, err := l.puzzle.Shaped(grid.Features{Hex: shape.IsHex(), Warps: []grid.Edge{{at, other}}}); err != nil {
			return nil, err.Error()
		}
	}
	isOther := func(e grid.Edge) bool { return e != grid.Edge{at, other} && e != grid.Edge{other, at} }
	if edits := l.changeEdges(key, edges, func(e grid.Edge) (grid.Edge, bool) { return e, isOther(e) }); edits != nil {
		return edits, ""
	} else if shape.Index(at) > shape.Index(other) {
		at, other = other, at
	}
	return l.addEdge(key, grid.Edge{at, other}), ""
}

func (l *list) act(action string) (edits []Edit, complaint string) {
	rows, width, height, isHex := l.rows(), l.puzzle.Width, l.puzzle.Height, l.puzzle.Shape().IsHex()
	blank := l.emptyMark()
	if l.isAligned() {
		blank = strings.Repeat(" ", max(l.cells[0][0].To-l.gapBefore(0, 0).From-len(blank), 0)) + blank
	}
	switch {
	case action == dropRow && height == 1 || action == dropColumn && width == 1:
		return nil, "A grid needs at least one cell."
	case action == addRow:
		row := "(" + strings.Join(slices.Repeat([]string{blank}, width), " ") + ")"
		edits = l.addAfter(rows[height-1], l.separatorBefore(rows[0]), row)
		height++
	case action == dropRow:
		height--
		edits = []Edit{l.removal(rows[height-1], rows[height], rows[height])}
	case action == addColumn:
		for _, row := range l.cells {
			edits = append(edits, insertion(row[width-1].To, " "+blank))
		}
		width++
	case action == dropColumn:
		width--
		for _, row := range rows {
			edits = append(edits, l.removal(row.Items[width-1], row.Items[width], row.Items[width]))
		}
	case action == useHexagons:
		edits, isHex = l.setOption(":tiling", ":hex"), true
	case action == useSquares:
		edits, isHex = l.setOption(":tiling", ""), false
	default:
		return nil, ""
	}
	return append(edits, l.refit(width, height, isHex)...), ""
}

// refit moves the warps to the edges of a board of another size, and takes away the walls and warps that it cannot have.
func (l *list) refit(width, height int, isHex bool) []Edit {
	fits := func(f grid.Features) bool {
		_, err := grid.NewShape(width, height, f)
		return err == nil
	}
	features := l.puzzle.Shape().Features()
	edits := l.changeEdges(":walls", features.Walls, func(e grid.Edge) (grid.Edge, bool) {
		return e, fits(grid.Features{Hex: isHex, Walls: []grid.Edge{e}})
	})
	return append(edits, l.changeEdges(":warps", features.Warps, func(e grid.Edge) (grid.Edge, bool) {
		far := &e[0]
		if e[0].X+e[0].Y < e[1].X+e[1].Y {
			far = &e[1]
		}
		if e[0].Y == e[1].Y {
			far.X = width - 1
		} else {
			far.Y = height - 1
		}
		return e, fits(grid.Features{Hex: isHex, Warps: []grid.Edge{e}})
	})...)
}
