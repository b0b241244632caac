package flow

import (
	"context"
	"math/big"
	"slices"
	"strconv"

	"gridlisp/builtins/flow/internal/drawing"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Puzzle is a grid with names for its colours. As a [grid.Puzzle] it must be valid,
// but its Scene can show any cells.
type Puzzle struct {
	Grid
	Names []string // Names[i] belongs to colour i+1
	Rules Rules
}

// Numbered calls each colour of a grid by its number.
func Numbered(g Grid) *Puzzle {
	names := make([]string, g.Colors())
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return &Puzzle{Grid: g, Names: names}
}

// Under returns the same puzzle under other rules.
func (p *Puzzle) Under(rules Rules) *Puzzle { return &Puzzle{p.Grid, p.Names, rules} }

// Name returns what a colour is called.
func (p *Puzzle) Name(color Cell) string { return p.Names[color-1] }

// Game is "flow".
func (*Puzzle) Game() string { return "flow" }

// Scene shows the bare grid.
func (p *Puzzle) Scene() picture.Scene { return p.scene(nil) }

func (p *Puzzle) scene(paths []Path) drawing.Scene {
	return drawing.Scene{Grid: p.Grid, Names: p.Names, Paths: paths}
}

// Verbs names the directions.
func (p *Puzzle) Verbs() (names []string) {
	for _, d := range p.Shape().Directions() {
		names = append(names, d.Name())
	}
	return names
}

// verbOf returns the verb of the step between two cells.
func verbOf(shape grid.Shape, from, to Point) int {
	way, _ := shape.Toward(from, to)
	return slices.Index(shape.Directions(), way)
}

// CostsAlike is true when the grid must be filled.
func (p *Puzzle) CostsAlike() bool { return p.Fills(p.Rules.Options) }

// SolverBytes is what all the stages need together.
func (p *Puzzle) SolverBytes() int {
	const bytesPerCell = 16 << 10
	return bytesPerCell * len(p.Cells)
}

// Count is the function [Count], within the solver's limits.
func (p *Puzzle) Count(ctx context.Context, limit int, with *grid.Solver) (*big.Int, error) {
	return solverOf(with).Count(ctx, p.Grid, limit, p.Rules.Options)
}

// Rating is [Rate] as a word. On a large grid that would take far longer than solving.
func (p *Puzzle) Rating(ctx context.Context) string {
	const mostCells = 32 * 32
	if len(p.Cells) <= mostCells {
		if difficulty, err := Rate(ctx, p.Grid, p.Rules.Options); err == nil {
			return difficulty.String()
		}
	}
	return ""
}

// Solve is the function [Solve], whose steps count as nodes.
func (p *Puzzle) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	return p.verdict(ctx, solverOf(with).Solve(ctx, p.Grid, p.Rules.Options))
}

func solverOf(with *grid.Solver) *Solver {
	solver, ok := with.Scratch.(*Solver)
	if !ok {
		solver = &Solver{ReusePaths: true}
		with.Scratch = solver
	}
	solver.MaxSteps, solver.MaxMemory = int64(with.MaxNodes), with.MaxMemory
	return solver
}

func (p *Puzzle) verdict(ctx context.Context, r Result) grid.Verdict {
	v := grid.Verdict{Status: r.Status, Reason: r.Reason, Expanded: int(r.Stats.Steps), Generated: int(r.Stats.Steps)}
	if r.Status == Solved {
		answer := &Answer{p, r.Paths}
		v.Answer, v.Cost, v.Optimal = answer, float64(p.scene(r.Paths).Steps()), p.CostsAlike()
	} else if r.Err != nil && r.Err != ErrStepLimit && ctx.Err() == nil {
		v.Reason = r.Err.Error()
	}
	return v
}

// An Answer is paths that are offered as a puzzle's solution.
type Answer struct {
	Puzzle *Puzzle
	Paths  []Path
}

// Check is the function [Check].
func (a *Answer) Check() error { return Check(a.Puzzle.Grid, a.Paths, a.Puzzle.Rules.Options) }

// Moves returns the moves that draw the paths, each of which must start at its first endpoint.
func (a *Answer) Moves() (moves []grid.Move) {
	for _, path := range a.Paths {
		for i := 1; i < len(path.Points); i++ {
			moves = append(moves, grid.Move{Piece: int(path.Color), Verb: verbOf(a.Puzzle.Shape(), path.Points[i-1], path.Points[i])})
		}
	}
	return moves
}

// Scene shows the paths, which grow one after another.
func (a *Answer) Scene() picture.Scene { return a.Puzzle.scene(a.Paths) }

// Summary is "solved".
func (*Answer) Summary(bool) string { return "solved" }

// Fields gives each path's colour and cells.
func (a *Answer) Fields(bool) any {
	type path struct {
		Color string   `json:"color"`
		Cells [][2]int `json:"cells"`
	}
	paths := make([]path, len(a.Paths))
	for i, p := range a.Paths {
		paths[i].Color = a.Puzzle.Name(p.Color)
		for _, at := range p.Points {
			paths[i].Cells = append(paths[i].Cells, [2]int{at.X, at.Y})
		}
	}
	return map[string][]path{"paths": paths}
}
