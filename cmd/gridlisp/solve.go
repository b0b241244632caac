package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/urfave/cli/v3"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/picture"
	"gridlisp/builtins/puzzles"
	"gridlisp/builtins/search"
	"gridlisp/interp/machine"
)

// solving is what solve and check share: their flags, and the built-in solvers.
type solving struct {
	*inputs
	jobs   int
	noFill bool
	// planners limits how many maps are searched at once, since each may fill planMemory.
	planners chan struct{}
}

const planMemory = 1 << 30

func newSolving(command *cli.Command, l *limits) *solving {
	s := &solving{inputs: newInputs(command, l)}
	addFlags(command,
		&cli.IntFlag{Name: "jobs", Aliases: []string{"j"}, Destination: &s.jobs, Value: runtime.GOMAXPROCS(0), Usage: "work on `N` puzzles at once"},
		&cli.BoolFlag{Name: "no-fill", Destination: &s.noFill, Usage: "let cells stay empty, as in classic Numberlink"})
	command.Before = func(context.Context, *cli.Command) (context.Context, error) {
		if s.jobs < 1 {
			return nil, errors.New("--jobs must be 1 or more")
		}
		s.planners = make(chan struct{}, max(l.maxMemory/planMemory-1, 1))
		return nil, nil
	}
	return s
}

func newSolveCommand(l *limits) *cli.Command {
	command := &cli.Command{
		Name:      "solve",
		ArgsUsage: "FILE...",
		Usage:     "Solve every Flow grid and GameLand map in the files",
		Description: `Solve every Flow grid and GameLand map in the files, in order, and draw the answers.
A file may be Lisp or text; - is standard input.

The exit status is 0 if all are solved, 1 if one is unsolvable or out of time,
and 2 if a file does not load or a puzzle is malformed.`,
		UsageText: `  gridlisp solve flow-grid-examples
  gridlisp solve --json --timeout 5s levels.txt
  gridlisp solve --output answer.png puzzle.txt
  gridlisp solve -l my-search.lisp --strategy my-search map.txt`,
		ArgValidator: needsFiles,
	}
	s := newSolving(command, l)
	addFlags(command,
		&cli.BoolFlag{Name: "json", Usage: "print one line of JSON for each puzzle"},
		&cli.StringFlag{Name: "strategy", Usage: "search with the strategy `NAME`, such as bfs or astar, one puzzle at a time"},
		&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "also draw each answer in `FILE`, a .svg, .png or .gif, numbered if there are several"})
	libraries := addLibraries(command)
	command.Action = func(context.Context, *cli.Command) error {
		files := command.Args().Slice()
		pictures, err := newAlbum(command.String("output"))
		if err != nil {
			return err
		}
		ctx, stop := interruptible()
		defer stop()
		newSolver, err := s.chooseSolver(ctx, command.String("strategy"), *libraries)
		if err != nil {
			return err
		}
		entries := s.load(ctx, files)
		if pictures != nil {
			pictures.number(entries)
		}
		return runBatch(ctx, len(entries), s.jobs, func() task {
			solve, typist, asJSON := newSolver(), &picture.Typist{Style: picture.StyleOf(os.Stdout)}, command.Bool("json")
			return eachPuzzle(entries, func(ctx context.Context, e entry, buffer []byte) outcome {
				a, err := solve(ctx, e.Puzzle)
				if err != nil {
					return badInput(buffer, err)
				}
				if asJSON {
					buffer = appendJSON(buffer, &a)
				} else {
					buffer = appendAnswer(buffer, &a, typist)
				}
				if pictures != nil {
					if err := pictures.save(ctx, e.Puzzle, a.scene()); err != nil {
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
type solver func(context.Context, *puzzles.Puzzle) (answer, error)

// chooseSolver makes an interpreter only if there is Lisp to run.
func (s *solving) chooseSolver(ctx context.Context, strategy string, libraries []string) (func() solver, error) {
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
	request := search.Request{Strategy: strategy, Timeout: time.Duration(s.timeout), NoFill: s.noFill}
	return func() solver {
		return func(ctx context.Context, p *puzzles.Puzzle) (answer, error) { return solveInLisp(ctx, w, p, request) }
	}, nil
}

func (s *solving) newNativeSolver() solver {
	grids := flow.Solver{ReusePaths: true} // each answer is written before the next is sought
	clock := deadlines{inputs: s.inputs}
	return func(ctx context.Context, p *puzzles.Puzzle) (answer, error) {
		if p.Map != nil {
			return s.solveMap(ctx, p)
		}
		start := time.Now()
		ctx = clock.from(ctx, start)
		r := grids.Solve(ctx, p.Grid.Grid, flow.Options{NoFill: s.noFill})
		a := answer{Puzzle: p, status: r.Status.String(), reason: r.Reason, paths: r.Paths, took: time.Since(start)}
		if r.Err != nil && ctx.Err() == nil {
			a.reason = r.Err.Error()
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

func (s *solving) solveMap(ctx context.Context, p *puzzles.Puzzle) (answer, error) {
	s.planners <- struct{}{}
	defer func() { <-s.planners }()
	ctx, cancel := s.limited(ctx)
	defer cancel()
	start := time.Now()
	r := gameland.Solve(ctx, p.Map, gameland.Options{MaxMemory: int(min(planMemory, s.maxMemory/2))})
	if r.Status == gameland.Solved {
		if err := p.Map.Check(r.Plan); err != nil {
			return answer{}, fmt.Errorf("%s:%d: the planner gave a wrong answer: %w", p.File, p.Line, err)
		}
	}
	return answer{Puzzle: p, status: r.Status.String(), reason: r.Reason, plan: r.Plan, optimal: r.Optimal, took: time.Since(start)}, nil
}

func solveInLisp(ctx context.Context, w *workshop, p *puzzles.Puzzle, request search.Request) (answer, error) {
	var r search.Result
	if err := w.run(ctx, func(in *machine.Interp) { r = search.Solve(in, p.Value(in), request) }); err != nil {
		return answer{}, fmt.Errorf("%s:%d: the strategy %s failed on this puzzle:\n%w", p.File, p.Line, request.Strategy, err)
	}
	took := time.Duration(r.Seconds * float64(time.Second))
	return answer{Puzzle: p, status: r.Status, reason: r.Reason, paths: r.Paths, plan: r.Plan, optimal: r.Optimal, took: took}, nil
}
