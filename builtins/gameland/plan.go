package gameland

import (
	"context"
	"time"

	"gridlisp/builtins/grid"
)

// A Status is the planner's verdict on a map.
type Status = grid.Status

// The verdicts. Unsolvable is proven; Unknown means that a limit came first.
const (
	Unknown    = grid.Unknown
	Solved     = grid.Solved
	Unsolvable = grid.Unsolvable
)

// Options limit the planner's work.
type Options struct {
	MaxMemory int // bytes for the positions it keeps; 0 means 1 GB
	MaxNodes  int // positions expanded; 0 means any number
}

// A Result is what the planner found, and the work that took.
type Result struct {
	Status  Status
	Plan    Plan   // when Solved: the best winning plan found
	Optimal bool   // whether no plan is shorter
	Reason  string // when Unsolvable: why; when Unknown: that memory ran out, if it did

	Expanded, Generated, MaxFrontier int
}

// planner is what the passes of one Solve share.
type planner struct {
	Options
	m         *Map
	estimator *Estimator
	dynamite  *dynamiteBound
	best      int // the length of the best plan so far, or Hopeless
	result    Result
}

// Solve looks for a shortest winning plan for m, which it does not change. When ctx ends
// or a limit is reached first, it returns the best plan it has, if any. It stops a little
// before the deadline of ctx, so that the caller has time to use that plan.
func Solve(ctx context.Context, m *Map, options Options) Result {
	if deadline, ok := ctx.Deadline(); ok {
		margin := min(time.Until(deadline)/10, 200*time.Millisecond)
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-margin))
		defer cancel()
	}
	if options.MaxMemory <= 0 {
		options.MaxMemory = 1 << 30
	}
	estimator, err := NewEstimator(ctx, m)
	if err != nil {
		return Result{}
	}
	if estimator.Estimate(m.Player, false) == Hopeless {
		return Result{Status: Unsolvable, Reason: "no way leads to the gold and home again"}
	}
	p := &planner{Options: options, m: m, estimator: estimator, best: Hopeless}
	p.dynamite = &dynamiteBound{m: m, known: map[string]int32{}, marks: make([]uint8, len(m.Cells))}
	if !p.try(ctx, &pass{planner: p, width: 1, greedy: true}) {
		return p.result
	}
	for width := 1; p.try(ctx, &pass{planner: p, width: width}); width *= 8 {
		// Without costs far more positions are alike, so a map that cannot be won runs out of them soon.
		if p.best == Hopeless && !p.try(ctx, &pass{planner: p, width: 16 * width, costless: true}) {
			break
		}
	}
	return p.result
}

// try runs a pass, notes what it found and proved, and reports whether to go on.
func (p *planner) try(ctx context.Context, search *pass) (more bool) {
	win, err := search.run(ctx)
	if err != nil {
		if err == errOutOfMemory && p.result.Status == Unknown {
			p.result.Reason = err.Error()
		}
		return false
	}
	if win != nil {
		p.best, p.result.Status, p.result.Plan = int(win.cost), Solved, win.plan()
	}
	switch {
	case p.best == Hopeless && search.leftOut == Hopeless:
		p.result.Status, p.result.Reason = Unsolvable, "there is not enough dynamite to reach the gold"
	case !search.costless && !search.greedy && search.leftOut >= p.best:
		p.result.Optimal = true
	default:
		return true
	}
	return false
}
