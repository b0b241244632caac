package binding

import (
	"encoding/json"

	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A story is a solution or a node of a problem that is written in Lisp.
type story struct {
	in              *machine.Interp
	problem         Value
	states, actions []Value
	names           []string // of the actions
	cost            float64
}

func storyOf(in *machine.Interp, object Value) story {
	parts := value.Slice(in.CallLibrary("%story", object))
	s := story{in, parts[0], value.Slice(parts[1]), value.Slice(parts[2]), []string{}, numbers.ToFloat64(parts[3])}
	for _, action := range s.actions {
		s.names = append(s.names, actionName(in, action))
	}
	return s
}

func actionName(in *machine.Interp, action Value) string {
	return value.MustString(in.CallLibrary("%action-name", action))
}

// length words the actions, and their cost if that differs.
func (s story) length() string {
	words := text.Counted(len(s.actions), "action")
	if s.cost != float64(len(s.actions)) {
		words += " that cost " + grid.Verdict{Cost: s.cost}.CostText()
	}
	return words
}

// scene depicts every state at once, so that drawing never calls Lisp.
func (s story) scene() (picture.Scene, bool) {
	var views []tiles.View
	for _, state := range s.states {
		view, ok := levels.Depict(s.in, s.problem, state)
		if views = append(views, view); !ok {
			return nil, false
		}
	}
	if len(views) == 1 {
		return views[0].Scene(), true
	}
	return tiles.Plan(views, s.names, s.length()), true
}

// answer shows a level whose states have no picture as it is, above the actions.
func (s story) answer() grid.Answer {
	scene, ok := s.scene()
	if level := levels.Of(s.in, s.problem); !ok && level != nil {
		scene = tiles.Plan([]tiles.View{{Level: level}}, s.names, s.length())
	}
	return storyAnswer{scene, s.names, s.length(), s.cost}
}

// A storyAnswer keeps nothing of the interpreter.
type storyAnswer struct {
	scene   picture.Scene // nil if the problem has no picture
	actions []string
	length  string
	cost    float64
}

func (a storyAnswer) Scene() picture.Scene { return a.scene }
func (a storyAnswer) Names() []string      { return a.actions }

func (a storyAnswer) Summary(optimal bool) string {
	if optimal {
		return "solved in " + a.length + ", the best possible"
	}
	return "solved in " + a.length
}

func (a storyAnswer) Fields(optimal bool) any {
	return map[string]any{"actions": a.actions, "cost": json.Number(grid.Verdict{Cost: a.cost}.CostText()), "optimal": optimal}
}
