package games

import (
	"gridlisp/builtins/gameland"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installAgents(in *machine.Interp) {
	in.Define("(generate-map width height &key seed)", `Return a new GameLand board that can be won, but only with each of its tools.
The same SEED gives the same board.
  (nth-value 1 (solve (generate-map 21 10 :seed 1))) => :SOLVED`,
		func(width, height, seed Value) Value {
			m, err := gameland.Generate(in.Context(), value.MustIndex(width), value.MustIndex(height), seedOf(in, seed))
			signalIf(in, err)
			return fromMap(in, m)
		})

	in.Define("(%state-view state)", "", func(s Value) Value {
		_, position := stateOf[*gameland.Position](in, s, "GameLand")
		return value.ListOf(position.State().View(), func(row string) Value { return value.ListOf([]rune(row), value.Char) })
	})
}

// seedOf takes a seed from Lisp's random numbers if none is given.
func seedOf(in *machine.Interp, seed Value) uint64 {
	if !seed.IsTrue() {
		seed = in.CallLibrary("random", value.Fixnum(value.MaxFixnum))
	}
	return uint64(value.MustFixnum(seed))
}
