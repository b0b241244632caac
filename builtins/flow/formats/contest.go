package formats

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

// A contest is a problem of the Numberlink design contests, in capitals. Cells may stay empty.
type contest struct {
	Width  decimal  `parser:"'SIZE' @Number"`
	Height decimal  `parser:"'X' @Number"`
	Layers *decimal `parser:"('X' @Number)?"`
	Pairs  decimal  `parser:"'LINE_NUM' @Number"`
	Lines  []struct {
		Pos  lexer.Position
		Name string `parser:"'LINE' '#' @Number"`
		Ends []struct {
			X decimal `parser:"'(' @Number"`
			Y decimal `parser:"',' @Number (',' '1')? ')'"`
		} `parser:"@@ '-'? @@"`
	} `parser:"@@*"`
}

var parseContest = grammar[contest]("a contest file of one layer",
	lexer.SimpleRule{Name: "space", Pattern: `\s+`},
	lexer.SimpleRule{Name: "Number", Pattern: `\d+`},
	lexer.SimpleRule{Name: "Word", Pattern: `[A-Z_]+|[#(),-]`})

func claimContest(lines []text.Line) (*flow.Puzzle, int, error) {
	starts := func(l text.Line, word string) bool {
		line := strings.TrimSpace(l.Text)
		return len(line) >= len(word) && strings.EqualFold(line[:len(word)], word)
	}
	if !starts(lines[0], "SIZE") {
		return nil, 0, nil
	}
	source, taken := []string{lines[0].Text}, 0
	for _, l := range lines[1:] {
		if starts(l, "#") || strings.TrimSpace(l.Text) == "" {
			source = append(source, "")
		} else if starts(l, "LINE_NUM") || starts(l, "LINE#") || starts(l, "VIA#") {
			source = append(source, l.Text)
			taken = len(source)
		} else {
			break
		}
	}
	if taken == 0 {
		return nil, 0, nil // a title that gives the size
	}
	c, err := parseContest(strings.ToUpper(strings.Join(source[:taken], "\n")))
	if err != nil {
		return nil, taken, err
	}
	p, err := c.puzzle()
	return p, taken, err
}

func (c *contest) puzzle() (*flow.Puzzle, error) {
	g, err := flow.NewGrid(int(c.Width), int(c.Height))
	switch {
	case err != nil:
		return nil, err
	case c.Layers != nil && *c.Layers != 1:
		return nil, errors.New("a grid has only one layer")
	case len(c.Lines) != int(c.Pairs):
		return nil, fmt.Errorf("LINE_NUM is %d, but the file has %s", c.Pairs, text.Counted(len(c.Lines), "pair"))
	}
	g.NoFill = true
	p, isNamed := &flow.Puzzle{Grid: g}, map[string]bool{}
	for _, line := range c.Lines {
		if isNamed[line.Name] {
			err = fmt.Errorf("LINE#%s is given twice", line.Name)
		}
		p.Names, isNamed[line.Name] = append(p.Names, line.Name), true
		for _, end := range line.Ends {
			err = cmp.Or(err, place(g, flow.Point{X: int(end.X), Y: int(end.Y)}, flow.Cell(len(p.Names))))
		}
		if err != nil {
			return nil, &text.Fault{Line: line.Pos.Line, Message: err.Error()}
		}
	}
	return checked(p)
}
