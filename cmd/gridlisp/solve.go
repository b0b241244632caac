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
	"gridlisp/builtins/grid/picture"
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

func addRules(command *cobra.Command, rules *grid.Rules) {
	command.Flags().BoolVar(&rules.NoFill, "no-fill", false, "let cells stay empty, as in classic Numberlink")
	command.Flags().BoolVar(&rules.Fill, "fill", false, "cover every cell, even of a grid that says :fill nil")
	command.MarkFlagsMutuallyExclusive("fill", "no-fill")
}

func newSolveCommand(l *limits) *cobra.Command {
	command := &cobra.Command{
		Use:   "solve FILE...",
		Short: "Solve every Flow grid and GameLand map in the files",
		Long: `Solve every Flow grid and GameLand map in the files, in order, and draw the answers.
A file may be Lisp or text; - is standard input.

The exit status is 0 if all are solved, 1 if one is unsolvable or out of time,
and 2 if a file does not load or a puzzle is malformed.`,
		Example: `  gridlisp solve flow-grid-examples
  gridlisp solve --json --timeout 5s levels.txt
  gridlisp solve --output answer.png puzzle.txt
  gridlisp solve -l my-search.lisp --strategy my-search map.txt`,
		Args: needsFiles,
	}
	s := newSolving(command, l)
	asJSON := command.Flags().Bool("json", false, "print one line of JSON for each puzzle")
	strategy := command.Flags().String("strategy", "", "search with the strategy `NAME`, such as bfs or astar, one puzzle at a time")
	output := command.Flags().StringP("output", "o", "", "also draw each answer in `FILE`, a .svg, .png or .gif, numbered if there are several")
	libraries := addLibraries(command)
	addPruning(command, &s.rules)
	command.RunE = func(_ *cobra.Command, files []string) error {
		pictures, err := newAlbum("--output", *output)
		if err != nil {
			return err
		}
		ctx, stop := interruptible()
		defer stop()
		newSolver, err := s.chooseSolver(ctx, *strategy, *libraries)
		if err != nil {
			return err
		}
		entries := s.load(ctx, files)
		if pictures != nil {
			pictures.number(entries)
		}
		return runBatch(ctx, len(entries), s.jobs, func() task {
			solve, style := newSolver(), picture.StyleOf(os.Stdout)
			return eachPuzzle(entries, func(ctx context.Context, e entry, buffer []byte) outcome {
				a, err := solve(ctx, e.Entry)
				if err != nil {
					return badInput(buffer, err)
				}
				if *asJSON {
					buffer = appendJSON(buffer, &a)
				} else {
					buffer = appendAnswer(buffer, &a, style)
				}
				if pictures != nil {
					if err := pictures.save(ctx, e.Entry, a.scene()); err != nil {
						return badInput(buffer, err)
					}
				}
				return outcome{output: buffer, status: a.exitStatus()}
			})
		})
	}
	return command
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
