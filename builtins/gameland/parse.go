package gameland

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid"
)

// A Fault is a way in which a map can be malformed.
type Fault int

// The faults.
const (
	UnknownCharacter Fault = iota
	NoPlayer
	SecondPlayer
	NoGold
	SecondGold
	Boat // a B where T is the bush
	Raft // a piece of the game with rafts and stones
)

// laterPieces are treasure and stepping stones.
const laterPieces = "$oO"

// A MapError says what is wrong with a map.
type MapError struct {
	Fault Fault
	At    Point // the cell at fault, except for NoPlayer and NoGold
	Char  rune  // what is written there
}

func (e *MapError) Error() string {
	place := e.At.String()
	switch e.Fault {
	case NoPlayer:
		return "the map has no player: draw one as ^, >, v or <"
	case NoGold:
		return "the map has no gold: draw it as g"
	case SecondPlayer:
		return "the map has a second player at " + place
	case SecondGold:
		return "the map has a second piece of gold at " + place
	case Boat:
		return "the map has both B and T, so the B at " + place + " is a boat, which this GameLand lacks; if both are bushes, draw them alike"
	case Raft:
		return fmt.Sprintf("the map has %q at %s, so it belongs to the later game with rafts and stones, whose rules differ; give --game rafts", e.Char, place)
	}
	return fmt.Sprintf("the map has %q at %s, which is no GameLand piece", e.Char, place)
}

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
		piece, isPiece := PieceOf(char)
		switch heading, isPlayer := HeadingOf(char); {
		case fault != nil:
		case isPlayer && hasPlayer:
			fault = &MapError{SecondPlayer, at, char}
		case isPlayer:
			hasPlayer, piece = true, Blank
			m.Home, m.Player.At, m.Player.Heading = at, at, heading
		case char == 'B' && hasTrees:
			fault = &MapError{Boat, at, char}
		case strings.ContainsRune(laterPieces, char):
			fault = &MapError{Raft, at, char}
		case !isPiece:
			fault = &MapError{UnknownCharacter, at, char}
		case piece == Gold && hasGold:
			fault = &MapError{SecondGold, at, char}
		case piece == Gold:
			hasGold = true
		}
		return piece
	}, func() Piece { return Water })
	switch {
	case fault != nil:
		return nil, fault
	case !hasPlayer:
		return nil, &MapError{Fault: NoPlayer}
	case !hasGold:
		return nil, &MapError{Fault: NoGold}
	}
	m.Width, m.Height, m.Cells = shape.Width, shape.Height, cells
	return m, nil
}
