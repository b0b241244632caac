package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/grid/tiles"
)

// A Position is a state of a game of tiles. The Answer of its solver has a method Names, for its actions.
type Position interface {
	grid.Solvable
	Solved() bool
	Tiles() tiles.Scene
	Actions(context.Context) ([]Action, error)
}

// An Action is something that a player may try.
type Action struct {
	Name    string
	Short   string      // how a plan spells it, if not by its name and a space
	Arrows  string      // the arrow keys that do it
	Cell    *grid.Point // if it is chosen by its cell
	Target  *grid.Point // the cell whose touch asks for it, even if it fails
	Cost    float64
	Next    Position // nil if it fails or loses
	Loses   bool
	Message string
	Key     rune // for the player to fill in
}

// A tileGame is the actions so far, and what the player was last told.
type tileGame struct {
	taken   []Action // the first stands for the start
	open    []Action // from the present position
	chosen  int      // of those, the one that the space bar takes, or -1
	cursor  grid.Point
	isLost  bool
	message string
	advice  []string // the last hint's plan, for as long as the player follows it
	solver  grid.Solver
}

// Tiles returns the general player's game from a position.
func Tiles(ctx context.Context, start Position, solver grid.Solver, greeting string) Game {
	g := &tileGame{taken: []Action{{Next: start}}, solver: solver}
	g.arrive(ctx, greeting)
	return g
}

func (g *tileGame) now() Position { return g.taken[len(g.taken)-1].Next }

// arrive finds the actions of a new position, and gives each a key: its arrow, its initial or a digit.
func (g *tileGame) arrive(ctx context.Context, message string) {
	var err error
	if g.message, g.open, g.isLost = message, nil, false; g.now().Solved() {
		g.message = g.winMessage(ctx)
	} else if g.open, err = g.now().Actions(ctx); err != nil {
		g.message, _, _ = strings.Cut(err.Error(), "\n")
	} else if len(g.open) == 0 {
		g.message = "No action is left. Press u to undo, or n to start again."
	}
	const firstUnseenKey = 0xE000 // of those that only a button presses
	free := "1234567890abcdefgijklmoprstvwxyz"
	for i := range g.open {
		a := &g.open[i]
		if way := slices.IndexFunc(arrows, func(key rune) bool { return a.Arrows == string(key) }); way >= 0 && a.Short == "" {
			a.Key = arrows[way]
		} else if a.Key = firstUnseenKey + rune(i); free != "" && a.Cell == nil {
			a.Key = rune(free[max(strings.IndexByte(free, (a.Name + " ")[0]), 0)])
			free = strings.Replace(free, string(a.Key), "", 1)
		}
	}
	g.point(g.cursor)
}

// retry asks again for actions, since the rules may have been mended, or have been busy.
func (g *tileGame) retry(ctx context.Context) {
	if len(g.open) == 0 && !g.now().Solved() {
		g.arrive(ctx, "")
	}
}

// point puts the cursor on a cell, and chooses that cell's action.
func (g *tileGame) point(at grid.Point) {
	g.cursor, g.chosen = at, slices.IndexFunc(g.open, func(a Action) bool { return a.Cell != nil && *a.Cell == at })
}

func (g *tileGame) hasCursor() bool {
	return slices.ContainsFunc(g.open, func(a Action) bool { return a.Cell != nil })
}

func (g *tileGame) Press(ctx context.Context, key rune) {
	key, way := unicode.ToLower(key), slices.Index(arrows, key)
	if key != 'u' && key != 'n' {
		g.retry(ctx)
	}
	i := slices.IndexFunc(g.open, func(a Action) bool { return a.Key == key || strings.ContainsRune(a.Arrows, key) })
	switch {
	case key == 'u' && g.isLost:
		g.arrive(ctx, "")
	case key == 'u' && len(g.taken) == 1:
		g.message = "There is nothing to undo."
	case key == 'u':
		g.taken, g.advice = g.taken[:len(g.taken)-1], nil
		g.arrive(ctx, "")
	case key == 'n':
		g.taken, g.advice = g.taken[:1], nil
		g.arrive(ctx, "")
	case g.isLost || len(g.open) == 0:
	case key == 'h' || key == '?':
		g.hint(ctx)
	case i >= 0:
		g.take(ctx, g.open[i])
	case key == ' ' && g.chosen >= 0:
		g.take(ctx, g.open[g.chosen])
	case key == '\t':
		g.chosen = (g.chosen + 1) % len(g.open)
		g.cursor = *cmp.Or(g.open[g.chosen].Cell, &g.cursor)
	case way >= 0 && !g.hasCursor():
		g.message = "You cannot go that way."
	case way >= 0 && g.now().Tiles().Shape.Spans(g.cursor.Step(grid.Direction(way))):
		g.point(g.cursor.Step(grid.Direction(way)))
	}
}

