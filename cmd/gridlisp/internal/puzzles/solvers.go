package puzzles

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/interp/machine"
)

// Solving is what solve and check share: their flags, and the built-in solvers.
type Solving struct {
	*Loader
	Jobs int
	// planners limits how many heavy searches run at once, since each may fill options.PlanMemory.
	planners chan struct{}
}

func NewSolving(command *cobra.Command, l *options.Global) *Solving {
	s := &Solving{Loader: NewLoader(command, l)}
	s.Jobs = runtime.GOMAXPROCS(0)
	command.Flags().VarP(options.Number(&s.Jobs), "jobs", "j", "work on `N` puzzles at once")
	options.AddRules(command, &s.Rules)
	s.AddGame(command)
	command.PreRunE = func(*cobra.Command, []string) error {
		if s.Jobs < 1 {
			return errors.New("--jobs must be 1 or more")
		}
		s.planners = make(chan struct{}, max(l.MaxMemory/options.PlanMemory-1, 1))
		return nil
	}
	return s
}

// A Solver answers puzzles, for one worker.
type Solver func(context.Context, *binding.Entry) (Answer, error)

// ChooseSolver makes an interpreter only if there is Lisp to run.
func (s *Solving) ChooseSolver(ctx context.Context, strategy string, libraries []string) (func() Solver, error) {
	if strategy == "" && (s.Rules.Unpruned != 0 || s.Rules.FixedOrder) {
		fmt.Fprintln(os.Stderr, "warning: the native solver ignores --prune and --order; add --strategy bfs, for example")
	}
	if strategy == "" && len(libraries) == 0 && s.gameFile == "" {
		return s.newNativeSolver, nil
	}
	w, err := s.NewStrategyRunner(ctx, libraries)
	if err != nil {
		return nil, err
	}
	if w.Status != process.OK || strategy != "" && len(w.Known(ctx, strategy)) == 0 {
		return nil, process.Exit(w.Status)
	}
	if strategy == "" && s.gameFile == "" {
		return s.newNativeSolver, nil
	}
	s.Jobs = 1
	request := binding.Request{Strategy: strategy, Timeout: time.Duration(s.Timeout), Rules: s.Rules}
	search := "the strategy " + strategy
	if strategy == "" {
		search = "the game's code"
	}
	solve := func(ctx context.Context, p *binding.Entry) (a Answer, err error) {
		err = w.Run(ctx, func(in *machine.Interp) { a = Answer{p, binding.Solve(in, p.Value(in), request)} })
		if err != nil {
			err = fmt.Errorf("%s:%d: %s failed on this puzzle:\n%w", p.File, p.Line, search, err)
		}
		return a, err
	}
	return func() Solver { return solve }, nil
}

// isHeavy reports whether a puzzle may need more than one worker's share of the memory.
func (s *Solving) isHeavy(p grid.Puzzle) bool {
	bounded, ok := p.(grid.Bounded)
	return !ok || options.ByteSize(bounded.SolverBytes()) > s.MaxMemory/2/options.ByteSize(s.Jobs)
}

// newNativeSolver returns a solver whose answer lasts until it is called again.
func (s *Solving) newNativeSolver() Solver {
	native := grid.Solver{MaxMemory: s.SolverMemory()}
	clock := deadlines{Loader: s.Loader}
	return func(ctx context.Context, e *binding.Entry) (Answer, error) {
		if s.isHeavy(e.Puzzle) {
			s.planners <- struct{}{}
			defer func() { <-s.planners }()
		}
		start := time.Now()
		a := Answer{e, native.Solve(clock.from(ctx, start), e.Puzzle)}
		if a.Seconds = time.Since(start).Seconds(); a.Status == grid.Failed {
			return a, fmt.Errorf("%s:%d: %s", e.File, e.Line, a.Reason)
		}
		return a, nil
	}
}

// deadlines gives puzzles their time limits. Those that start at nearly the same
// moment share one, since setting a timer takes a good part of a small grid's time.
type deadlines struct {
	*Loader
	parent, current context.Context
	cancel          context.CancelFunc
	set             time.Time
}

func (d *deadlines) from(parent context.Context, now time.Time) context.Context {
	const sharedPart = 1000 // of the limit
	if parent != d.parent || now.Sub(d.set) > time.Duration(d.Timeout)/sharedPart {
		if d.cancel != nil {
			d.cancel()
		}
		d.current, d.cancel = d.Limited(parent)
		d.parent, d.set = parent, now
	}
	return d.current
}
