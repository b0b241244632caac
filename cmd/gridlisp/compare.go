package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/watch"
	"gridlisp/interp/machine"
)

// comparing is one run of compare.
type comparing struct {
	*inputs
	strategies    []string
	asJSON, asCSV bool
	rules         grid.Rules

	workshop *workshop
	table    *games.Table
	gallery  gallery
}

func newCompareCommand(l *limits) *cobra.Command {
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
		Args: needsFiles,
	}
	c := &comparing{inputs: newInputs(command, l)}
	command.Flags().StringSliceVar(&c.strategies, "strategy", nil, "the `NAMES` of the strategies, with commas between (default: bfs, dfs, greedy, astar and your own)")
	addRules(command, &c.rules)
	command.Flags().BoolVar(&c.asJSON, "json", false, "print one line of JSON for each row")
	command.Flags().BoolVar(&c.asCSV, "csv", false, "print the same fields as CSV, for a spreadsheet")
	output := command.Flags().StringP("output", "o", "", "draw each puzzle's searches side by side in `FILE`: .svg, .png, or an animated .gif")
	plot := command.Flags().String("plot", "", "draw a chart of each strategy's work in `FILE`: .svg or .png")
	libraries := addLibraries(command)
	addPruning(command, &c.rules)
	command.RunE = func(_ *cobra.Command, files []string) (err error) {
		if command.Flags().Changed("strategy") && (len(c.strategies) == 0 || slices.Contains(c.strategies, "")) {
			return errors.New("--strategy has an empty name; give names such as bfs,astar")
		}
		if c.asJSON && c.asCSV {
			return errors.New("give --json or --csv, but not both")
		}
		if c.gallery, err = newGallery(*output, *plot); err != nil {
			return err
		}
		ctx, stop := interruptible()
		defer stop()
		if c.workshop, err = c.openWorkshop(ctx, *libraries); err != nil {
			return err
		}
		if len(c.strategies) > 0 {
			c.strategies = c.workshop.known(ctx, c.strategies...)
		} else if err := c.workshop.run(ctx, func(in *machine.Interp) { c.strategies = games.UsualStrategies(in) }); err != nil {
			return err
		}
		if err := c.gallery.enter(c.strategies); err != nil {
			return err
		}
		// One student's broken file does not stop the others from being marked.
		if len(c.strategies) > 0 {
			err = c.run(ctx, c.load(ctx, files))
		}
		if c.workshop.status != exitOK && ctx.Err() == nil {
			return exitWith(c.workshop.status)
		}
		return cmp.Or(err, context.Cause(ctx))
	}
	return command
}

// run prints a row for each puzzle and strategy, and reports each bad entry once.
func (c *comparing) run(ctx context.Context, entries []entry) error {
	labels, puzzles := make([]string, len(entries)), 0
	for i, e := range entries {
		if e.err == nil {
			puzzles++
			isFollowed := i+1 < len(entries) && entries[i+1].Entry != nil && entries[i+1].File == e.File
			labels[i] = puzzleLabel(e.Entry, e.Index > 1 || isFollowed)
		}
	}
	c.table = games.NewTable(labels, c.strategies)
	if c.gallery.races != nil {
		c.gallery.races.number(entries)
	}
	headings := c.table.Headings()
	if c.asCSV {
		headings = csvHeadings
	} else if c.asJSON {
		headings = ""
	}
	row := func(ctx context.Context, i int, out []byte) outcome {
		e, column := entries[i/len(c.strategies)], i%len(c.strategies)
		switch {
		case e.err != nil && column == 0:
			return badInput(out, e.err)
		case e.err != nil:
			return outcome{output: out}
		}
		out, headings = append(out, headings...), ""
		strategy := c.strategies[column]
		r, recording := c.try(ctx, e.Entry, strategy)
		switch {
		case c.asJSON:
			out = appendObject(out, rowOf(e.Entry, strategy, r))
		case c.asCSV:
			out = rowOf(e.Entry, strategy, r).appendCSV(out)
		default:
			out = append(out, c.table.Row(labels[i/len(c.strategies)], strategy, r)...)
		}
		if err := c.gallery.add(ctx, e.Entry, column, r, recording); err != nil {
			return badInput(out, err)
		}
		return outcome{output: out}
	}
	err := runBatch(ctx, len(entries)*len(c.strategies), 1, func() task { return row })
	if ctx.Err() != nil {
		return err
	}
	if err := c.gallery.saveChart(ctx, puzzles); err != nil {
		return refuse(err)
	}
	return err
}

// try records the search too, if it is to be drawn.
func (c *comparing) try(ctx context.Context, p *games.Entry, strategy string) (r grid.Verdict, recording *watch.Recording) {
	request := games.Request{Strategy: strategy, Timeout: time.Duration(c.timeout), Rules: c.rules}
	search := func(in *machine.Interp) { r = games.Try(in, p.Value(in), request) }
	if c.gallery.races != nil {
		search = func(in *machine.Interp) { r, recording = games.Record(in, p.Value(in), request) }
	}
	// Some ways to fail, such as calling QUIT, pass every Lisp handler by.
	if err := c.workshop.run(ctx, search); err != nil {
		return grid.Verdict{Status: grid.Failed, Reason: err.Error()}, nil
	}
	return r, recording
}

func puzzleLabel(p *games.Entry, isOneOfSeveral bool) string {
	switch {
	case p.Name != "":
		return p.File + " " + p.Name
	case isOneOfSeveral:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return p.File
}
