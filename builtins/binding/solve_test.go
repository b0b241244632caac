package binding_test

import (
	"strings"
	"testing"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

// inLisp runs body with a function that evaluates text.
func inLisp(t testing.TB, body func(in *machine.Interp, eval func(string) binding.Value)) {
	t.Helper()
	in := prelude.New(machine.Config{MaxMemory: 128 << 20})
	eval := func(text string) binding.Value {
		form, at, _ := syntax.NewReader(in, "test", text).Next()
		return in.Primary(compile.For(in).EvalTopLevel(form, at))
	}
	if err := in.Run(t.Context(), func() { body(in, eval) }); err != nil {
		t.Fatal(err)
	}
}

func TestDepthFirstSearchFindsTheOnlySolution(t *testing.T) {
	inLisp(t, func(in *machine.Interp, eval func(string) binding.Value) {
		for _, text := range []string{"(generate-grid 6 6 :seed 1)", "(generate-grid 8 8 :seed 2)", "(generate-grid 7 7 :bridges 1 :seed 3)"} {
			grid := eval(text)
			r := binding.Solve(in, grid, binding.Request{Strategy: "DFS"})
			if err := r.Answer.(interface{ Check() error }).Check(); err != nil || r.Status.String() != "solved" || !r.Optimal {
				t.Errorf("%s: %+v, %v", text, r, err)
			}
		}
	})
}

func TestTryReportsAnError(t *testing.T) {
	inLisp(t, func(in *machine.Interp, eval func(string) binding.Value) {
		eval(`(defstrategy broken (problem) (error "no luck"))`)
		if r := binding.Try(in, eval("(read1)"), binding.Request{Strategy: "broken"}); r.Status.String() != "error" || r.Reason != "no luck" {
			t.Errorf("got %+v", r)
		}
	})
}

func BenchmarkBreadthFirstSearch(b *testing.B) {
	inLisp(b, func(_ *machine.Interp, eval func(string) binding.Value) {
		for b.Loop() {
			eval("(solve (read1) :strategy :bfs)")
		}
	})
}

func TestASearchThatRunsOutOfMemoryIsUnknown(t *testing.T) {
	inLisp(t, func(in *machine.Interp, eval func(string) binding.Value) {
		eval(`(defstrategy hoarder (problem) (loop collect (make-array 1000000)))`)
		for range 2 {
			r := binding.Solve(in, eval("(read1)"), binding.Request{Strategy: "hoarder"})
			if r.Status.String() != "unknown" || !strings.Contains(r.Reason, "memory") {
				t.Errorf("got %+v", r)
			}
		}
	})
}
