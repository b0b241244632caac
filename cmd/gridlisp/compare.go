package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/watch"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/interp/machine"
)

// comparing is one run of compare.
type comparing struct {
	*puzzles.Loader
	strategies    []string
	asJSON, asCSV bool

	runner      *puzzles.StrategyRunner
	races, plot *puzzles.PictureFiles // either may be nil
	lanes       []*watch.Recording    // of the present puzzle
	chart       watch.Chart
}

func newCompareCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "compare FILE...",
		Short: "Compare search strategies on the puzzles in the files",
		Long: `Run each strategy on each puzzle in the files, and print a table of the status,
the cost, the nodes expanded and the seconds. The strategy "native" is the built-in solver.

A strategy's error or time-out is a row of the table. The exit status is 0,
or 2 if a file does not load or a puzzle is malformed.`,
		Example: `  gridlisp compare --strategy bfs,astar,native map.txt
  gridlisp compare -l mine.lisp --strategy mine,dfs --timeout 5s --csv --plot work.svg levels.txt
  gridlisp compare --strategy bfs,astar --output race.gif map.txt`,
		Args: options.NeedsFiles,
	}
	c := &comparing{Loader: puzzles.NewLoader(command, l)}
	command.Flags().StringSliceVar(&c.strategies, "strategy", nil, "the `NAMES` of the strategies, with commas between (default: bfs, dfs, greedy, astar and your own)")
	options.AddRules(command, &c.Rules)
	c.AddGame(command)
	command.Flags().BoolVar(&c.asJSON, "json", false, "print one line of JSON for each row")
	command.Flags().BoolVar(&c.asCSV, "csv", false, "print the same fields as CSV, for a spreadsheet")
	output := command.Flags().StringP("output", "o", "", "draw each puzzle's searches side by side in `FILE`: .svg, .png, or an animated .gif")
	plot := command.Flags().String("plot", "", "draw a chart of each strategy's work in `FILE`: .svg or .png")
	libraries := options.AddLibraries(command)
	options.AddPruning(command, &c.Rules)
	command.RunE = func(_ *cobra.Command, files []string) (err error) {
		if command.Flags().Changed("strategy") && (len(c.strategies) == 0 || slices.Contains(c.strategies, "")) {
			return errors.New("--strategy has an empty name; give names such as bfs,astar")
		}
		if c.asJSON && c.asCSV {
			return errors.New("give --json or --csv, but not both")
		}
		if err := c.choosePictures(*output, *plot); err != nil {
			return err
		}
		ctx, stop := process.Interruptible()
		defer stop()
		if c.runner, err = c.NewStrategyRunner(ctx, *libraries); err != nil {
			return err
		}
		if err := c.runner.Run(ctx, func(in *machine.Interp) {
			if in.CallLibrary("%refuse-clashes"); len(c.strategies) == 0 {
				c.strategies = binding.UsualStrategies(in)
			}
		}); err != nil {
			return process.Refuse(err)
		}
		if c.strategies = c.runner.Known(ctx, c.strategies...); c.races != nil && len(c.strategies) > watch.MostLanes {
			const tooMany = "--output draws at most %d strategies, but there are %d; choose some with --strategy"
			return fmt.Errorf(tooMany, watch.MostLanes, len(c.strategies))
		}
		// One student's broken file does not stop the others from being marked.
		if len(c.strategies) > 0 {
			err = c.run(ctx, c.Load(ctx, files))
		}
		if c.runner.Status != process.OK && ctx.Err() == nil {
			return process.Exit(c.runner.Status)
		}
		return cmp.Or(err, context.Cause(ctx))
	}
	return command
}

// run prints a row for each puzzle and strategy, and reports each bad entry once.
func (c *comparing) run(ctx context.Context, entries []puzzles.Input) error {
	labels, count := make([]string, len(entries)), 0
	for i, e := range entries {
		if e.Failure == nil {
			count++
			isFollowed := i+1 < len(entries) && entries[i+1].Entry != nil && entries[i+1].File == e.File
			labels[i] = puzzleLabel(e.Entry, e.Index > 1 || isFollowed)
		}
	}
	for _, name := range c.strategies {
		c.chart = append(c.chart, watch.Series{Name: name})
	}
	c.races.Number(entries)
	table := binding.NewTable(labels, c.strategies)
	headings := table.Headings()
	if c.asCSV {
		headings = csvHeadings
	} else if c.asJSON {
		headings = ""
	}
	row := func(ctx context.Context, i int, out []byte) batch.Outcome {
		e, column := entries[i/len(c.strategies)], i%len(c.strategies)
		switch {
		case e.Failure != nil && column == 0:
			return batch.Refused(out, e.Failure)
		case e.Failure != nil:
			return batch.Outcome{Output: out}
		}
		out, headings = append(out, headings...), ""
		strategy := c.strategies[column]
		r := c.try(ctx, e.Entry, strategy)
		switch {
		case c.asJSON:
			out = puzzles.AppendObject(out, rowOf(e.Entry, strategy, r))
		case c.asCSV:
			out = rowOf(e.Entry, strategy, r).appendCSV(out)
		default:
			out = append(out, table.Row(labels[i/len(c.strategies)], strategy, r)...)
		}
		if err := c.draw(ctx, e.Entry, column, r); err != nil {
			return batch.Refused(out, err)
		}
		return batch.Outcome{Output: out}
	}
	err := batch.Run(ctx, len(entries)*len(c.strategies), 1, func() batch.Task { return row })
	if ctx.Err() != nil {
		return err
	}
	if err := c.saveChart(ctx, count); err != nil {
		return process.Refuse(err)
	}
	return err
}

// try records the search too, if it is to be drawn.
func (c *comparing) try(ctx context.Context, p *binding.Entry, strategy string) (r grid.Verdict) {
	request := binding.Request{Strategy: strategy, Timeout: time.Duration(c.Timeout), Rules: c.Rules}
	if c.races != nil {
		request.Keep = func(lane *watch.Recording) { c.lanes = append(c.lanes, lane) }
	}
	// Some ways to fail, such as calling QUIT, pass every Lisp handler by.
	if err := c.runner.Run(ctx, func(in *machine.Interp) { r = binding.Try(in, p.Value(in), request) }); err != nil {
		return grid.Verdict{Status: grid.Failed, Reason: err.Error()}
	}
	return r
}

func puzzleLabel(p *binding.Entry, isOneOfSeveral bool) string {
	switch {
	case p.Name != "":
		return p.File + " " + p.Name
	case isOneOfSeveral:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return p.File
}
