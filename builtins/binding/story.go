package binding

import (
	"encoding/json"

	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A story is a solution or a node of a problem that is written in Lisp. It keeps nothing of the interpreter.
type story struct {
	scene      picture.Scene // nil if the problem has no picture
	isDepicted bool          // if not, the scene is a level as it is, above the actions
	actions    []string
	cost       grid.Verdict
}

// storyOf depicts every state at once, so that drawing never calls Lisp.
func storyOf(in *machine.Interp, object Value) story {
	parts := value.Slice(in.CallLibrary("%story", object))
	problem, s := parts[0], story{actions: []string{}, cost: grid.Verdict{Cost: numbers.ToFloat64(parts[3])}}
	var chosen []grid.Point
	for action := range value.Elements(parts[2]) {
		s.actions = append(s.actions, value.MustString(in.CallLibrary("%action-name", action)))
		if p, ok := lispdata.ToPoint(action); ok && !action.IsCons() {
			chosen = append(chosen, p)
		}
	}
	var views []tiles.View
	for state := range value.Elements(parts[1]) {
		view, ok := levels.Depict(in, problem, state)
		if views, s.isDepicted = append(views, view), ok; !ok {
			views = []tiles.View{{Level: levels.Of(in, problem)}}
			break
		}
	}
	if len(s.actions) == 0 && s.isDepicted {
		s.scene = views[0].Scene()
	} else if views[0].Level != nil {
		plan := tiles.Plan(views, s.actions, s.length())
		plan.Chosen = chosen
		s.scene = plan
	}
	return s
}

// length words the actions, and their cost if that differs.
func (s story) length() string {
	words := text.Counted(len(s.actions), "action")
	if s.cost.Cost != float64(len(s.actions)) {
		words += " that cost " + s.cost.CostText()
	}
	return words
}

func (s story) Scene() picture.Scene { return s.scene }
func (s story) Names() []string      { return s.actions }

func (s story) Summary(optimal bool) string {
	if optimal {
		return "solved in " + s.length() + ", the best possible"
	}
	return "solved in " + s.length()
}

func (s story) Fields(optimal bool) any {
	return map[string]any{"actions": s.actions, "cost": json.Number(s.cost.CostText()), "optimal": optimal}
}
