package gameland

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid"
)

// laterPieces are treasure and stepping stones.
const laterPieces = "$oO"

// A MapError says what is wrong with a map.
type MapError struct {
	At      Point // the cell at fault, if it is one
	Message string
}

func (e *MapError) Error() string { return e.Message }

// Parse reads a map from its rows. Short rows are filled with water. The error is a *MapError.
func Parse(rows []string) (*Map, error) { return ParseHolding(rows, Inventory{}) }

// Lay makes a cell of each character of the rows, and of water where a row is short.
func Lay[Cell any](rows []string, read func(Point, rune) Cell, water func() Cell) (shape grid.Shape, cells []Cell) {
	for _, row := range rows {
		shape = grid.Shape{Width: max(shape.Width, utf8.RuneCountInString(row)), Height: len(rows)}
	}
	for y, row := range rows {
		for _, char := range row {
			cells = append(cells, read(shape.Point(len(cells)), char))
		}
		for len(cells) < (y+1)*shape.Width {
			cells = append(cells, water())
		}
	}
	return shape, cells
}

// ParseHolding is Parse for a player who already holds something, perhaps the gold.
func ParseHolding(rows []string, held Inventory) (*Map, error) {
	m := &Map{Player: Player{Inventory: held}}
	hasPlayer, hasGold := false, held.Gold
	hasTrees := slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, "T") })
	var fault *MapError
	shape, cells := Lay(rows, func(at Point, char rune) Piece {
		refuse := func(format string, args ...any) { fault = &MapError{at, "the map has " + fmt.Sprintf(format, args...)} }
		piece, isPiece := PieceOf(char)
		switch heading, isPlayer := HeadingOf(char); {
		case fault != nil:
		case isPlayer && hasPlayer:
			refuse("a second player at %v", at)
		case isPlayer:
			hasPlayer, piece = true, Blank
			m.Home, m.Player.At, m.Player.Heading = at, at, heading
		case char == 'B' && hasTrees:
			refuse("both B and T, so the B at %v is a boat, which this GameLand lacks; if both are bushes, draw them alike", at)
		case strings.ContainsRune(laterPieces, char):
			refuse("%q at %v, so it belongs to the later game with rafts and stones, whose rules differ; give --game rafts", char, at)
		case !isPiece:
			refuse("%q at %v, which is no GameLand piece", char, at)
		case piece == Gold && hasGold:
			refuse("a second piece of gold at %v", at)
		case piece == Gold:
			hasGold = true
		}
		return piece
	}, func() Piece { return Water })
	switch {
	case fault != nil:
		return nil, fault
	case !hasPlayer:
		return nil, &MapError{Message: "the map has no player: draw one as ^, >, v or <"}
	case !hasGold:
		return nil, &MapError{Message: "the map has no gold: draw it as g"}
	}
	m.Width, m.Height, m.Cells = shape.Width, shape.Height, cells
	return m, nil
}
