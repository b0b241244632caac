package levels_test

import (
	"testing"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/examples"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

func BenchmarkSokoban(b *testing.B) {
	in := prelude.New(machine.Config{})
	syntax.SetFallback(in, examples.Files)
	const search = `(load "sokoban")
(solve (parse-level 'sokoban "
#########
#  .  . #
# $$ $$ #
# . @ . #
#       #
#########") :strategy :bfs :limit 200000)`
	for b.Loop() {
		if err := in.Run(b.Context(), func() { syntax.LoadText(in, "search.lisp", search) }); err != nil {
			b.Fatal(err)
		}
	}
}
