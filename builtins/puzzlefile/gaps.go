package puzzlefile

import (
	"fmt"
	"strings"

	"gridlisp/builtins/grid/text"
)

// add sets a reading aside until it is known whether a blank line ends it.
func (f *finder) add(r reading) {
	if len(f.loose) > 0 {
		last := f.loose[len(f.loose)-1].block.Rows
		isDoubleGap := len(last) == 1 && r.block.Rows[0].Number > last[0].Number+2 && !strings.ContainsAny(last[0].Text, "\t")
		if r.block.Title != "" || r.block.Sizes != nil || isDoubleGap {
			f.settle()
		}
	}
	f.count(r)
	f.loose, f.next, f.sizes = append(f.loose, r), text.Block{Options: f.next.Options}, nil
}

// settle keeps the loose blocks. If one is malformed they may be the pieces of a
// grid that is double-spaced, or has lost a row of spaces, and then none is a puzzle.
func (f *finder) settle() {
	faults, doubts, isDoubleSpaced := 0, 0, true
	var rows []text.Line
	for _, r := range f.loose {
		if rows = append(rows, r.block.Rows...); r.Err != nil && r.Err.IsDoubt {
			doubts++
		} else if r.Err != nil {
			faults++
		}
		isDoubleSpaced = isDoubleSpaced && len(r.block.Rows) == 1
	}
	if len(f.loose) > 1 && faults+doubts > 0 {
		b := f.loose[0].block
		b.Rows, b.HasGaps, b.IsDoubleSpaced = rows, true, isDoubleSpaced
		joined := read(b)
		// A piece that is sound alone may be a puzzle beside the broken one.
		if couldBeSeveral := faults > 1 && faults < len(f.loose); couldBeSeveral && joined.Err == nil && !isDoubleSpaced && b.Sizes == nil {
			joined.Puzzle, joined.Err = nil, text.Doubtf(rows[0], "a blank line lies inside a grid here, so another may too; delete each that does")
		}
		isOneGrid := joined.Err == nil && faults > 0 || joined.Err != nil && joined.Err.IsDoubt
		if isOneGrid || isDoubleSpaced && (faults > 1 || b.Sizes != nil) {
			f.loose = append(f.loose[:0], joined)
		}
	}
	for i, r := range f.loose {
		last := r.block.Rows[len(r.block.Rows)-1]
		areBothBroken := r.Err != nil && i+1 < len(f.loose) && f.loose[i+1].Err != nil
		if areBothBroken && f.lines[last.Number].Text == "" && text.Alike(last.Text, f.loose[i+1].block.Rows[0].Text) {
			r.Err.Message += fmt.Sprintf("; a blank line ends a grid, so delete line %d if this one goes on", last.Number+1)
		}
		f.list(r)
	}
	f.loose = f.loose[:0]
}

func (f *finder) keep(r reading) {
	f.count(r)
	f.list(r)
}

func (f *finder) count(r reading) {
	if r.Puzzle != nil {
		f.cells += r.Puzzle.Shape().Width * r.Puzzle.Shape().Height
	}
}

// list leaves out the answer that some collections give after each puzzle. One with empty cells is a puzzle after all.
func (f *finder) list(r reading) {
	isAnswer := r.Name != "" && len(f.found) > 0 && signs().answer.MatchString(r.Name)
	if !isAnswer || r.Err == nil && strings.Contains(r.Puzzle.Text(), ".") {
		f.found = append(f.found, r.Entry)
	}
}
