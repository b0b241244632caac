package binding

import (
	"strings"
	"time"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/watch"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Request says how to solve a puzzle.
type Request struct {
	Strategy string        // a strategy's name in any letter case, the user's first; "" or "native" for the built-in solvers
	Timeout  time.Duration // 0 means none
	Rules    flow.Rules
	Keep     func(*watch.Recording) // if it is set, Try records the search for it
}

// UsualStrategies returns the names of the strategies to compare when none is chosen.
func UsualStrategies(in *machine.Interp) []string {
	return stringsOf(in.CallLibrary("%usual-strategies"))
}

// Solve solves a Lisp grid, board or problem. It signals an error if the puzzle is
// malformed, or the strategy fails or gives a wrong answer. Like Try, it must be called inside a Run.
func Solve(in *machine.Interp, puzzle Value, request Request) grid.Verdict {
	return answered(in, run(in, "%solve-row", puzzle, request))
}

// answered is verdictOf, with an Answer for a problem of the user's own too.
func answered(in *machine.Interp, row Value) grid.Verdict {
	v := verdictOf(in, row)
	if v.Status == grid.Solved && v.Answer == nil {
		v.Answer = storyOf(in, solutionIn(in, row))
	}
	return v
}

func solutionIn(in *machine.Interp, row Value) Value {
	return in.CallLibrary("getf", row, in.Keyword("solution"))
}

// Try is Solve, but an error becomes the status Failed, and the Answer may be left out.
func Try(in *machine.Interp, puzzle Value, request Request) grid.Verdict {
	if request.Keep == nil {
		return verdictOf(in, run(in, "%try-row", puzzle, request))
	}
	row := run(in, "%try-recorded-row", puzzle, request)
	request.Keep(value.Must[*recording](in.CallLibrary("getf", row, in.Keyword("recording")), "t").Recording)
	return verdictOf(in, row)
}

// run calls a Lisp function that returns a row of COMPARE-STRATEGIES.
func run(in *machine.Interp, function string, puzzle Value, request Request) Value {
	options := value.Nil
	if rules := request.Rules; rules.Fill || rules.NoFill {
		options = value.List(in.Keyword("fill"), value.Bool(!rules.NoFill))
	}
	if rules := request.Rules; in.CallLibrary("%resolve-strategy", value.String(request.Strategy)).IsTrue() {
		order := "constrained"
		if rules.FixedOrder {
			order = "fixed"
		}
		pruning := value.ListOf((flow.AllPruning &^ rules.Unpruned).Names(), in.Keyword)
		options = value.ListOnto([]Value{in.Keyword("prune"), pruning, in.Keyword("order"), in.Keyword(order)}, options)
	}
	if request.Timeout > 0 {
		options = value.ListOnto([]Value{in.Keyword("timeout"), value.Double(request.Timeout.Seconds())}, options)
	}
	return in.CallLibrary(function, puzzle, value.String(request.Strategy), options)
}

func verdictOf(in *machine.Interp, row Value) (r grid.Verdict) {
	field := func(name string) Value { return in.CallLibrary("getf", row, in.Keyword(name)) }
	number := func(name string) float64 {
		if v := field(name); !v.IsNil() {
			return numbers.ToFloat64(v)
		}
		return 0
	}
	r.Status = grid.StatusNamed(strings.ToLower(value.SymbolName(field("status"))))
	r.Reason, _ = field("reason").AsString()
	if a, ok := value.As[*answer](in.CallLibrary("%subject", solutionIn(in, row))); ok {
		r.Answer = a.Plan
	}
	r.Cost, r.Optimal = number("cost"), field("optimal").IsTrue()
	r.Expanded, r.Generated, r.MaxFrontier = int(number("expanded")), int(number("generated")), int(number("max-frontier"))
	r.Seconds = float64(int64(number("seconds")*1e6+0.5)) / 1e6
	return r
}