func (g *tileGame) take(ctx context.Context, a Action) {
	if g.message, g.isLost = a.Message, a.Loses; a.Next == nil {
		return
	}
	if len(g.advice) > 0 && g.advice[0] == a.Name {
		g.advice = g.advice[1:]
	} else {
		g.advice = nil
	}
	g.taken = append(g.taken, a)
	g.arrive(ctx, a.Message)
}

func (g *tileGame) solve(ctx context.Context, from Position) grid.Verdict {
	ctx, cancel := context.WithTimeout(ctx, HintTimeout)
	defer cancel()
	return g.solver.Solve(ctx, from)
}

func (g *tileGame) hint(ctx context.Context) {
	if len(g.advice) == 0 {
		switch v := g.solve(ctx, g.now()); v.Status {
		case grid.Solved:
			g.advice = v.Answer.(interface{ Names() []string }).Names()
		case grid.Unsolvable:
			g.message = "Hint: no win from here, as " + cmp.Or(v.Reason, "every way has been tried") + "."
		default:
			g.message, _, _ = strings.Cut("No hint: "+v.Reason+".", "\n")
		}
	}
	for _, a := range g.open {
		if len(g.advice) > 0 && a.Name == g.advice[0] {
			g.message = fmt.Sprintf("Hint: %s. You can win in %d more.", a.label("%[2]s (%[1]c)"), len(g.advice))
			g.point(*cmp.Or(a.Cell, &g.cursor))
		}
	}
}

// label returns the name, with the key if that is a letter or a digit.
func (a Action) label(format string) string {
	if a.Key > unicode.MaxASCII {
		return text.Printable(a.Name)
	}
	return fmt.Sprintf(format, a.Key, text.Printable(a.Name))
}

// spent returns the cost of the actions so far, and whether that is other than their number.
func (g *tileGame) spent() (v grid.Verdict, differs bool) {
	for _, a := range g.taken {
		v.Cost += a.Cost
	}
	return v, v.Cost != float64(len(g.taken)-1)
}

func (g *tileGame) winMessage(ctx context.Context) string {
	const rounding = 1e-4
	words, better, best := "You won in "+text.Counted(len(g.taken)-1, "action"), "in", " No plan is shorter."
	mine, differs := g.spent()
	if differs {
		words, better, best = words+" that cost "+mine.CostText(), "for", " No plan is cheaper."
	}
	switch v := g.solve(ctx, g.taken[0].Next); {
	case v.Status == grid.Solved && v.Cost < mine.Cost-rounding:
		return fmt.Sprintf("%s! It can be done %s %s.", words, better, v.CostText())
	case v.Optimal:
		return words + "!" + best
	}
	return words + "!"
}

var cursorLook = &tiles.Look{Layer: tiles.High, Draw: tiles.DrawCursor, Ink: picture.Black, Paper: 0x87d7ff}

// Scene leaves out the caption, which is in the Status, so that the picture keeps its size.
func (g *tileGame) Scene(withCursor bool) picture.Scene {
	scene := g.now().Tiles()
	f := scene.At(picture.Whole)
	if f.Caption, f.Note, f.Held = "", "", nil; withCursor && g.hasCursor() && f.Spans(g.cursor) {
		cell := &f.Cells[f.Index(g.cursor)]
		*cell, f.Focus = (*cell).With((*cell).Text, cursorLook), g.cursor
	}
	scene.At = func(int) tiles.Frame { return f }
	return scene
}

func (g *tileGame) Report() Report {
	r := Report{IsSolved: g.now().Solved(), Message: g.message, Status: fmt.Sprint("Actions: ", len(g.taken)-1), Touches: touches}
	if spent, differs := g.spent(); differs {
		r.Status += "   Cost: " + spent.CostText()
	}
	if g.chosen >= 0 {
		r.Status += "   Chosen: " + text.Printable(g.open[g.chosen].Name)
	}
	r.Status = strings.TrimSpace(r.Status + "   " + g.now().Tiles().At(picture.Whole).Caption)
	for _, a := range g.taken[1:] {
		r.Plan = cmp.Or(r.Plan, "Plan: ") + cmp.Or(a.Short, text.Printable(a.Name)+" ")
	}
	keys := []string{"arrows move"}
	if g.hasCursor() {
		keys = append(keys, "tab next cell", "space choose it")
	}
	r.Buttons = slices.DeleteFunc(slices.Clone(g.open), func(a Action) bool { return a.Cell != nil })
	for _, a := range r.Buttons {
		if a.Key <= unicode.MaxASCII {
			keys = append(keys, a.label("%c %s"))
		}
	}
	r.Keys = CommonKeys + "\n" + tiles.Wrapped(keys, "   ")
	return r
}
