// Package gameland holds the rules of GameLand and a planner for it. It knows nothing of Lisp.
//
// A player must fetch the gold and bring it home, chopping bushes, opening doors and
// blasting walls on the way. [Parse] reads a map, [Map.Apply] plays one action,
// [Map.Check] replays a plan and [Solve] finds a shortest one.
//
// The planner is A* with four additions, each explained in its own file:
//
//   - estimate.go: a lower bound from an easier game, which is solved exactly beforehand;
//   - supply.go: a position is dropped when its dynamite cannot last, and the blasts that it
//     still needs are added to the bound;
//   - world.go: a position is dropped when an earlier one can imitate it at no greater cost;
//   - plan.go: a pass keeps only a few positions of each kind, and passes widen until one
//     has left out nothing that could beat the best plan. A hasty pass finds some plan,
//     narrow ones find good plans, and the last is the proof.
package gameland

import (
	"fmt"
	"slices"
	"strings"
)

// A Piece is what lies on a cell. Its value is the character that draws it.
type Piece byte

// The pieces.
const (
	Blank    Piece = ' '
	Water    Piece = '~'
	Wall     Piece = '*'
	Bush     Piece = 'B'
	Door     Piece = '-'
	Axe      Piece = 'a'
	Key      Piece = 'k'
	Dynamite Piece = 'd'
	Gold     Piece = 'g'
)

// Pieces lists every piece.
func Pieces() []Piece { return []Piece{Blank, Water, Wall, Bush, Door, Axe, Key, Dynamite, Gold} }

// Name returns the piece as a word in lower case.
func (p Piece) Name() string {
	names := [...]string{"blank", "water", "wall", "bush", "door", "axe", "key", "dynamite", "gold"}
	return names[slices.Index(Pieces(), p)]
}

// PieceOf returns the piece that a map's character stands for. A player is not a piece.
func PieceOf(char rune) (Piece, bool) {
	switch {
	case char == '.':
		return Blank, true
	case char == 'T':
		return Bush, true
	case strings.ContainsRune(string(Pieces()), char):
		return Piece(char), true
	}
	return 0, false
}

// IsItem reports whether stepping on p picks it up.
func (p Piece) IsItem() bool { return p == Axe || p == Key || p == Dynamite || p == Gold }

// IsObstacle reports whether p stops the player until it is removed.
func (p Piece) IsObstacle() bool { return p == Wall || p == Bush || p == Door }

// A Point is a cell: X counts columns and Y rows, from 0 at the top left.
type Point struct{ X, Y int }

// Step returns the cell next to p in direction h.
func (p Point) Step(h Heading) Point {
	return Point{p.X + [...]int{0, 1, 0, -1}[h], p.Y + [...]int{-1, 0, 1, 0}[h]}
}

// A Heading is the way the player faces.
type Heading uint8

// The headings, clockwise.
const (
	North Heading = iota
	East
	South
	West
)

const headingChars = "^>v<"

// HeadingOf returns the heading of a player drawn as char.
func HeadingOf(char rune) (Heading, bool) {
	i := strings.IndexRune(headingChars, char)
	return Heading(max(i, 0)), i >= 0
}

// Char returns the character that draws a player who faces h.
func (h Heading) Char() rune { return rune(headingChars[h]) }

// turned returns h after that many quarter turns to the right.
func (h Heading) turned(quarters int) Heading { return Heading((int(h) + quarters) & 3) }

// A Map is a game, at its start or part of the way through.
type Map struct {
	Width, Height int     // in cells
	Cells         []Piece // row by row; the player stands on a Blank
	Home          Point   // where the gold must be brought
	Player        Player
}

// Contains reports whether p lies on the map.
func (m *Map) Contains(p Point) bool {
	return p.X >= 0 && p.X < m.Width && p.Y >= 0 && p.Y < m.Height
}

// Index returns the place of p in Cells.
func (m *Map) Index(p Point) int { return p.Y*m.Width + p.X }

// Point returns the cell at that place in Cells.
func (m *Map) Point(index int) Point { return Point{index % m.Width, index / m.Width} }

// At returns the piece at p. Beyond the edge all is water.
func (m *Map) At(p Point) Piece {
	if !m.Contains(p) {
		return Water
	}
	return m.Cells[m.Index(p)]
}

// Clone returns a copy of m that can be played without changing m.
func (m *Map) Clone() *Map {
	clone := *m
	clone.Cells = slices.Clone(m.Cells)
	return &clone
}

// Rows draws the map and the player, as Parse reads them.
func (m *Map) Rows() []string {
	rows := make([]string, m.Height)
	for y := range rows {
		row := make([]byte, m.Width)
		for x := range row {
			row[x] = byte(m.At(Point{x, y}))
		}
		if m.Player.At.Y == y {
			row[m.Player.At.X] = byte(m.Player.Heading.Char())
		}
		rows[y] = string(row)
	}
	return rows
}

// A Fault is a way in which a map can be malformed.
type Fault int

// The faults.
const (
	UnknownCharacter Fault = iota
	NoPlayer
	SecondPlayer
	NoGold
	SecondGold
)

// A MapError says what is wrong with a map.
type MapError struct {
	Fault Fault
	At    Point // the cell at fault, except for NoPlayer and NoGold
	Char  rune  // what is written there
}

func (e *MapError) Error() string {
	place := describe(e.At)
	switch e.Fault {
	case NoPlayer:
		return "the map has no player: draw one as ^, >, v or <"
	case NoGold:
		return "the map has no gold: draw it as g"
	case SecondPlayer:
		return "the map has a second player at " + place
	case SecondGold:
		return "the map has a second piece of gold at " + place
	}
	return fmt.Sprintf("the map has %q at %s, which is no GameLand piece", e.Char, place)
}

// Parse reads a map from its rows. Short rows are filled with water. The error is a *MapError.
func Parse(rows []string) (*Map, error) { return ParseHolding(rows, Inventory{}) }

// ParseHolding is Parse for a player who already holds something, perhaps the gold.
func ParseHolding(rows []string, held Inventory) (*Map, error) {
	m := &Map{Height: len(rows), Player: Player{Inventory: held}}
	for _, row := range rows {
		m.Width = max(m.Width, len([]rune(row)))
	}
	m.Cells = slices.Repeat([]Piece{Water}, m.Width*m.Height)
	hasPlayer, hasGold := false, held.Gold
	for y, row := range rows {
		for x, char := range []rune(row) {
			at := Point{x, y}
			piece, isPiece := PieceOf(char)
			heading, isPlayer := HeadingOf(char)
			switch {
			case isPlayer && hasPlayer:
				return nil, &MapError{SecondPlayer, at, char}
			case isPlayer:
				hasPlayer, piece = true, Blank
				m.Home, m.Player.At, m.Player.Heading = at, at, heading
			case !isPiece:
				return nil, &MapError{UnknownCharacter, at, char}
			case piece == Gold && hasGold:
				return nil, &MapError{SecondGold, at, char}
			case piece == Gold:
				hasGold = true
			}
			m.Cells[m.Index(at)] = piece
		}
	}
	switch {
	case !hasPlayer:
		return nil, &MapError{Fault: NoPlayer}
	case !hasGold:
		return nil, &MapError{Fault: NoGold}
	}
	return m, nil
}
