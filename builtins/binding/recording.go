package binding

import (
	"fmt"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/grid/watch"
	"gridlisp/builtins/search"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A recording is a watch.Recording as a Lisp object.
type recording struct {
	value.Header
	*watch.Recording
}

func (*recording) TypeName() string { return "RECORDING" }

// PrintedForm is how the printer shows a recording.
func (r *recording) PrintedForm(bool) string {
	return fmt.Sprintf("#<RECORDING %s, %v, expanded %d>", text.Printable(r.Name), r.Verdict.Status, r.Verdict.Expanded)
}

// A node is a Lisp NODE as a watch.Node.
type node struct {
	in *machine.Interp
	*search.Node
}

func (n node) State() grid.State { return positionOf(n.Node.State()) }

// positionOf returns nil for what is not a game's state.
func positionOf(v Value) grid.State {
	if s, ok := value.As[*state](v); ok {
		return s.current()
	}
	return nil
}

func (n node) Words() watch.Words { return wordsOf(n.in, n.Action(), n.Node.State()) }

func wordsOf(in *machine.Interp, action, state Value) watch.Words {
	return watch.Words{Action: in.Brief(action), State: in.Brief(state)}
}

func installRecordings(in *machine.Interp) {
	must := func(v Value) *recording { return value.Must[*recording](v, "t") }
	nodeOf := func(v Value) watch.Node { return node{in, search.MustNode(v)} }
	in.Define("(%new-recording start)", "", func(start Value) Value {
		return value.Of(&recording{Recording: watch.NewRecording(positionOf(start), in.Brief(start))})
	})
	in.Define("(%record-count recording picture)", "", func(r, object Value) Value {
		must(r).Count(func() picture.Scene {
			if in.CallLibrary("functionp", object).IsTrue() {
				object = in.Call(object)
			}
			if object.IsNil() {
				return nil
			}
			return mustScene(in, object)
		})
		return r
	})
	in.Define("(%record-expansion recording node children)", "", func(r, parent, children Value) Value {
		nodes := make([]watch.Node, 0, 4)
		for child := range value.Elements(children) {
			nodes = append(nodes, nodeOf(child))
		}
		must(r).Expand(nodeOf(parent), nodes)
		return r
	})
	// ROW is one of COMPARE-STRATEGIES, and PLAN a list of (action . state).
	in.Define("(%finish-recording recording name row plan)", "", func(r, name, row, plan Value) Value {
		var words []watch.Words
		for step := range value.Elements(plan) {
			if len(words) < watch.PlanDepth {
				words = append(words, wordsOf(in, value.Car(step), value.Cdr(step)))
			}
		}
		must(r).Finish(value.MustString(name), verdictOf(in, row), words)
		return r
	})
}

// Record is Try, with a recording of the search.
func Record(in *machine.Interp, puzzle Value, request Request) (grid.Verdict, *watch.Recording) {
	row := run(in, "%try-recorded-row", puzzle, request)
	return verdictOf(in, row), recordingsIn(in.CallLibrary("getf", row, in.Keyword("recording")))[0]
}

// recordingsIn returns the recording that an object is, or those that it is a list of, or none.
func recordingsIn(object Value) (recordings []*watch.Recording) {
	if !object.IsCons() {
		object = value.List(object)
	} else if !value.IsProperList(object) {
		return nil
	}
	for item := range value.Elements(object) {
		r, ok := value.As[*recording](item)
		if !ok {
			return nil
		}
		recordings = append(recordings, r.Recording)
	}
	return recordings
}

// raceOf returns the scene of a recording or a list of them.
func raceOf(object Value) (picture.Scene, bool) {
	recordings := recordingsIn(object)
	if len(recordings) == 0 || len(recordings) > watch.MostLanes {
		return nil, false
	}
	return watch.Race(recordings...), true
}

// checkLanes says why a list that starts with a recording cannot be drawn.
func checkLanes(list Value) {
	if _, ok := value.As[*recording](value.Car(list)); ok {
		panic(value.TypeError(list, "list").Needs("a list of nothing but recordings, and at most %d", watch.MostLanes))
	}
}
