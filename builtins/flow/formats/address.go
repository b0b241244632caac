package formats

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

// An address at puzz.link is SITE?OPTION=VALUE&KIND/VARIANT/WIDTH/HEIGHT/CELLS, and its cells may stay empty.
// A colour is in hexadecimal, after - for two digits and + for three. The letters g to z are 1 to 20 empty cells.
var addressPatterns = sync.OnceValues(func() (address, cell *regexp.Regexp) {
	address = regexp.MustCompile(`^(.*?)\?((?:\w+=\w+&)*)([\w.]+?)(?:_edit|_play)?/((?:[a-z][^/]*/)*)(\d*)/?(\d*)/?(.*)`)
	return address, regexp.MustCompile(`-[0-9a-f]{2}|\+[0-9a-f]{3}|.`)
})

const longestGap = 20

var lengthMarks = [...]string{1: "", 2: "-", 3: "+"}

func claimAddress(lines []text.Line) (*flow.Puzzle, int, error) {
	line := strings.TrimSpace(lines[0].Text)
	isComment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "// ") // which may say where a grid is from
	if isComment || !strings.Contains(line, "?") {
		return nil, 0, nil
	}
	address, cell := addressPatterns()
	parts := address.FindStringSubmatch(strings.TrimRight(line, `">),`))
	if parts == nil {
		return nil, 0, nil
	}
	site, options, kind, variant, width, height, cells := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]
	switch isNumberlink := kind == "numlin" || kind == "numberlink"; {
	case !isNumberlink && !strings.Contains(site, "puzz.link") && !strings.Contains(site, "pzv.jp"):
		return nil, 0, nil
	case !isNumberlink:
		return nil, 1, fmt.Errorf("the address is for %s; only numlin, which is Numberlink, can be read", kind)
	case variant != "" || strings.Contains(options, "variant="):
		return nil, 1, errors.New("the address is of a variant, whose rules it does not give")
	case width == "" || height == "":
		return nil, 1, errors.New("the address lacks its width and height, as in ?numlin/3/1/1g1")
	}
	p, err := fromAddress(decimalOf(width), decimalOf(height), cell.FindAllString(strings.TrimSuffix(cells, "/"), flow.MaxCells+1))
	return p, 1, err
}

func fromAddress(width, height decimal, cells []string) (*flow.Puzzle, error) {
	g, err := flow.NewGrid(int(width), int(height))
	if err != nil {
		return nil, err
	}
	g.NoFill = true
	p, colors, next := &flow.Puzzle{Grid: g}, map[uint64]flow.Cell{}, 0
	for _, cell := range cells {
		n, err := strconv.ParseUint(strings.TrimLeft(cell, "-+"), 16, 0)
		switch {
		case "g" <= cell && cell <= "z":
			next += int(cell[0] - 'f')
			continue
		case cell == "." && next < len(g.Cells):
			return nil, fmt.Errorf("the address has a ? clue at %v, but every endpoint needs a colour", g.Shape().Point(next))
		case err != nil || cell != strings.ToLower(cell):
			return nil, fmt.Errorf("%q is out of place in a puzz.link address, after %s", cell, text.Counted(next, "cell"))
		case colors[n] == flow.Empty:
			p.Names = append(p.Names, strconv.FormatUint(n, 10))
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
	out := fmt.Appendf(nil, "https://puzz.link/p?numlin/%d/%d/", p.Width, p.Height)
	gap := 0
	for _, cell := range p.Cells {
		if cell != flow.Empty {
			n, _ := strconv.Atoi(names[cell-1])
			digits := strconv.FormatInt(int64(n), 16)
			out, gap = append(out, lengthMarks[len(digits)]+digits...), 0
		} else if gap%longestGap == 0 {
			out, gap = append(out, 'g'), 1
		} else {
			out[len(out)-1]++
			gap++
		}
	}
	return string(out), nil
}
