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

// A comparePictures draws what compare finds: a race for each puzzle, and one chart. Either field of files may be nil.
type comparePictures struct {
	races, plot *puzzles.PictureFiles
	lanes       []*watch.Recording // of the present puzzle
	chart       watch.Chart
}

func newComparePictures(output, plot string) (g comparePictures, err error) {
	if plot != "" && filepath.Clean(plot) == filepath.Clean(output) {
		return g, errors.New("--output and --plot name the same file")
	}
	if g.races, err = puzzles.NewPictureFiles("--output", output); err == nil {
		g.plot, err = puzzles.NewPictureFiles("--plot", plot)
	}
	return g, err
}

// enter names the strategies.
func (g *comparePictures) enter(strategies []string) error {
	if g.races != nil && len(strategies) > watch.MostLanes {
		return fmt.Errorf("--output draws at most %d strategies, but there are %d; choose some with --strategy", watch.MostLanes, len(strategies))
	}
	for _, name := range strategies {
		g.chart = append(g.chart, watch.Series{Name: name})
	}
	return nil
}

// add takes one strategy's result, and draws the puzzle's race after the last.
func (g *comparePictures) add(ctx context.Context, p *binding.Entry, strategy int, v grid.Verdict, recording *watch.Recording) error {
	if ctx.Err() != nil {
		return nil // the search was cut short, so its result is no measure of it
	}
	if g.plot != nil {
		v.Answer = nil // which would keep every solution in memory
		g.chart[strategy].Verdicts = append(g.chart[strategy].Verdicts, v)
	}
	if recording != nil {
		g.lanes = append(g.lanes, recording)
	}
	if strategy < len(g.chart)-1 || len(g.lanes) == 0 {
		return nil
	}
	race := watch.Race(g.lanes...)
	g.lanes = nil
	return g.races.Save(ctx, p, race)
}

func (g *comparePictures) saveChart(ctx context.Context, count int) error {
	if g.plot == nil || count == 0 {
		return nil
	}
	if len(g.chart[len(g.chart)-1].Verdicts) < count {
		return fmt.Errorf("%s is not drawn, since the output was closed before the last search", g.plot.Name)
	}
	return g.plot.Save(ctx, nil, g.chart)
}
