package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/watch"
	"gridlisp/cmd/gridlisp/internal/puzzles"
)

// choosePictures takes the names of the files: for a race on each puzzle, and for one chart. Either may be empty.
func (c *comparing) choosePictures(output, plot string) (err error) {
	if plot != "" && filepath.Clean(plot) == filepath.Clean(output) {
		return errors.New("--output and --plot name the same file")
	}
	if c.races, err = puzzles.NewPictureFiles("--output", output); err == nil {
		c.plot, err = puzzles.NewPictureFiles("--plot", plot)
	}
	return err
}

// draw takes one strategy's result, and draws the puzzle's race after the last.
func (c *comparing) draw(ctx context.Context, p *binding.Entry, strategy int, v grid.Verdict) error {
	if ctx.Err() != nil {
		return nil // the search was cut short, so its result is no measure of it
	}
	if c.plot != nil {
		v.Answer = nil // which would keep every solution in memory
		c.chart[strategy].Verdicts = append(c.chart[strategy].Verdicts, v)
	}
	if strategy < len(c.chart)-1 || len(c.lanes) == 0 {
		return nil
	}
	race := watch.Race(c.lanes...)
	c.lanes = nil
	return c.races.Save(ctx, p, race)
}

func (c *comparing) saveChart(ctx context.Context, count int) error {
	if c.plot == nil || count == 0 {
		return nil
	}
	if len(c.chart[len(c.chart)-1].Verdicts) < count {
		return fmt.Errorf("%s is not drawn, since the output was closed before the last search", c.plot.Name)
	}
	return c.plot.Save(ctx, nil, c.chart)
}
