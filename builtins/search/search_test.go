package search_test

import (
	"strings"
	"testing"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/puzzles"
	"gridlisp/builtins/search"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

// inLisp runs body with a function that evaluates text.
func inLisp(t testing.TB, body func(in *machine.Interp, eval func(string) search.Value)) {
	t.Helper()
	in := prelude.New(machine.Config{MaxMemory: 128 << 20})
	eval := func(text string) search.Value {
		form, at, _ := syntax.NewReader(in, "test", text).Next()
		return in.Primary(compile.For(in).EvalTopLevel(form, at))
	}
	if err := in.Run(t.Context(), func() { body(in, eval) }); err != nil {
		t.Fatal(err)
	}
}

func TestViewOf(t *testing.T) {
	inLisp(t, func(in *machine.Interp, eval func(string) search.Value) {
		if v, ok := search.ViewOf(in, eval(`(solve (parse-board ">g"))`)); !ok || v.Map.Check(v.Plan) != nil {
			t.Errorf("a plan: %+v", v)
		}
		if v, ok := search.ViewOf(in, eval(`(apply-action (parse-board ">g") :forward)`)); !ok || v.Map.Rows()[0] != " >" || v.Plan != nil {
			t.Errorf("a state: %+v", v)
		}
		if v, ok := search.ViewOf(in, eval(`(root-node '((0) ((1 0 1))))`)); !ok || len(v.Paths[0].Points) != 1 {
			t.Errorf("a node: %+v", v)
		}
		for _, text := range []string{"1", "nil", "(solve (make-problem :start 0 :goal-p 'zerop :successors 'list))"} {
			if _, ok := search.ViewOf(in, eval(text)); ok {
				t.Errorf("%s has a view", text)
			}
		}
	})
}

func TestDepthFirstSearchFindsTheOnlySolution(t *testing.T) {
	inLisp(t, func(in *machine.Interp, eval func(string) search.Value) {
		for _, text := range []string{"(generate-grid 6 6 :seed 1)", "(generate-grid 8 8 :seed 2)", "(generate-grid 7 7 :bridges 1 :seed 3)"} {
			grid := eval(text)
			r := search.Solve(in, grid, search.Request{Strategy: "DFS"})
			if err := flow.Check(puzzles.ToGrid(in, grid).Grid, r.Paths, flow.Options{}); err != nil || r.Status != "solved" || !r.Optimal {
				t.Errorf("%s: %+v, %v", text, r, err)
			}
		}
	})
}

func TestTryReportsAnError(t *testing.T) {
	inLisp(t, func(in *machine.Interp, eval func(string) search.Value) {
		eval(`(defstrategy broken (problem) (error "no luck"))`)
		if r := search.Try(in, eval("(read1)"), search.Request{Strategy: "broken"}); r.Status != "error" || r.Reason != "no luck" {
			t.Errorf("got %+v", r)
		}
	})
}

func BenchmarkBreadthFirstSearch(b *testing.B) {
	inLisp(b, func(_ *machine.Interp, eval func(string) search.Value) {
		for b.Loop() {
			eval("(solve (read1) :strategy :bfs)")
		}
	})
}

func TestASearchThatRunsOutOfMemoryIsUnknown(t *testing.T) {
	inLisp(t, func(in *machine.Interp, eval func(string) search.Value) {
		eval(`(defstrategy hoarder (problem) (loop collect (make-array 1000000)))`)
		for range 2 {
			r := search.Solve(in, eval("(read1)"), search.Request{Strategy: "hoarder"})
			if r.Status != "unknown" || !strings.Contains(r.Reason, "memory") {
				t.Errorf("got %+v", r)
			}
		}
	})
}
