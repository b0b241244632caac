package tiles

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

// A Legend says what each character of a game's text stands for. The zero value knows none.
type Legend struct {
	Name  string
	chars []rune
	tiles []*Tile // of those
	looks []*Look
}

// spareColors are for pieces that are given none.
var spareColors = [...]picture.RGB{
	0xe8590c, 0x0ca678, 0x9c36b5, 0xfab005, 0x15aabf, 0xe64980, 0x74b816, 0x5c7cfa, 0xa5622f, 0x495057, 0xffa8c8,
}

// AddPiece returns the look of a new piece. One with no style is labelled with char, and is a ring if others may lie on it.
func (l *Legend) AddPiece(name string, style Style, char rune, isBelow bool) *Look {
	spare, isColor := picture.ColorNamed(name)
	if !isColor {
		spare = spareColors[len(l.looks)%len(spareColors)]
	}
	plain := Style{Label: text.Printable(string(char))}
	if isBelow {
		plain.Shape = "ring"
	}
	l.looks = append(l.looks, style.look(name, spare, plain))
	return l.looks[len(l.looks)-1]
}

// AddChar lets a character stand for some pieces, from the bottom up.
func (l *Legend) AddChar(char rune, looks []*Look) {
	l.chars = append(l.chars, char)
	l.tiles = append(l.tiles, &Tile{Char: char, Text: text.Printable(string(char)), Looks: looks, IsBare: len(looks) == 0})
}

func (l *Legend) has(char rune) bool { return slices.Contains(l.chars, char) }

// tileOf gives a mark that the legend lacks a square with that label, unless it is a usual one for ground or a wall.
func (l *Legend) tileOf(mark string) *Tile {
	char, size := utf8.DecodeRuneInString(mark)
	if i := slices.Index(l.chars, char); i >= 0 && size == len(mark) {
		return l.tiles[i]
	}
	switch mark = text.Printable(mark); mark {
	case "", " ":
		return &Tile{Text: " ", IsBare: true}
	case ".", "_":
		return &Tile{Text: mark, IsBare: true}
	case "#":
		return &Tile{Text: mark, Looks: []*Look{Icon("wall")}}
	}
	char, _ = utf8.DecodeLastRuneInString(mark)
	return &Tile{Text: mark, Looks: []*Look{Style{}.look(mark, spareColors[int(char)%len(spareColors)], Style{Label: mark})}}
}

// A Level is rows of tiles. It never changes.
type Level struct {
	*Legend
	Size  grid.Shape
	Cells []*Tile // row by row
	Rows  []string

	used map[string]*Tile // by mark
}

var (
	absent = &Tile{IsOff: true} // a cell that a short row lacks
	// Where rows end unevenly, the spaces that they start with are cells, but are drawn as the ends are.
	margin = &Tile{Char: ' ', Text: " ", IsBare: true, IsOff: true}
)

// Has reports whether a point is on the level.
func (l *Level) Has(p grid.Point) bool { return l.Size.Spans(p) && l.Cells[l.Size.Index(p)] != absent }

// Lay makes a level of rows of marks, whether or not the legend has them.
func (l *Legend) Lay(rows [][]string) (*Level, error) {
	level := &Level{Legend: l, Size: grid.Shape{Height: len(rows)}, used: map[string]*Tile{}}
	for _, row := range rows {
		level.Size.Width, level.Rows = max(level.Size.Width, len(row)), append(level.Rows, strings.Join(row, ""))
	}
	if cells := level.Size.Width * len(rows); cells == 0 || cells > grid.MaxCells {
		return nil, fmt.Errorf("a level needs from 1 to %d cells, but this has %d", grid.MaxCells, cells)
	}
	level.Cells = slices.Repeat([]*Tile{absent}, level.Size.Width*len(rows))
	isRagged := slices.ContainsFunc(rows, func(row []string) bool { return len(row) < level.Size.Width })
	for y, row := range rows {
		isMargin := isRagged
		for x, mark := range row {
			if level.used[mark] == nil {
				level.used[mark] = l.tileOf(mark)
			}
			tile := level.used[mark]
			if isMargin = isMargin && mark == " " && tile.IsBare; isMargin {
				tile = margin
			}
			level.Cells[y*level.Size.Width+x] = tile
		}
	}
	return level, nil
}

// Parse makes a level of lines whose characters must be the legend's.
func (l *Legend) Parse(lines []text.Line) (*Level, *text.Fault) {
	for len(lines) > 1 && lines[len(lines)-1].Text == "" { // as before a closing quote that is indented
		lines = lines[:len(lines)-1]
	}
	rows := make([][]string, len(lines))
	for y, line := range lines {
		for x, char := range []rune(line.Text) {
			if at := (grid.Point{X: x, Y: y}); char == '\t' && !l.has(char) {
				return nil, text.Faultf(line, "%v has a tab, which could be any number of cells; use spaces", at)
			} else if !l.has(char) {
				return nil, text.Faultf(line, "%v has %q, which is not in the legend of %s: %q", at, char, l.Name, string(l.chars))
			}
		}
		rows[y] = strings.Split(line.Text, "")
	}
	level, err := l.Lay(rows)
	if err != nil {
		return nil, text.Faultf(lines[0], "%v", err)
	}
	return level, nil
}

// tileFor returns the tile of some pieces. Its text is that of as many of the top ones as the legend has a character for.
func (l *Level) tileFor(looks []*Look) *Tile {
	for from := range max(len(looks), 1) {
		var found *Tile
		for _, tile := range l.tiles {
			lacks := func(look *Look) bool { return !slices.Contains(tile.Looks, look) }
			isSame := len(tile.Looks) == len(looks[from:]) && !slices.ContainsFunc(looks[from:], lacks)
			if isSame && (found == nil || l.used[string(found.Char)] == nil && l.used[string(tile.Char)] != nil) {
				found = tile // the level's own spelling, if it has one
			}
		}
		if found != nil {
			return &Tile{Text: found.Text, Looks: slices.Concat(looks[:from], found.Looks), IsBare: found.IsBare}
		}
	}
	if len(looks) == 0 {
		return l.tileOf(" ")
	}
	return &Tile{Text: fmt.Sprintf("%.1s", looks[len(looks)-1].Name), Looks: looks}
}
