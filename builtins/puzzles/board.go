package puzzles

import (
	"slices"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Point returns a fresh Lisp POINT.
func Point(in *machine.Interp, x, y int) Value {
	return in.CallLibrary("make-point", in.Keyword("x"), value.Fixnum(x), in.Keyword("y"), value.Fixnum(y))
}

// ToPoint returns the coordinates of v, if it is a POINT or a list of two integers.
func ToPoint(v Value) (p flow.Point, ok bool) {
	x, y := slotOf(v, "X"), slotOf(v, "Y")
	if length, end := value.Measure(v); length == 2 && end.IsNil() {
		x, y = value.Car(v), value.Car(value.Cdr(v))
	}
	p.X, ok = x.AsFixnum()
	if ok {
		p.Y, ok = y.AsFixnum()
	}
	return p, ok
}

// IsBoard reports whether v is a GameLand BOARD.
func IsBoard(v Value) bool { return isA(v, "BOARD") && !slotOf(v, "CONTENTS").IsMissing() }

// FromMap returns a fresh BOARD of a map. It leaves *W* alone.
func FromMap(in *machine.Interp, m *gameland.Map) Value {
	return in.CallLibrary("text->board", value.String(strings.Join(m.Rows(), "\n")))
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
			if piece, ok := pieceOf(thing); ok {
				row[x] = rune(piece)
			} else if isA(thing, "PLAYER") {
				row[x], held = directionOf(thing), inventoryOf(thing)
			} else {
				panic(value.Errorf("simple-error", "%v of the board holds %v, which is no GameLand piece", flow.Point{X: x, Y: y}, thing))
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
		if piece, ok := pieceOf(thing); ok {
			held = held.With(piece)
		}
	}
	return held
}

// pieceTypes goes by name, so that a program's own versions of the structures serve too.
var pieceTypes = [...]struct {
	name  string
	piece gameland.Piece
}{
	{"BLANK", gameland.Blank}, {"WATER", gameland.Water}, {"WALL", gameland.Wall},
	{"BUSH", gameland.Bush}, {"DOOR", gameland.Door}, {"AXE", gameland.Axe},
	{"KEY", gameland.Key}, {"DYNAMITE", gameland.Dynamite}, {"GOLD", gameland.Gold},
}

func pieceOf(thing Value) (gameland.Piece, bool) {
	for _, t := range pieceTypes {
		if isA(thing, t.name) {
			return t.piece, true
		}
	}
	return 0, false
}

// isA reports whether v is a structure of the named type, or of one that includes it.
func isA(v Value, typeName string) bool {
	s, ok := v.AsStruct()
	return ok && slices.ContainsFunc(s.Class.Precedence, func(c *value.Class) bool { return value.SymbolName(c.Name) == typeName })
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
