package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/watch"
)

// A gallery draws what compare finds: a race for each puzzle, and one chart. Either album may be nil.
type gallery struct {
	races, plot *album
	lanes       []*watch.Recording // of the present puzzle
	chart       watch.Chart
}

func newGallery(output, plot string) (g gallery, err error) {
	if plot != "" && filepath.Clean(plot) == filepath.Clean(output) {
		return g, errors.New("--output and --plot name the same file")
	}
	if g.races, err = newAlbum("--output", output); err == nil {
		g.plot, err = newAlbum("--plot", plot)
	}
	return g, err
}

// enter names the strategies.
func (g *gallery) enter(strategies []string) error {
	if g.races != nil && len(strategies) > watch.MostLanes {
		return fmt.Errorf("--output draws at most %d strategies, but there are %d; choose some with --strategy", watch.MostLanes, len(strategies))
	}
	for _, name := range strategies {
		g.chart = append(g.chart, watch.Series{Name: name})
	}
	return nil
}

// add takes one strategy's result, and draws the puzzle's race after the last.
func (g *gallery) add(ctx context.Context, p *games.Entry, strategy int, v grid.Verdict, recording *watch.Recording) error {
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
	return g.races.save(ctx, p, race)
}

func (g *gallery) saveChart(ctx context.Context, puzzles int) error {
	if g.plot == nil || puzzles == 0 {
		return nil
	}
	if len(g.chart[len(g.chart)-1].Verdicts) < puzzles {
		return fmt.Errorf("%s is not drawn, since the output was closed before the last search", g.plot.name)
	}
	return g.plot.save(ctx, nil, g.chart)
}
