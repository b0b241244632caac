// Package gameland holds the rules of GameLand and a planner for it. It knows nothing of Lisp.
//
// A player must fetch the gold and bring it home, chopping bushes, opening doors and
// blasting walls on the way. [Parse] reads a map, [Map.Apply] plays one action,
// [Map.Check] replays a plan and [Solve] finds a shortest one.
//
// The planner is A* with four additions, each explained in its own file:
//
//   - estimate.go: a lower bound from an easier game, which is solved exactly beforehand;
//   - dynamite.go: a position is dropped when its dynamite cannot last, and the blasts that it
//     still needs are added to the bound;
//   - world.go: a position is dropped when an earlier one can dominate it at no greater cost;
//   - plan.go: a pass keeps only a few positions of each kind, and passes widen until one
//     has left out nothing that could beat the best plan. A greedy pass finds some plan,
//     narrow ones find good plans, and the last is the proof.
package gameland

import (
	"slices"
	"strings"

	"gridlisp/builtins/grid"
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
type Point = grid.Point

// A Heading is the way the player faces.
type Heading = grid.Direction

// The headings, clockwise.
const (
	North = grid.Up
	East  = grid.Right
	South = grid.Down
	West  = grid.Left
)

// HeadingOf returns the heading of a player drawn as char.
func HeadingOf(char rune) (Heading, bool) {
	i := strings.IndexRune(grid.Arrows, char)
	return Heading(max(i, 0)), i >= 0
}

// A Map is a game, at its start or part of the way through.
type Map struct {
	Width, Height int     // in cells
	Cells         []Piece // row by row; the player stands on a Blank
	Home          Point   // where the gold must be brought
	Player        Player
}

// Shape returns the map's cells and their neighbours.
func (m *Map) Shape() grid.Shape { return grid.Shape{Width: m.Width, Height: m.Height} }

// Contains reports whether p lies on the map.
func (m *Map) Contains(p Point) bool { return m.Shape().Contains(p) }

// Index returns the place of p in Cells.
func (m *Map) Index(p Point) int { return m.Shape().Index(p) }

// Point returns the cell at that place in Cells.
func (m *Map) Point(index int) Point { return m.Shape().Point(index) }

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
			row[x] = byte(m.At(Point{X: x, Y: y}))
		}
		if m.Player.At.Y == y {
			row[m.Player.At.X] = byte(m.Player.Heading.Char())
		}
		rows[y] = string(row)
	}
	return rows
}
