package lispdata

import (
	"slices"
	"strings"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// IsBoard reports whether v is a GameLand BOARD.
func IsBoard(v Value) bool { return IsA(v, "BOARD") && !slotOf(v, "CONTENTS").IsMissing() }

// FromMap returns a fresh BOARD of a map. It leaves *W* alone.
func FromMap(in *machine.Interp, m *gameland.Map) Value {
	thing := func(piece gameland.Piece) Value { return in.CallLibrary("make-" + piece.Name()) }
	contents := value.NewArray(value.AnyElement, m.Height, m.Width)
	for i, piece := range m.Cells {
		contents.Items[i] = thing(piece)
	}
	contents.Items[m.Index(m.Player.At)] = in.CallLibrary("make-player", in.Keyword("direction"), value.Char(m.Player.Heading.Char()),
		in.Keyword("holding"), value.ListOf(m.Player.Items(), thing))
	return in.CallLibrary("contents->board", contents.Value())
}

// ToMap converts a BOARD, or signals what is wrong with it. Home is where the player stands.
func ToMap(in *machine.Interp, board Value) *gameland.Map {
	if !IsBoard(board) {
		panic(value.TypeError(board, "board"))
	}
	contents, ok := slotOf(board, "CONTENTS").AsArray()
	if !ok || len(contents.Dimensions()) != 2 {
		panic(value.Errorf("simple-error", "the board's contents are not a two-dimensional array"))
	}
	var held gameland.Inventory
	width := contents.Dimensions()[1]
	rows := make([]string, contents.Dimensions()[0])
	for y := range rows {
		in.Poll()
		row := make([]rune, width)
		for x, thing := range contents.All()[y*width:][:width] {
			if piece, ok := PieceOf(thing); ok {
				row[x] = rune(piece)
			} else if IsA(thing, "PLAYER") {
				row[x], held = directionOf(thing), inventoryOf(thing)
			} else {
				panic(value.Errorf("simple-error", "%v of the board holds %v, which is no GameLand piece", grid.Point{X: x, Y: y}, thing))
			}
		}
		rows[y] = string(row)
	}
	m, err := gameland.ParseHolding(rows, held)
	if err != nil {
		panic(value.Errorf("simple-error", "%s", err.Error()))
	}
	return m
}

// ToProblem is ToMap for a search. The game has fixed costs and obstacles, so it refuses a piece whose slots say otherwise.
func ToProblem(in *machine.Interp, board Value) *gameland.Map {
	const infinite = 32767 // MOST-POSITIVE-FIXNUM is at least this in every Lisp
	m := ToMap(in, board)
	for i, thing := range value.MustArray(slotOf(board, "CONTENTS")).All() {
		cost, isInteger := slotOf(thing, "COST").Or(value.Fixnum(0)).AsFixnum()
		isObstacle := !slotOf(thing, "FIXEDP").IsMissing()
		hasUsualCost := isInteger && (isObstacle && cost >= infinite || !isObstacle && cost == 0)
		if !hasUsualCost || isObstacle && slotOf(thing, "FIXEDP").IsTrue() != IsA(thing, "WATER") {
			panic(value.Errorf("simple-error", "%v of the board holds %v, but a search of a board heeds no changed cost or fixedp",
				grid.Point{X: i % m.Width, Y: i / m.Width}, thing).Hinting("for rules of your own, define a problem with its own SUCCESSORS"))
		}
	}
	return m
}

func directionOf(player Value) rune {
	direction := slotOf(player, "DIRECTION").Or(value.Nil)
	char, isChar := direction.AsChar()
	if _, isHeading := gameland.HeadingOf(char); !isChar || !isHeading {
		panic(value.Errorf("simple-error", "the player's direction is %v, not one of the characters ^ > v <", direction))
	}
	return char
}

func inventoryOf(player Value) (held gameland.Inventory) {
	for thing := range value.Elements(slotOf(player, "HOLDING").Or(value.Nil)) {
		if piece, ok := PieceOf(thing); ok {
			held = held.With(piece)
		}
	}
	return held
}

// PieceOf goes by name, so that a program's own versions of the structures serve too.
func PieceOf(thing Value) (gameland.Piece, bool) {
	for _, piece := range gameland.Pieces() {
		if IsA(thing, piece.Name()) {
			return piece, true
		}
	}
	return 0, false
}

// IsA reports whether v is a structure of the named type, or of one that includes it.
func IsA(v Value, typeName string) bool {
	s, ok := v.AsStruct()
	return ok && slices.ContainsFunc(s.Class.Precedence, func(c *value.Class) bool { return strings.EqualFold(value.SymbolName(c.Name), typeName) })
}

// slotOf returns the named slot of a structure, or Missing.
func slotOf(v Value, name string) Value {
	if s, ok := v.AsStruct(); ok {
		for i, slot := range s.Class.SlotNames {
			if value.SymbolName(slot) == name {
				return s.Slots()[i]
			}
		}
	}
	return value.Missing
}
