package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/puzzlefile"
)

// TestAThirdGame runs the command with one more game than it knows of.
func TestAThirdGame(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gridlisp": func() {
		puzzlefile.Games = slices.Insert(puzzlefile.Games, 0, grid.Format{Read: readPond})
		os.Exit(run(os.Args[1:]))
	}})
}

// In a pond, such as @o=oo, a frog steps or hops along the lily pads to the last one.
type pond struct {
	pads string
	at   int
	trip []grid.Move // of an answer
}

func readPond(b text.Block) (grid.Puzzle, *text.Fault) {
	rows := b.Texts()
	if !strings.HasPrefix(rows[0], "@o") {
		return nil, nil
	} else if len(rows) > 1 {
		return nil, text.Faultf(b.Rows[1], "a pond has one row")
	}
	return &pond{pads: rows[0]}, nil
}

func (p *pond) Game() string                 { return "pond" }
func (p *pond) Shape() grid.Shape            { return grid.Shape{Width: len(p.pads), Height: 1} }
func (p *pond) Text() string                 { return p.pads + "\n" }
func (p *pond) Scene() picture.Scene         { return p }
func (p *pond) Start() grid.State            { return p }
func (p *pond) Verbs() []string              { return []string{"step", "hop"} }
func (p *pond) CostsAlike() bool             { return false }
func (p *pond) String() string               { return fmt.Sprint("at ", p.at) }
func (p *pond) Solved() bool                 { return p.at == len(p.pads)-1 }
func (p *pond) Estimate(context.Context) int { return (len(p.pads) - p.at) / 2 }
func (p *pond) AppendKey(key []int) []int    { return append(key, p.at) }
func (p *pond) Moves() []grid.Move           { return p.trip }
func (p *pond) Summary(bool) string          { return "crossed" }
func (p *pond) Fields(bool) any              { return map[string]int{"leaps": len(p.trip)} }
func (p *pond) Size() (int, int)             { return len(p.pads), 1 }
func (p *pond) Steps() int                   { return len(p.trip) }
func (p *pond) Columns() int                 { return len(p.pads) }

func (p *pond) Follow(moves []grid.Move) grid.Plan { return &pond{p.pads, p.at, moves} }

func (p *pond) After(move grid.Move) grid.State {
	if to := p.at + 1 + move.Verb; to < len(p.pads) && p.pads[to] == 'o' {
		return &pond{pads: p.pads, at: to}
	}
	return nil
}

func (p *pond) Successors(_ func(), yield func(grid.Move, grid.State)) {
	for _, move := range []grid.Move{{Verb: 0}, {Verb: 1}} {
		if next := p.After(move); next != nil {
			yield(move, next)
		}
	}
}

func (p *pond) Solve(context.Context, *grid.Solver) grid.Verdict {
	var trip []grid.Move
	for at := grid.State(p); !at.Solved(); {
		var furthest grid.Move
		from := at
		if from.Successors(nil, func(move grid.Move, next grid.State) { furthest, at = move, next }); at == from {
			return grid.Verdict{Status: grid.Unsolvable, Reason: "the gap is too wide"}
		}
		trip = append(trip, furthest)
	}
	return grid.Verdict{Status: grid.Solved, Answer: p.Follow(trip), Cost: float64(len(trip)), Optimal: true}
}

func (p *pond) landings(taken int) []int {
	pads := []int{p.at}
	for i, move := range p.trip {
		if taken == picture.Whole || i < taken {
			pads = append(pads, pads[i]+1+move.Verb)
		}
	}
	return pads
}

func (p *pond) Check() error {
	pads := p.landings(picture.Whole)
	if slices.Max(pads) != len(p.pads)-1 || slices.ContainsFunc(pads, func(i int) bool { return p.pads[i] == '=' }) {
		return errors.New("splash")
	}
	return nil
}

func (p *pond) Type(pen *picture.Pen, taken int) {
	row := []byte(p.pads)
	for _, i := range p.landings(taken) {
		row[i] = '@'
	}
	pen.Write(string(row))
	pen.EndLine()
}

func (p *pond) LayOut(d *picture.Drawing) {
	d.Title, d.Backdrop = "A pond", func(picture.Canvas) {}
	d.Draw = func(on picture.Canvas, taken int) {
		for _, i := range p.landings(taken) {
			on.Disc(grid.Point{X: i}.Middle(), 0.4, 0x00ff00)
		}
	}
}
