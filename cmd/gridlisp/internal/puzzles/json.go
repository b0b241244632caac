package puzzles

import (
	"encoding/json"
	"fmt"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/grid"
)

// An Identity is how each line of JSON starts.
type Identity struct {
	File  string `json:"file"`
	Index int    `json:"index"`
	Name  string `json:"name,omitempty"`
	Kind  string `json:"kind"`
}

func Identify(e *binding.Entry) Identity { return Identity{e.File, e.Index, e.Name, e.Puzzle.Game()} }

// AppendJSON writes an answer as one line.
func AppendJSON(out []byte, a *Answer) []byte {
	var details any = map[string]string{"reason": a.Reason}
	if a.Status == grid.Solved {
		details = a.Answer.Fields(a.Optimal)
	} else if a.Reason == "" {
		details = struct{}{}
	}
	return AppendObject(out, struct {
		Identity
		Width  int    `json:"width"`
		Height int    `json:"height"`
		Status string `json:"status"`
	}{Identify(a.Entry), a.Puzzle.Shape().Width, a.Puzzle.Shape().Height, a.Status.String()},
		details, map[string]json.Number{"seconds": json.Number(fmt.Sprintf("%.6f", a.Seconds))})
}

// AppendObject writes the fields of several objects as one, on a line.
func AppendObject(out []byte, parts ...any) []byte {
	opener := byte('{')
	for _, part := range parts {
		if object, _ := json.Marshal(part); len(object) > len("{}") { // Lisp has no infinite numbers, so it cannot fail
			out, opener = append(append(out, opener), object[1:len(object)-1]...), ','
		}
	}
	return append(out, "}\n"...)
}
