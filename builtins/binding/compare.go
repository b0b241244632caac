package binding

import (
	"fmt"
	"strconv"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Table lays out a comparison a line at a time, so that each result can be shown as it comes.
type Table struct {
	value.Header
	puzzleWidth, strategyWidth int
}

// TypeName makes a Table a Lisp object.
func (*Table) TypeName() string { return "COMPARISON" }

// NewTable returns a table with room for those names.
func NewTable(puzzles, strategies []string) *Table {
	return &Table{puzzleWidth: max(len("puzzle"), text.Widest(puzzles...)), strategyWidth: max(len("strategy"), text.Widest(strategies...))}
}

// Headings returns the first line.
func (t *Table) Headings() string {
	return t.line("puzzle", "strategy", "status", "cost", "expanded", "seconds", "")
}

// Row returns the line for one result.
func (t *Table) Row(puzzle, strategy string, r grid.Verdict) string {
	cost, note := "-", strings.Join(strings.Fields(r.Reason), " ")
	switch {
	case r.Status == grid.Failed:
		return t.line(puzzle, strategy, r.Status.String(), "-", "-", "-", note)
	case r.Optimal:
		note = "optimal"
		fallthrough
	case r.Status == grid.Solved:
		cost = r.CostText()
	}
	return t.line(puzzle, strategy, r.Status.String(), cost, strconv.Itoa(r.Expanded), fmt.Sprintf("%.3f", r.Seconds), note)
}

func (t *Table) line(puzzle, strategy, status, cost, expanded, seconds, note string) string {
	return strings.TrimRight(fmt.Sprintf("%s  %s  %-10s %6s %10s %8s  %s", text.Padded(puzzle, t.puzzleWidth), text.Padded(strategy, t.strategyWidth),
		status, cost, expanded, seconds, text.Printable(note)), " ") + "\n"
}

func installTable(in *machine.Interp) {
	// It returns the table and its headings.
	in.Define("(%comparison-table puzzles strategies)", "", func(puzzles, strategies Value) Value {
		t := NewTable(stringsOf(puzzles), stringsOf(strategies))
		return in.Values(value.Of(t), value.String(t.Headings()))
	})
	in.Define("(%comparison-line table puzzle strategy row)", "", func(t, puzzle, strategy, row Value) Value {
		return value.String(value.Must[*Table](t, "t").Row(value.MustString(puzzle), value.MustString(strategy), verdictOf(in, row)))
	})
}
