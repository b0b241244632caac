package levels

import (
	"slices"
	"strings"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Game is what one DEFGAME says. Its rules are methods, which are not known here.
type Game struct {
	tiles.Legend
	class  *value.Class // of its levels
	pieces []Value
	looks  []*tiles.Look // of those
}

// Games returns an interpreter's games, the newest first.
func Games(in *machine.Interp) []*Game { return slices.Clone(registryOf(in).games) }

// MustGame returns the game that a symbol or a string names.
func MustGame(in *machine.Interp, name Value) *Game {
	games := registryOf(in).games
	i := slices.IndexFunc(games, func(g *Game) bool { return g.class.Name == name })
	if i < 0 {
		i = slices.IndexFunc(games, func(g *Game) bool { return strings.EqualFold(g.Name, value.MustName(name)) })
	}
	if i < 0 {
		panic(value.Errorf("simple-error", "there is no game called %v", name).
			Hinting(`define it with DEFGAME, or load its file first, as in (load "sokoban")`))
	}
	return games[i]
}

// Value returns a level as a fresh Lisp structure.
func (g *Game) Value(level *tiles.Level) Value {
	s := value.NewStruct(g.class)
	*s.Slot(0) = value.ListOf(level.Rows, value.String)
	return s.Value()
}

func (g *Game) mustParse(lines []text.Line) *tiles.Level {
	if len(lines) == 0 {
		lines = make([]text.Line, 1)
	}
	level, fault := g.Parse(lines)
	if fault != nil {
		panic(value.Errorf("simple-error", "%s", fault.Message))
	}
	return level
}

func (g *Game) mustLook(piece Value) *tiles.Look {
	i := slices.Index(g.pieces, piece)
	if i < 0 {
		panic(value.Errorf("simple-error", "the game %v has no piece %v; it has %v", g.class.Name, piece, value.List(g.pieces...)))
	}
	return g.looks[i]
}

// addPiece returns a piece's look, which it gives the style if the piece is new.
func (g *Game) addPiece(piece Value, style tiles.Style, char rune, isBelow bool) *tiles.Look {
	if !slices.Contains(g.pieces, piece) {
		look := g.AddPiece(strings.ToLower(value.SymbolName(piece)), style, char, isBelow)
		g.pieces, g.looks = append(g.pieces, piece), append(g.looks, look)
	}
	return g.mustLook(piece)
}

// define takes the clauses of a DEFGAME, which has checked their outline.
func (r *registry) define(name, clauses Value) Value {
	class := value.Must[*value.Class](r.in.CallLibrary("find-class", name), "class")
	g := &Game{Legend: tiles.Legend{Name: strings.ToLower(value.SymbolName(name))}, class: class}
	isBelow := map[Value]bool{}
	for clause := range value.Elements(clauses) {
		if piece := value.Car(clause); piece.IsSymbol() {
			g.addPiece(piece, r.styleOf(value.Cdr(clause)), initialOf(piece), false)
		} else if parts := value.Slice(clause); len(parts) > 2 {
			isBelow[parts[1]] = true
		}
	}
	for clause := range value.Elements(clauses) {
		if char, ok := value.Car(clause).AsChar(); ok {
			var looks []*tiles.Look
			for piece := range value.Elements(value.Cdr(clause)) {
				looks = append(looks, g.addPiece(piece, tiles.Style{}, char, isBelow[piece]))
			}
			g.AddChar(char, looks)
		}
	}
	others := slices.DeleteFunc(r.games, func(old *Game) bool { return old.class.Name == name })
	r.games, r.indexes, r.latest = slices.Insert(others, 0, g), nil, nil
	return name
}

func initialOf(piece Value) rune { return []rune(strings.ToLower(value.SymbolName(piece)) + "?")[0] }

func (r *registry) styleOf(options Value) (style tiles.Style) {
	option := func(key string) (Value, string) {
		if v := r.in.CallLibrary("getf", options, r.in.Keyword(key)); !v.IsNil() {
			return v, text.Printable(princ(r.in, v))
		}
		return value.Nil, ""
	}
	if shape, name := option("shape"); name != "" && lispdata.NameIndex(shape, tiles.Shapes) < 0 {
		panic(value.Errorf("simple-error", "%v is no shape; there are :BLOCK, :SQUARE, :DISC, :RING and :DOT", shape))
	} else {
		style.Shape = strings.ToLower(name)
	}
	_, style.Color = option("color")
	if _, ok := picture.ColorNamed(style.Color); !ok && style.Color != "" {
		panic(value.Errorf("simple-error", `%s is no colour; give a CSS name such as "peru", or "#ff8000", or (255 128 0)`, style.Color))
	}
	_, style.Label = option("label")
	return style
}

func princ(in *machine.Interp, v Value) string {
	return value.MustString(in.CallLibrary("princ-to-string", v))
}
