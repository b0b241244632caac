package puzzles

import (
	"strconv"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/cmd/gridlisp/internal/process"
)

// An Answer is what solving a puzzle came to.
type Answer struct {
	*binding.Entry
	grid.Verdict
}

func (a *Answer) ExitStatus() int {
	if a.Status == grid.Solved {
		return process.OK
	}
	return process.Failed
}

// Scene is the bare puzzle, unless it is solved.
func (a *Answer) Scene() picture.Scene {
	if a.Status == grid.Solved {
		return a.Answer.Scene()
	}
	return a.Puzzle.Scene()
}

func (a *Answer) Words() string {
	switch {
	case a.Status == grid.Solved:
		return a.Answer.Summary(a.Optimal)
	case a.Status == grid.Unknown:
		return "unknown: " + a.Reason
	case a.Reason != "":
		return "unsolvable: " + a.Reason
	}
	return "unsolvable"
}

// AppendHeading starts a line about a puzzle, as in "a.lisp:3: *EASY* 5x5: ".
func AppendHeading(out []byte, e *binding.Entry) []byte {
	name, shape := text.Printable(e.Name), e.Puzzle.Shape()
	if name != "" {
		name += " "
	}
	// With fmt, this would be a thirtieth of the time for a file of small grids.
	out = strconv.AppendInt(append(append(out, text.Printable(e.File)...), ':'), int64(e.Line), 10)
	out = strconv.AppendInt(append(append(out, ": "...), name...), int64(shape.Width), 10)
	return append(strconv.AppendInt(append(out, 'x'), int64(shape.Height), 10), ": "...)
}

// AppendAnswer writes an answer for a person to read.
func AppendAnswer(out []byte, a *Answer, style picture.Style) []byte {
	out = append(append(AppendHeading(out, a.Entry), a.Words()...), '\n')
	if a.Status == grid.Solved {
		out = picture.AppendText(out, a.Scene(), picture.Whole, style)
	}
	return append(out, '\n')
}
