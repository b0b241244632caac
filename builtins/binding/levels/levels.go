// Package levels is the games that DEFGAME defines: their legends, the questions that their rules
// ask of a level, and what DEPICT makes of a state (depict.go).
//
// In Lisp a level is a structure that holds only its rows, so it can be printed, compared and copied.
// The tables that make questions quick are kept here, for the levels last asked about.
package levels

import (
	"slices"
	"strings"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// A registry holds an interpreter's games.
type registry struct {
	in      *machine.Interp
	games   []*Game // the newest first
	indexes map[*value.Struct]*index
	latest  *index
}

func registryOf(in *machine.Interp) *registry { return machine.State[registry](in) }

// An index is a level as its rows stood when it was made.
type index struct {
	*tiles.Level
	game   *Game
	level  Value
	rows   Value
	points map[*tiles.Look][]grid.Point // filled on demand
}

// indexOf returns nil for what is no level.
func (r *registry) indexOf(v Value) *index {
	const mostKept = 64
	s, ok := v.AsStruct()
	if !ok {
		return nil
	}
	i := slices.IndexFunc(r.games, func(g *Game) bool { return g.class == s.Class })
	if i < 0 {
		i = slices.IndexFunc(r.games, func(g *Game) bool { return s.Class.Inherits(g.class) })
	}
	if i < 0 {
		return nil
	}
	if known := r.indexes[s]; known == nil || known.rows != *s.Slot(0) {
		if r.indexes == nil || len(r.indexes) == mostKept {
			r.indexes = map[*value.Struct]*index{}
		}
		var lines []text.Line
		for row := range value.Elements(*s.Slot(0)) {
			lines = append(lines, text.Line{Text: value.MustString(row)})
		}
		r.indexes[s] = &index{r.games[i].mustParse(lines), r.games[i], v, *s.Slot(0), map[*tiles.Look][]grid.Point{}}
	}
	r.latest = r.indexes[s]
	return r.latest
}

func (r *registry) mustIndex(v Value) *index {
	if s, _ := v.AsStruct(); r.latest != nil && r.latest.level == v && r.latest.rows == *s.Slot(0) {
		return r.latest
	}
	x := r.indexOf(v)
	if x == nil {
		panic(value.TypeError(v, "structure-object").Needs("a level").Hinting("PARSE-LEVEL makes one, of a game that DEFGAME has defined"))
	}
	return x
}

// Of returns the level that v is, or nil.
func Of(in *machine.Interp, v Value) *tiles.Level {
	if x := registryOf(in).indexOf(v); x != nil {
		return x.Level
	}
	return nil
}

func (x *index) pointsOf(look *tiles.Look) []grid.Point {
	points, isKnown := x.points[look]
	for i := 0; i < len(x.Cells) && !isKnown; i++ {
		if slices.Contains(x.Cells[i].Looks, look) {
			points = append(points, x.Size.Point(i))
		}
	}
	x.points[look] = points
	return points
}

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	r := registryOf(in)
	r.in = in
	points, ways := lispdata.PointsOf(in), value.Slice(value.ListOf([]string{"up", "right", "down", "left"}, in.Keyword))
	in.Define("(%define-game name clauses)", "", r.define)
	in.Define("(parse-level game text)", `Return a level of GAME, whose rows are the lines of the string TEXT.
A cell that a short row lacks is not on the level.
  (progn (defgame lane (#\.) (#\P :player)) (parse-level 'lane "P..")) => #S(LANE :ROWS ("P.."))`, func(game, source Value) Value {
		g := MustGame(in, game)
		return g.Value(g.mustParse(g.Lines(strings.Trim(value.MustString(source), "\r\n"))))
	})
	in.Define("(%level-width level)", "", func(level Value) Value { return value.Fixnum(r.mustIndex(level).Size.Width) })
	in.Define("(%level-cell level x y)", "", func(level, column, row Value) Value {
		x, p := r.mustIndex(level), grid.Point{X: value.MustFixnum(column), Y: value.MustFixnum(row)}
		if !x.Has(p) {
			return value.Nil
		}
		return value.Char(x.Cells[x.Size.Index(p)].Char)
	})
	in.Define("(level-pieces level piece)", "Return the points of LEVEL that have PIECE, in reading order.", func(level, piece Value) Value {
		x := r.mustIndex(level)
		return value.ListOf(x.pointsOf(x.game.mustLook(piece)), points.Make)
	})
	in.Define("(level-has-p level point piece)", "Return true if POINT of LEVEL has PIECE. A POINT of NIL has none.", func(level, point, piece Value) Value {
		x := r.mustIndex(level)
		if look := x.game.mustLook(piece); !point.IsNil() {
			p := points.Must(point)
			return value.Bool(x.Size.Spans(p) && slices.Contains(x.Cells[x.Size.Index(p)].Looks, look))
		}
		return value.Nil
	})
	in.Define("(next-point level point direction)", `Return the point that lies in a DIRECTION from POINT, or NIL if that is not on LEVEL.
DIRECTION is :UP, :RIGHT, :DOWN or :LEFT.`, func(level, point, direction Value) Value {
		x, way := r.mustIndex(level), slices.Index(ways, direction)
		if way < 0 {
			panic(value.TypeError(direction, "(member :up :right :down :left)").Needs("one of :UP, :RIGHT, :DOWN and :LEFT"))
		} else if point.IsNil() {
			panic(value.TypeError(point, "point").Hinting("the level may lack a piece, such as its player, or an earlier step may have left it"))
		}
		if next := points.Must(point).Step(grid.Direction(way)); x.Has(next) {
			return points.Make(next)
		}
		return value.Nil
	})
}
