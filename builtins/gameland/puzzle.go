package gameland

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// Game is "gameland".
func (*Map) Game() string { return "gameland" }

// Scene shows the map as it stands.
func (m *Map) Scene() picture.Scene { return scene{Map: m} }

// Verbs names the Actions.
func (*Map) Verbs() (names []string) {
	for _, action := range Actions() {
		names = append(names, action.Name())
	}
	return names
}

// CostsAlike is false.
func (*Map) CostsAlike(grid.Rules) bool { return false }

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

type answer scene

func (a answer) Check() error         { return a.Map.Check(a.Plan) }
func (a answer) Scene() picture.Scene { return scene(a) }

func (a answer) Moves() (moves []grid.Move) {
	actions := Actions()
	for _, action := range a.Plan {
		moves = append(moves, grid.Move{Verb: slices.Index(actions[:], action)})
	}
	return moves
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

// A Position is a State as a general search sees it: a [grid.State].
type Position struct {
	State
	estimator **Estimator // which the positions of a game share, and make on demand
}

// Start returns the game as it stands, as a *Position. The caller must not change m afterwards.
func (m *Map) Start(grid.Rules) grid.State { return &Position{NewState(m), new(*Estimator)} }

func (p *Position) String() string {
	words := fmt.Sprintf("x %d y %d facing %s", p.At.X, p.At.Y, p.Heading.Name())
	if held := p.Items(); len(held) > 0 {
		words += " with"
		for _, item := range held {
			words += " " + item.Name()
		}
	}
	return words
}

// Scene shows the map as it now stands.
func (p *Position) Scene() picture.Scene { return p.Map().Scene() }

// Solved reports whether the game is won.
func (p *Position) Solved() bool { return p.Won() }

// After returns p if the action fails, and nil if it drowns the player.
func (p *Position) After(move grid.Move) grid.State {
	switch next, outcome := p.State.After(Actions()[move.Verb]); outcome {
	case Failed:
		return p
	case Drowned:
		return nil
	default:
		return &Position{next, p.estimator}
	}
}

// Successors yields the actions that do something, and do not drown the player.
func (p *Position) Successors(_ func(), yield func(grid.Move, grid.State)) {
	for verb := range len(Actions()) {
		if next := p.After(grid.Move{Verb: verb}); next != nil && next != grid.State(p) {
			yield(grid.Move{Verb: verb}, next)
		}
	}
}

// Estimate is the Estimator's, or 0 if ctx ends before that is ready.
func (p *Position) Estimate(ctx context.Context) int {
	if *p.estimator == nil {
		estimator, err := NewEstimator(ctx, p.Start)
		if err != nil {
			return 0
		}
		*p.estimator = estimator
	}
	return (*p.estimator).Estimate(p.Player, p.Blasted)
}

// AppendKey leaves out the tools and the gold, which follow from the cells that are cleared.
func (p *Position) AppendKey(key []int) []int {
	cells := len(p.Start.Cells)
	key = append(key, 4*(int(p.Dynamite)*cells+p.Start.Index(p.At))+int(p.Heading))
	width := bits.Len(uint(cells))
	for some := range slices.Chunk(p.Cleared, 62/width) {
		word := 0
		for _, cell := range some {
			word = word<<width | int(cell+1)
		}
		key = append(key, word)
	}
	return key
}

// Follow returns the moves as a plan from here, which ends at its win.
func (p *Position) Follow(moves []grid.Move) grid.Answer {
	plan := make(Plan, len(moves))
	for i, move := range moves {
		plan[i] = Actions()[move.Verb]
	}
	m := p.Map()
	plan, _ = m.play(plan)
	return answer{m, plan}
}

// Under returns p, since no rule concerns GameLand.
func (p *Position) Under(grid.Rules) grid.State { return p }

// Solve plans from here.
func (p *Position) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	return p.Map().Solve(ctx, with)
}
