package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
)

// solving is what solve and check share: their flags, and the built-in solvers.
type solving struct {
	*inputs
	jobs  int
	rules grid.Rules
	// planners limits how many heavy searches run at once, since each may fill planMemory.
	planners chan struct{}
}

// planMemory is the most that the native solver may use for one puzzle.
const planMemory = 1 << 30

func newSolving(command *cobra.Command, l *limits) *solving {
	s := &solving{inputs: newInputs(command, l)}
	s.jobs = runtime.GOMAXPROCS(0)
	command.Flags().VarP(number(&s.jobs), "jobs", "j", "work on `N` puzzles at once")
	addRules(command, &s.rules)
	command.PreRunE = func(*cobra.Command, []string) error {
		if s.jobs < 1 {
			return errors.New("--jobs must be 1 or more")
		}
		s.planners = make(chan struct{}, max(l.maxMemory/planMemory-1, 1))
		return nil
	}
	return s
}

// A solver answers puzzles, for one worker.
type solver func(context.Context, *games.Entry) (answer, error)

// chooseSolver makes an interpreter only if there is Lisp to run.
func (s *solving) chooseSolver(ctx context.Context, strategy string, libraries []string) (func() solver, error) {
	if strategy == "" && (s.rules.Unpruned != 0 || s.rules.FixedOrder) {
		fmt.Fprintln(os.Stderr, "warning: the native solver ignores --prune and --order; add --strategy bfs, for example")
	}
	if strategy == "" && len(libraries) == 0 {
		return s.newNativeSolver, nil
	}
	w, err := s.openWorkshop(ctx, libraries)
	if err != nil {
		return nil, err
	}
	if w.status != exitOK || strategy != "" && len(w.known(ctx, strategy)) == 0 {
		return nil, exitWith(w.status)
	}
	if strategy == "" {
		return s.newNativeSolver, nil
	}
	s.jobs = 1
	request := games.Request{Strategy: strategy, Timeout: time.Duration(s.timeout), Rules: s.rules}
	return func() solver {
		return func(ctx context.Context, p *games.Entry) (answer, error) { return solveInLisp(ctx, w, p, request) }
	}, nil
}

// solverMemory leaves half of the memory to the collector.
func (l *limits) solverMemory() int { return int(min(planMemory, l.maxMemory/2)) }

// isHeavy reports whether a puzzle may need more than one worker's share of the memory.
func (s *solving) isHeavy(p grid.Puzzle) bool {
	const bytesPerCell = 16 << 10 // for all of Flow's stages together
	shape := p.Shape()
	return !p.CostsAlike(grid.Rules{Fill: true}) || byteSize(shape.Width*shape.Height)*bytesPerCell > s.maxMemory/2/byteSize(s.jobs)
}

// newNativeSolver returns a solver whose answer lasts until it is called again.
func (s *solving) newNativeSolver() solver {
	native := grid.Solver{Rules: s.rules, MaxMemory: s.solverMemory()}
	clock := deadlines{inputs: s.inputs}
	return func(ctx context.Context, e *games.Entry) (answer, error) {
		if s.isHeavy(e.Puzzle) {
			s.planners <- struct{}{}
			defer func() { <-s.planners }()
		}
		start := time.Now()
		a := answer{e, native.Solve(clock.from(ctx, start), e.Puzzle)}
		if a.Seconds = time.Since(start).Seconds(); a.Status == grid.Failed {
			return a, fmt.Errorf("%s:%d: %s", e.File, e.Line, a.Reason)
		}
		return a, nil
	}
}

// deadlines gives puzzles their time limits. Those that start at nearly the same
// moment share one, since setting a timer takes a good part of a small grid's time.
type deadlines struct {
	*inputs
	parent, current context.Context
	cancel          context.CancelFunc
	set             time.Time
}

func (d *deadlines) from(parent context.Context, now time.Time) context.Context {
	const sharedPart = 1000 // of the limit
	if parent != d.parent || now.Sub(d.set) > time.Duration(d.timeout)/sharedPart {
		if d.cancel != nil {
			d.cancel()
		}
		d.current, d.cancel = d.limited(parent)
		d.parent, d.set = parent, now
	}
	return d.current
}

func solveInLisp(ctx context.Context, w *workshop, p *games.Entry, request games.Request) (answer, error) {
	var r grid.Verdict
	if err := w.run(ctx, func(in *machine.Interp) { r = games.Solve(in, p.Value(in), request) }); err != nil {
		return answer{}, fmt.Errorf("%s:%d: the strategy %s failed on this puzzle:\n%w", p.File, p.Line, request.Strategy, err)
	}
	return answer{p, r}, nil
}
