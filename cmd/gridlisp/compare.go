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
	"gridlisp/interp/machine"
)

// comparing is one run of compare.
type comparing struct {
	*inputs
	strategies []string
	asJSON     bool
	rules      grid.Rules

	workshop *workshop
	table    *games.Table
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
  gridlisp compare -l mine.lisp --strategy mine,dfs --timeout 5s --json levels.txt`,
		Args: needsFiles,
	}
	c := &comparing{inputs: newInputs(command, l)}
	command.Flags().StringSliceVar(&c.strategies, "strategy", nil, "the `NAMES` of the strategies, with commas between (default: bfs, dfs, greedy, astar and your own)")
	addRules(command, &c.rules)
	command.Flags().BoolVar(&c.asJSON, "json", false, "print one line of JSON for each row")
	libraries := addLibraries(command)
	addPruning(command, &c.rules)
	command.RunE = func(_ *cobra.Command, files []string) (err error) {
		if command.Flags().Changed("strategy") && (len(c.strategies) == 0 || slices.Contains(c.strategies, "")) {
			return errors.New("--strategy has an empty name; give names such as bfs,astar")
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
	labels := make([]string, len(entries))
	for i, e := range entries {
		if e.err == nil {
			isFollowed := i+1 < len(entries) && entries[i+1].Entry != nil && entries[i+1].File == e.File
			labels[i] = puzzleLabel(e.Entry, e.Index > 1 || isFollowed)
		}
	}
	c.table = games.NewTable(labels, c.strategies)
	needsHeadings := !c.asJSON
	row := func(ctx context.Context, i int, out []byte) outcome {
		e, column := entries[i/len(c.strategies)], i%len(c.strategies)
		switch {
		case e.err != nil && column == 0:
			return badInput(out, e.err)
		case e.err != nil:
			return outcome{output: out}
		case needsHeadings:
			out, needsHeadings = append(out, c.table.Headings()...), false
		}
		r := c.try(ctx, e.Entry, c.strategies[column])
		if c.asJSON {
			return outcome{output: appendComparison(out, e.Entry, c.strategies[column], r)}
		}
		return outcome{output: append(out, c.table.Row(labels[i/len(c.strategies)], c.strategies[column], r)...)}
	}
	return runBatch(ctx, len(entries)*len(c.strategies), 1, func() task { return row })
}

func (c *comparing) try(ctx context.Context, p *games.Entry, strategy string) (r grid.Verdict) {
	request := games.Request{Strategy: strategy, Timeout: time.Duration(c.timeout), Rules: c.rules}
	// Some ways to fail, such as calling QUIT, pass every Lisp handler by.
	if err := c.workshop.run(ctx, func(in *machine.Interp) { r = games.Try(in, p.Value(in), request) }); err != nil {
		return grid.Verdict{Status: grid.Failed, Reason: err.Error()}
	}
	return r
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

func appendComparison(out []byte, p *games.Entry, strategy string, r grid.Verdict) []byte {
	row := struct {
		identity
		Strategy    string   `json:"strategy"`
		Status      string   `json:"status"`
		Cost        *float64 `json:"cost"`
		Optimal     bool     `json:"optimal"`
		Expanded    int      `json:"expanded"`
		Generated   int      `json:"generated"`
		MaxFrontier int      `json:"max_frontier"`
		Seconds     float64  `json:"seconds"`
		Reason      string   `json:"reason,omitempty"`
	}{identify(p), strategy, r.Status.String(), nil, r.Optimal, r.Expanded, r.Generated, r.MaxFrontier, r.Seconds, r.Reason}
	if r.Status == grid.Solved {
		row.Cost = &r.Cost
	}
	return appendObject(out, row)
}
