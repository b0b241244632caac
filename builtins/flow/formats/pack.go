package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// A level is a line of one of the game's level packs. A cell is y*Width+x.
type level struct {
	Kind    string    `parser:"@Kind?"` // X_ for hexagons, W_ for warps
	Width   decimal   `parser:"@Number"`
	Height  *decimal  `parser:"(':' @Number)? Style?"`
	Pairs   decimal   `parser:"',' Number ',' Number ',' @Number"`
	Bridges []decimal `parser:"(',' (@Number ':'?)*"`
	Holes   []decimal `parser:" (',' (@Number Look? ':'?)*"`
	Walls   []decimal `parser:"  (',' (@Number '|' @Number ':'?)*)?)?)?"`
	Paths   []string  `parser:"@Path+ ';'?"`
}

var parseLevel = grammar[level]("a line of a level pack",
	lexer.SimpleRule{Name: "Number", Pattern: `\d+`},
	lexer.SimpleRule{Name: "Path", Pattern: `;\s*\d+(\s*,\s*\d+)+`},
	lexer.SimpleRule{Name: "Mark", Pattern: `[,:|;]`},
	lexer.SimpleRule{Name: "Kind", Pattern: `[XW]_`},
	lexer.SimpleRule{Name: "Look", Pattern: `_[^,:;]*`},
	lexer.SimpleRule{Name: "Style", Pattern: `\+[^,;]*`},
	lexer.SimpleRule{Name: "space", Pattern: `\s+`})

var levelSign = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([A-Z]_)?\d+(:\d+)?(\+[^,;]*)?\s*,[^;,]*,[^;]*;\s*\d+\s*,`)
})

func claimLevel(lines []text.Line) (*flow.Puzzle, int, error) {
	line := strings.TrimSpace(lines[0].Text)
	if !strings.Contains(line, ";") || !levelSign().MatchString(line) {
		return nil, 0, nil
	}
	l, err := parseLevel(line)
	if err != nil {
		return nil, 1, err
	}
	p, err := l.puzzle()
	return p, 1, err
}

func (l *level) puzzle() (*flow.Puzzle, error) {
	g, err := flow.NewGrid(int(l.Width), int(*cmp.Or(l.Height, &l.Width)))
	if err != nil {
		return nil, err
	} else if len(l.Paths) != int(l.Pairs) {
		return nil, fmt.Errorf("the level is said to have %s, but has %s", text.Counted(int(l.Pairs), "pair"), text.Counted(len(l.Paths), "path"))
	}
	point := func(cell decimal) flow.Point { return g.Shape().Point(int(cell)) }
	for i, path := range l.Paths {
		cells := strings.Split(path[1:], ",")
		for _, digits := range [...]string{cells[0], cells[len(cells)-1]} {
			err = cmp.Or(err, place(g, point(decimalOf(digits)), flow.Cell(i+1)))
		}
	}
	for _, cell := range l.Bridges {
		err = cmp.Or(err, place(g, point(cell), flow.Bridge))
	}
	for _, cell := range slices.Compact(slices.Sorted(slices.Values(l.Holes))) {
		err = cmp.Or(err, place(g, point(cell), flow.Hole))
	}
	if err != nil {
		return nil, err
	}
	features := grid.Features{Hex: l.Kind == "X_"}
	if l.Kind == "W_" {
		features.Warps = board.PossibleWarps(g)
	}
	for ends := range slices.Chunk(l.Walls, 2) {
		wall := grid.Edge{point(slices.Min(ends)), point(slices.Max(ends))}
		if isAcross(g, wall) { // it closes a warp
			features.Warps = slices.DeleteFunc(features.Warps, func(warp grid.Edge) bool { return warp == wall })
		} else {
			features.Walls = append(features.Walls, wall)
		}
	}
	if g, err = g.Shaped(features); err != nil {
		return nil, err
	}
	return checked(flow.Numbered(g))
}

// isAcross reports whether an edge joins the ends of a row or column, which are not neighbours.
func isAcross(g flow.Grid, e grid.Edge) bool {
	dx, dy := e[1].X-e[0].X, e[1].Y-e[0].Y
	return dx+dy > 1 && (dy == 0 && dx == g.Width-1 || dx == 0 && dy == g.Height-1)
}
