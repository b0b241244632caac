package binding

import (
	"fmt"

	"gridlisp/builtins/binding/levels"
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
	in      *machine.Interp
	problem Value
}

func (*recording) TypeName() string { return "RECORDING" }

// PrintedForm is how the printer shows a recording.
func (r *recording) PrintedForm(bool) string {
	return fmt.Sprintf("#<RECORDING %s, %v, expanded %d>", text.Printable(r.Name), r.Verdict.Status, r.Verdict.Expanded)
}

// A node is a Lisp NODE as a watch.Node.
type node struct {
	*recording
	*search.Node
}

func (n node) Scene() picture.Scene { return stateScene(n.in, n.problem, n.State()) }

func (n node) Track() (track grid.Track, ok bool) {
	if s, isNative := value.As[*state](n.State()); !isNative {
		track.To, ok = levels.Focus(n.in, n.problem, n.State())
	} else if tracked, isTracked := s.current().(grid.Tracked); isTracked {
		return tracked.Track(), true
	}
	return track, ok
}

func (n node) Words() watch.Words { return wordsOf(n.in, n.Action(), n.State()) }

func wordsOf(in *machine.Interp, action, state Value) watch.Words {
	return watch.Words{Action: in.Brief(action), State: in.Brief(state)}
}

func installRecordings(in *machine.Interp) {
	must := func(v Value) *recording { return value.Must[*recording](v, "t") }
	in.Define("(%new-recording problem start)", "", func(problem, start Value) Value {
		return value.Of(&recording{Recording: watch.NewRecording(stateScene(in, problem, start), in.Brief(start)), in: in, problem: problem})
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
			nodes = append(nodes, node{must(r), search.MustNode(child)})
		}
		must(r).Expand(node{must(r), search.MustNode(parent)}, nodes)
		return r
	})
	// ROW is one of COMPARE-STRATEGIES.
	in.Define("(%finish-recording recording name row)", "", func(r, name, row Value) Value {
		var words []watch.Words
		v := verdictOf(in, row)
		if v.Status == grid.Solved && v.Answer == nil {
			s := storyOf(in, solutionIn(in, row))
			for i, action := range s.actions[:min(len(s.actions), watch.PlanDepth)] {
				words = append(words, wordsOf(in, action, s.states[i+1]))
			}
			v.Answer = s.answer()
		}
		must(r).Finish(value.MustString(name), v, words)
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
	if !list.IsCons() {
		return
	} else if _, ok := value.As[*recording](value.Car(list)); ok {
		panic(value.TypeError(list, "list").Needs("a list of nothing but recordings, and at most %d", watch.MostLanes))
	}
}
