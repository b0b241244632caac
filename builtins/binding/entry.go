package binding

import (
	"cmp"
	"fmt"
	"strings"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An Entry is a puzzle of a file, well formed or not.
type Entry struct {
	*grid.Entry
	File  string
	Index int // within the file, from 1

	source *lispSource // nil unless the file is Lisp
}

// lispSource is a grid as a Lisp file has it. Its values belong to the sandbox.
type lispSource struct {
	lispdata.Origin
	datum Value
	parts lispdata.Grid // if it is well formed
}

func describe(in *machine.Interp, datum Value, index int) Entry {
	from := lispdata.OriginOf(in, datum)
	p := Entry{&grid.Entry{Line: from.Line, Name: from.Name}, from.File, index, &lispSource{Origin: from, datum: datum}}
	if g, fault := lispdata.Diagnose(in, datum); fault != "" {
		p.Err = &text.Fault{Line: from.Line, Message: fault}
	} else {
		p.Puzzle, p.source.parts = g.Named(in), g
	}
	return p
}

func (p Entry) origin() lispdata.Origin {
	if p.source != nil {
		return p.source.Origin
	}
	return lispdata.Origin{File: p.File, Line: p.Line, Name: p.Name, Title: p.Name}
}

// Flaw says where and why a malformed puzzle is so.
func (p Entry) Flaw() string {
	name := cmp.Or(p.Name, p.origin().Member)
	if name != "" {
		name = "in " + text.Printable(name) + ", "
	}
	return fmt.Sprintf("%s:%d: %s%s", p.File, p.Err.Line, name, p.Err.Message)
}

func (p Entry) fault() *value.Fault { return value.Errorf("simple-error", "%s", p.Flaw()) }

// Title returns the puzzle's name, unless that is only the name of a variable.
func (p Entry) Title() string { return p.origin().Title }

// restoreTitles names each grid that Definitions has written by the comment that it put above it.
func restoreTitles(found []Entry, file, source string) {
	lines := strings.Split(source, "\n")
	for _, p := range found {
		if p.File != file || p.Line < 2 || p.Line > len(lines) || !strings.HasPrefix(strings.ToLower(p.Name), "*grid-") {
			continue
		}
		if title, ok := strings.CutPrefix(lines[p.Line-2], ";; "); ok {
			p.Name, p.source.Name, p.source.Title = title, title, title
		}
	}
}

// IsGrid reports whether the puzzle is one that Definitions can write.
func (p Entry) IsGrid() bool {
	_, ok := p.Puzzle.(*flow.Puzzle)
	return ok
}
