package gameland

import (
	"context"
	"fmt"
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// Game is "gameland".
func (*Map) Game() string { return "gameland" }

// Scene shows the map as it stands.
func (m *Map) Scene() picture.Scene { return m.scene(nil) }

// Verbs names the Actions.
func (*Map) Verbs() []string { return answer{Plan: new(Actions())[:]}.Names() }

// CostsAlike is false.
func (*Map) CostsAlike() bool { return false }

// Solve is the function [Solve].
func (m *Map) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	r := Solve(ctx, m, Options{MaxMemory: with.MaxMemory, MaxNodes: with.MaxNodes})
	v := grid.Verdict{Status: r.Status, Reason: r.Reason, Expanded: r.Expanded, Generated: r.Generated, MaxFrontier: r.MaxFrontier}
	if r.Status != Solved {
		return v
	}
	if err := m.Check(r.Plan); err != nil {
		return grid.Verdict{Status: grid.Failed, Reason: "the planner gave a wrong answer: " + err.Error()}
	}
	v.Answer, v.Cost, v.Optimal = answer{m, r.Plan}, float64(len(r.Plan)), r.Optimal
	return v
}

type answer struct {
	Map  *Map
	Plan Plan
}

func (a answer) Check() error         { return a.Map.Check(a.Plan) }
func (a answer) Scene() picture.Scene { return a.Map.scene(a.Plan) }

func (a answer) Moves() (moves []grid.Move) {
	actions := Actions()
	for _, action := range a.Plan {
		moves = append(moves, grid.Move{Verb: slices.Index(actions[:], action)})
	}
	return moves
}

func (a answer) Names() (names []string) {
	for _, action := range a.Plan {
		names = append(names, action.Name())
	}
	return names
}

func (a answer) Summary(optimal bool) string {
	if optimal {
		return fmt.Sprintf("solved in %d actions, the fewest possible", len(a.Plan))
	}
	return fmt.Sprintf("solved in %d actions, perhaps not the fewest", len(a.Plan))
}

func (a answer) Fields(optimal bool) any {
	return map[string]any{"actions": a.Plan.String(), "optimal": optimal}
}
