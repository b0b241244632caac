package main

import (
	"encoding/json"
	"fmt"
	"strconv"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

// An answer is what solving a puzzle came to.
type answer struct {
	*games.Entry
	grid.Verdict
}

func (a *answer) exitStatus() int {
	if a.Status == grid.Solved {
		return exitOK
	}
	return exitFailed
}

// scene is the bare puzzle, unless it is solved.
func (a *answer) scene() picture.Scene {
	if a.Status == grid.Solved {
		return a.Answer.Scene()
	}
	return a.Puzzle.Scene()
}

func (a *answer) words() string {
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

// appendHeading starts a line about a puzzle, as in "a.lisp:3: *EASY* 5x5: ".
func appendHeading(out []byte, e *games.Entry) []byte {
	name, shape := text.Printable(e.Name), e.Puzzle.Shape()
	if name != "" {
		name += " "
	}
	// With fmt, this would be a thirtieth of the time for a file of small grids.
	out = strconv.AppendInt(append(append(out, text.Printable(e.File)...), ':'), int64(e.Line), 10)
	out = strconv.AppendInt(append(append(out, ": "...), name...), int64(shape.Width), 10)
	return append(strconv.AppendInt(append(out, 'x'), int64(shape.Height), 10), ": "...)
}

// appendAnswer writes an answer for a person to read.
func appendAnswer(out []byte, a *answer, style picture.Style) []byte {
	out = append(append(appendHeading(out, a.Entry), a.words()...), '\n')
	if a.Status == grid.Solved {
		out = picture.AppendText(out, a.scene(), picture.Whole, style)
	}
	return append(out, '\n')
}

// An identity is how each line of JSON starts.
type identity struct {
	File  string `json:"file"`
	Index int    `json:"index"`
	Name  string `json:"name,omitempty"`
	Kind  string `json:"kind"`
}

func identify(e *games.Entry) identity { return identity{e.File, e.Index, e.Name, e.Puzzle.Game()} }

// appendJSON writes an answer as one line.
func appendJSON(out []byte, a *answer) []byte {
	var details any = map[string]string{"reason": a.Reason}
	if a.Status == grid.Solved {
		details = a.Answer.Fields(a.Optimal)
	} else if a.Reason == "" {
		details = struct{}{}
	}
	return appendObject(out, struct {
		identity
		Width  int    `json:"width"`
		Height int    `json:"height"`
		Status string `json:"status"`
	}{identify(a.Entry), a.Puzzle.Shape().Width, a.Puzzle.Shape().Height, a.Status.String()},
		details, map[string]json.Number{"seconds": json.Number(fmt.Sprintf("%.6f", a.Seconds))})
}

// appendObject writes the fields of several objects as one, on a line.
func appendObject(out []byte, parts ...any) []byte {
	opener := byte('{')
	for _, part := range parts {
		if object, _ := json.Marshal(part); len(object) > len("{}") { // Lisp has no infinite numbers, so it cannot fail
			out, opener = append(append(out, opener), object[1:len(object)-1]...), ','
		}
	}
	return append(out, "}\n"...)
}
