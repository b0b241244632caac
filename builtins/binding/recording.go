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
	in       *machine.Interp
	problem  Value
	hasFocus bool // at the start, so one piece can be followed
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
	if s, isNative := value.As[*state](n.State()); isNative {
		if tracked, isTracked := s.current().(grid.Tracked); isTracked {
			return tracked.Track(), true
		}
	} else if n.hasFocus {
		track.To, ok = levels.Focus(n.in, n.problem, n.State())
	}
	return track, ok
}

func (n node) Words() watch.Words {
	return watch.Words{Action: n.in.Brief(n.Action()), State: n.in.Brief(n.State())}
}

func installRecordings(in *machine.Interp) {
	must := func(v Value) *recording { return value.Must[*recording](v, "t") }
	in.Define("(%new-recording problem start)", "", func(problem, start Value) Value {
		r := &recording{Recording: watch.NewRecording(stateScene(in, problem, start), in.Brief(start)), in: in, problem: problem}
		_, r.hasFocus = levels.Focus(in, problem, start)
		return value.Of(r)
	})
	// PICTURE is a function that returns something to draw, or NIL.
	in.Define("(%record-count recording picture)", "", func(r, look Value) Value {
		must(r).Count(func() picture.Scene {
			if object := in.Call(look); !object.IsNil() {
				return mustScene(in, object)
			}
			return nil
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
		v := answered(in, row)
		if s, ok := v.Answer.(story); ok && !s.isDepicted {
			actions := value.Slice(in.CallLibrary("solution-actions", solutionIn(in, row)))
			states := value.Slice(in.CallLibrary("solution-states", solutionIn(in, row)))
			for i := range min(len(actions), watch.PlanDepth) {
				words = append(words, watch.Words{Action: in.Brief(actions[i]), State: in.Brief(states[i+1])})
			}
		}
		must(r).Finish(value.MustString(name), v, words)
		return r
	})
}

// raceOf returns the scene of a recording or a list of them, or nil for anything else.
func raceOf(object Value) picture.Scene {
	if r, ok := value.As[*recording](object); ok {
		return watch.Race(r.Recording)
	}
	var lanes []*watch.Recording
	for ; object.IsCons() && len(lanes) < watch.MostLanes; object = value.Cdr(object) {
		r, ok := value.As[*recording](value.Car(object))
		if !ok {
			return nil
		}
		lanes = append(lanes, r.Recording)
	}
	if lanes == nil || !object.IsNil() {
		return nil
	}
	return watch.Race(lanes...)
}
