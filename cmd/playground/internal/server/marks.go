package server

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"

	"gridlisp/builtins/marking"
	"gridlisp/cmd/playground/internal/course"
	"gridlisp/cmd/playground/internal/live"
	"gridlisp/interp/reader"
)

// published is where the page keeps a course's files as the teacher wrote them. Messages name them without it.
var published = regexp.MustCompile(`/?\.published/`)

// An assignment is what the page shows of one.
type assignment struct {
	Tests   []marking.Test `json:"tests"`
	Starter string         `json:"starter"` // the text of the last starter file, after a LOAD of each other
	Fault   string         `json:"fault"`
}

// describeAssignment returns nil for any other file.
func describeAssignment(file string) *assignment {
	a, err := course.Examine(context.Background(), file, maxMemory)
	if !a.IsDeclared {
		return nil
	} else if err != nil {
		return &assignment{Tests: []marking.Test{}, Fault: published.ReplaceAllString(err.Error(), "")}
	}
	found := &assignment{Tests: a.Tests}
	folder, _ := filepath.Abs(filepath.Dir(file))
	for i, name := range a.Starters {
		if relative, _ := filepath.Rel(folder, name); i < len(a.Starters)-1 {
			found.Starter += "(load " + live.Quote(relative) + ")\n\n"
		} else if data, err := os.ReadFile(name); err == nil {
			found.Starter += new(reader.Encoding).Decode(data)
		}
	}
	return found
}

// mark sends the page the line that "gridlisp grade --json" would print.
func (s *pageSession) mark(ctx context.Context, file, answer string) error {
	s.screen.tell("entry", entry{Text: "Marking " + answer + "…", Spans: []span{}})
	a, err := course.Examine(ctx, file, maxMemory)
	var marks *marking.Marks
	if err == nil {
		marks, err = a.Mark(ctx, answer)
	}
	if ctx.Err() != nil {
		return errStopped
	} else if err != nil {
		return errors.New(published.ReplaceAllString(err.Error(), ""))
	}
	line := marking.JSON{Measures: a.Columns(marks)}.Row(marks)
	s.screen.tell("marks", json.RawMessage(published.ReplaceAllString(line, "")))
	return nil
}
