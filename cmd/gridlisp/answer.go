package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/picture"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/builtins/puzzles"
)

// The statuses of an answer.
const (
	solved     = "solved"
	unsolvable = "unsolvable"
)

// An answer is what solving a puzzle came to.
type answer struct {
	*puzzles.Puzzle
	status  string // solved, unsolvable or "unknown"
	reason  string
	paths   []flow.Path
	plan    gameland.Plan
	optimal bool
	took    time.Duration
}

func (a *answer) exitStatus() int {
	if a.status == solved {
		return exitOK
	}
	return exitFailed
}

func kindAndSize(p *puzzles.Puzzle) (kind string, width, height int) {
	if p.Map != nil {
		return "gameland", p.Map.Width, p.Map.Height
	}
	return "flow", p.Grid.Width, p.Grid.Height
}

func appendInt(out []byte, n int) []byte { return strconv.AppendInt(out, int64(n), 10) }

// appendHeading starts a line about a puzzle, as in "a.lisp:3: *EASY* 5x5: ".
func appendHeading(out []byte, p *puzzles.Puzzle) []byte {
	out = append(out, puzzlefile.Printable(p.File)...)
	out = append(appendInt(append(out, ':'), p.Line), ": "...)
	if p.Name != "" {
		out = append(append(out, puzzlefile.Printable(p.Name)...), ' ')
	}
	_, width, height := kindAndSize(p)
	out = appendInt(append(appendInt(out, width), 'x'), height)
	return append(out, ": "...)
}

// appendVerdict says in words what came of the search.
func appendVerdict(out []byte, a *answer) []byte {
	switch {
	case a.status == unsolvable && a.reason != "":
		return fmt.Appendf(out, "unsolvable: %s", a.reason)
	case a.status != solved && a.status != unsolvable:
		return fmt.Appendf(out, "unknown: %s", cmp.Or(a.reason, "the search ran out of time or gave up"))
	case a.status == solved && a.Map != nil && a.optimal:
		return fmt.Appendf(out, "solved in %d actions, the fewest possible", len(a.plan))
	case a.status == solved && a.Map != nil:
		return fmt.Appendf(out, "solved in %d actions, perhaps not the fewest", len(a.plan))
	}
	return append(out, a.status...)
}

// appendAnswer writes an answer for a person to read.
func appendAnswer(out []byte, a *answer, typist *picture.Typist) []byte {
	out = append(appendVerdict(appendHeading(out, a.Puzzle), a), '\n')
	if a.status == solved {
		out = typist.Append(out, a.scene())
	}
	return append(out, '\n')
}

// appendJSON writes an answer as one line. It spells out the numbers itself, since they are most of a large batch's output.
func appendJSON(out []byte, a *answer) []byte {
	kind, width, height := kindAndSize(a.Puzzle)
	out = appendString(append(out, `{"file":`...), a.File)
	out = appendInt(append(out, `,"index":`...), a.Index)
	if a.Name != "" {
		out = appendString(append(out, `,"name":`...), a.Name)
	}
	out = fmt.Appendf(out, `,"kind":"%s","width":%d,"height":%d,"status":"%s"`, kind, width, height, a.status)
	switch {
	case a.status == solved && a.Map != nil:
		out = fmt.Appendf(out, `,"actions":"%s","optimal":%t`, a.plan, a.optimal)
	case a.status == solved:
		out = appendPaths(append(out, `,"paths":`...), a)
	case a.reason != "":
		out = appendString(append(out, `,"reason":`...), a.reason)
	}
	out = strconv.AppendFloat(append(out, `,"seconds":`...), a.took.Seconds(), 'f', 6, 64)
	return append(out, "}\n"...)
}

func appendPaths(out []byte, a *answer) []byte {
	out = append(out, '[')
	for i, path := range a.paths {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendString(append(out, `{"color":`...), a.Grid.Name(path.Color))
		out = append(out, `,"cells":[`...)
		for j, p := range path.Points {
			if j > 0 {
				out = append(out, ',')
			}
			out = append(appendInt(append(appendInt(append(out, '['), p.X), ','), p.Y), ']')
		}
		out = append(out, "]}"...)
	}
	return append(out, ']')
}

func appendString(out []byte, text string) []byte {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return append(append(append(out, '"'), text...), '"')
	}
	quoted, _ := json.Marshal(text) // a string always has a spelling
	return append(out, quoted...)
}
