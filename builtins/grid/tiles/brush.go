package tiles

import (
	"cmp"
	"slices"
	"strings"
)

// An Editable is a puzzle whose text has a character for each cell.
type Editable interface {
	// Brushes returns one for each kind of cell. The first is bare ground.
	Brushes() []Brush
}

// A Brush paints one kind of cell.
type Brush struct {
	Name  string
	Chars string // any of which spells it
	// Single names the piece of which a puzzle has just one, if it paints that. Such a piece leaves the brush Under it.
	Single string
	Under  int
}

// Brushes has one for the characters that mean the same. If the level has one player, painting moves that.
func (l *Level) Brushes() []Brush {
	isPlayer := func(look *Look) bool { return look.Name == "player" }
	nameOf := func(looks []*Look) string {
		var names []string
		for _, look := range slices.Backward(looks) {
			names = append(names, look.Name)
		}
		return cmp.Or(strings.Join(names, " on "), "ground")
	}
	var brushes []Brush
	index := func(name string) int { return slices.IndexFunc(brushes, func(b Brush) bool { return b.Name == name }) }
	players := slices.DeleteFunc(slices.Clone(l.Cells), func(t *Tile) bool { return !slices.ContainsFunc(t.Looks, isPlayer) })
	fewestFirst := func(a, b *Tile) int { return len(a.Looks) - len(b.Looks) }
	for _, tile := range slices.SortedStableFunc(slices.Values(l.tiles), fewestFirst) {
		brush := Brush{Name: nameOf(tile.Looks), Chars: string(tile.Char)}
		if at := slices.IndexFunc(tile.Looks, isPlayer); at >= 0 && len(players) <= 1 {
			brush.Single, brush.Under = "player", max(index(nameOf(tile.Looks[:at])), 0)
		}
		if i := index(brush.Name); i >= 0 {
			brushes[i].Chars += brush.Chars
		} else {
			brushes = append(brushes, brush)
		}
	}
	return brushes
}
