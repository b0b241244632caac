package main

import (
	"strconv"
	"strings"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/cmd/gridlisp/internal/puzzles"
)

// A comparisonRow is what one strategy made of one puzzle, for other programs to read.
type comparisonRow struct {
	puzzles.Identity
	Strategy    string   `json:"strategy"`
	Status      string   `json:"status"`
	Cost        *float64 `json:"cost"`
	Optimal     bool     `json:"optimal"`
	Expanded    int      `json:"expanded"`
	Generated   int      `json:"generated"`
	MaxFrontier int      `json:"max_frontier"`
	Seconds     float64  `json:"seconds"`
	Reason      string   `json:"reason,omitempty"`
}

const csvHeadings = "file,index,name,kind,strategy,status,cost,optimal,expanded,generated,max_frontier,seconds,reason\n"

func rowOf(p *binding.Entry, strategy string, r grid.Verdict) comparisonRow {
	row := comparisonRow{puzzles.Identify(p), strategy, r.Status.String(), nil, r.Optimal, r.Expanded, r.Generated, r.MaxFrontier, r.Seconds, r.Reason}
	if r.Status == grid.Solved {
		row.Cost = &r.Cost
	}
	return row
}

func (r comparisonRow) appendCSV(out []byte) []byte {
	cost := ""
	if r.Cost != nil {
		cost = strconv.FormatFloat(*r.Cost, 'f', -1, 64)
	}
	return text.AppendCSV(out, text.Printable(r.File), strconv.Itoa(r.Index), text.Printable(r.Name), r.Kind, text.Printable(r.Strategy), r.Status,
		cost, strconv.FormatBool(r.Optimal), strconv.Itoa(r.Expanded), strconv.Itoa(r.Generated), strconv.Itoa(r.MaxFrontier),
		strconv.FormatFloat(r.Seconds, 'f', 6, 64), text.Printable(strings.Join(strings.Fields(r.Reason), " ")))
}
