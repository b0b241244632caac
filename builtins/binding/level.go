package binding

import (
	"context"
	"strings"

	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Game is one that DEFGAME has defined, as a front sees it.
type Game struct {
	*tiles.Legend
	// Run runs body in an interpreter that has the game's methods. Only solving and playing need it.
	Run func(ctx context.Context, body func(*machine.Interp)) error
}

// Entries returns the levels of a text.
func (g Game) Entries(source string) (entries []puzzlefile.Entry) {
	for _, found := range g.Read(source) {
		entry := puzzlefile.Entry{Line: found.Line, Name: found.Name, Err: found.Err}
		if found.Err == nil {
			entry.Puzzle = g.Puzzle(found.Level)
		}
		entries = append(entries, entry)
	}
	return entries
}

// Puzzle returns one of the game's levels as a puzzle.
func (g Game) Puzzle(l *tiles.Level) grid.Puzzle { return level{l, g} }

type level struct {
	*tiles.Level
	game Game
}

func (l level) Game() string         { return l.Name }
func (l level) Shape() grid.Shape    { return l.Size }
func (l level) Text() string         { return strings.Join(l.Rows, "\n") + "\n" }
func (l level) Scene() picture.Scene { return tiles.View{Level: l.Level}.Scene() }

func (l level) value(in *machine.Interp) Value {
	return levels.MustGame(in, value.String(l.Name)).Value(l.Level)
}

// Solve is SOLVE without a strategy.
func (l level) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	return l.game.solve(ctx, with, func(in *machine.Interp) (problem, options Value) { return l.value(in), value.Nil })
}

func (g Game) solve(ctx context.Context, with *grid.Solver, task func(*machine.Interp) (problem, options Value)) (v grid.Verdict) {
	err := g.Run(ctx, func(in *machine.Interp) {
		problem, options := task(in)
		if with.MaxNodes > 0 {
			options = value.ListOnto([]Value{in.Keyword("limit"), value.Fixnum(with.MaxNodes)}, options)
		}
		v = answered(in, in.CallLibrary("%solve-row", problem, value.Nil, options))
	})
	if err != nil && ctx.Err() == nil {
		return grid.Verdict{Status: grid.Failed, Reason: err.Error()}
	}
	return v
}
