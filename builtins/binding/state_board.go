package binding

import (
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/gameland"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// installBoardStates defines what a heuristic can ask of a position in GameLand.
func installBoardStates(in *machine.Interp) {
	board := func(v Value) *gameland.Position {
		_, position := stateOf[*gameland.Position](in, v, "GameLand")
		return position
	}
	keyword := func(piece gameland.Piece) Value { return in.Keyword(piece.Name()) }
	in.Define("(state-position state)", `Return the point where the player stands in a GameLand STATE.
  (state-position (start-state (read1))) => #S(POINT :X 10 :Y 4)`, func(s Value) Value { return lispdata.FromPoint(in, board(s).Player().At) })
	in.Define("(state-home state)", `Return the point to which the gold must be brought in a GameLand STATE.
  (state-home (start-state (read1))) => #S(POINT :X 10 :Y 4)`, func(s Value) Value { return lispdata.FromPoint(in, board(s).Home()) })
	in.Define("(state-heading state)", `Return the way that the player faces in a GameLand STATE: :UP, :RIGHT, :DOWN or :LEFT.
  (state-heading (start-state (read1))) => :DOWN`, func(s Value) Value { return in.Keyword(board(s).Player().Heading.Name()) })
	in.Define("(state-inventory state)", `Return what the player holds in a GameLand STATE: a list of :AXE, :KEY, :GOLD and a :DYNAMITE for each stick.
  (state-inventory (apply-action (parse-board ">kg") :forward)) => (:KEY)`, func(s Value) Value { return value.ListOf(board(s).Player().Items(), keyword) })
	in.Define("(state-pieces state kind)", `Return the points where a piece of KIND still lies in a GameLand STATE, in reading order.
KIND is :GOLD, :AXE, :KEY, :DYNAMITE, :BUSH, :DOOR, :WALL, :WATER or :BLANK.
  (state-pieces (start-state (read1)) :gold) => (#S(POINT :X 3 :Y 6))`, func(s, kind Value) Value {
		return lispdata.FromPoints(in, board(s).Find(mustPiece(kind)))
	})
	in.Define("(state-piece-at state point)", `Return the kind of piece at POINT in a GameLand STATE. Beyond the map all is :WATER.
  (state-piece-at (start-state (read1)) (make-point :x 3 :y 4)) => :DOOR`, func(s, point Value) Value {
		return keyword(board(s).PieceAt(lispdata.MustPoint(point)))
	})
	in.Define("(state-board state)", `Return a GameLand STATE as a fresh board. A board has no mark for home: that is where its player stands.
  (board-at (state-board (apply-action (read1) :forward))) => #S(POINT :X 10 :Y 5)`,
		func(s Value) Value { return lispdata.FromMap(in, board(s).Map()) })
	in.Define("(%state-view state)", "", func(s Value) Value {
		return value.ListOf(board(s).View(), func(row string) Value { return value.ListOf([]rune(row), value.Char) })
	})
}

// Contents lets the default key tell apart the positions of one game by what they hold, even inside a state of the user's.
// Flow's keys leave out which colour took a cell, which the user's rules may care about.
func (s *state) Contents() Value {
	if position, ok := s.current().(*gameland.Position); ok {
		return value.NewCons(value.Fixnum(int(value.Of(s.start).Bits())), s.keyOf(position))
	}
	return value.Fixnum(int(value.Of(s).Bits()))
}

func mustPiece(kind Value) gameland.Piece {
	for _, piece := range gameland.Pieces() {
		if lispdata.NameIndex(kind, []string{piece.Name()}) == 0 {
			return piece
		}
	}
	panic(value.TypeError(kind, "(member :gold :axe :key :dynamite :bush :door :wall :water :blank)").
		Needs("a kind of piece, such as :GOLD or :WALL"))
}

// boardGame returns the game of a map.
func boardGame(in *machine.Interp, m *gameland.Map) *game {
	g := newGame(in, m, newVerbNotation(in, m))
	g.loss = "drowned"
	return g
}
