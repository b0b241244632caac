package formats

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

// An address is a puzzle as puzz.link spells it, from the question mark on. Cells may stay empty.
type address struct {
	Size  string `parser:"@Size"`
	Cells []struct {
		Color string `parser:"  @Color"` // in hexadecimal, after - for two digits and + for three
		Gap   string `parser:"| @Gap"`   // g to z are 1 to 20 empty cells
	} `parser:"@@* '/'?"`
}

var parseAddress = grammar[address]("a puzz.link address",
	lexer.SimpleRule{Name: "Size", Pattern: `\?numlin/\d{1,9}/\d{1,9}/`},
	lexer.SimpleRule{Name: "Color", Pattern: `[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3}`},
	lexer.SimpleRule{Name: "Gap", Pattern: `[g-z]`},
	lexer.SimpleRule{Name: "End", Pattern: `/`})

const addressSign, longestGap = "?numlin/", 20

func claimAddress(lines []text.Line) (*flow.Puzzle, int, error) {
	site, rest, found := strings.Cut(strings.TrimSpace(lines[0].Text), addressSign)
	if !found || strings.HasPrefix(site, "#") || strings.HasPrefix(site, "// ") {
		return nil, 0, nil // a comment may say where a grid is from
	}
	a, err := parseAddress(addressSign + strings.TrimRight(rest, `">),`))
	if err != nil {
		return nil, 1, err
	}
	p, err := a.puzzle()
	return p, 1, err
}

func (a *address) puzzle() (*flow.Puzzle, error) {
	var width, height int
	fmt.Sscanf(a.Size, addressSign+"%d/%d/", &width, &height)
	g, err := flow.NewGrid(width, height)
	if err != nil {
		return nil, err
	}
	g.NoFill = true
	p, colors, next := &flow.Puzzle{Grid: g}, map[int64]flow.Cell{}, 0
	for _, cell := range a.Cells {
		if cell.Gap != "" {
			next += int(cell.Gap[0] - 'f')
			continue
		}
		n, _ := strconv.ParseInt(strings.TrimLeft(cell.Color, "-+"), 16, 0)
		if colors[n] == flow.Empty {
			p.Names = append(p.Names, strconv.FormatInt(n, 10))
			colors[n] = flow.Cell(len(p.Names))
		}
		if next++; next <= len(g.Cells) {
			g.Cells[next-1] = colors[n]
		}
	}
	if next != len(g.Cells) {
		return nil, fmt.Errorf("the address has %s, but a %dx%d grid has %d", text.Counted(next, "cell"), width, height, len(g.Cells))
	}
	return checked(p)
}

// Address returns where puzz.link shows the puzzle. Colours keep their names if all are numbers that it can spell.
func Address(p *flow.Puzzle) (string, error) {
	const highest = 0xfff
	if !p.Shape().IsPlain() || slices.Contains(p.Cells, flow.Bridge) || len(p.Names) > highest {
		return "", errors.New("an address holds only a plain grid of up to 4095 colours, without bridges; use --to lisp for this one")
	}
	names := p.DistinctNames()
	if slices.ContainsFunc(names, func(name string) bool {
		n, _ := strconv.Atoi(name)
		return n < 0 || n > highest || strconv.Itoa(n) != name
	}) {
		names = flow.Numbered(p.Grid).Names
	}
	out := fmt.Appendf(nil, "https://puzz.link/p%s%d/%d/", addressSign, p.Width, p.Height)
	gap := 0
	for _, cell := range p.Cells {
		if cell != flow.Empty {
			n, _ := strconv.Atoi(names[cell-1])
			digits := strconv.FormatInt(int64(n), 16)
			out, gap = append(out, [...]string{"", "-", "+"}[len(digits)-1]+digits...), 0
		} else if gap%longestGap == 0 {
			out, gap = append(out, 'g'), 1
		} else {
			out[len(out)-1]++
			gap++
		}
	}
	return string(out), nil
}
