package games

import (
	"cmp"
	"fmt"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An Entry is a puzzle of a file, well formed or not.
type Entry struct {
	*puzzlefile.Entry
	File  string
	Index int // within the file, from 1

	written *written // nil unless the file is Lisp
}

// written is a grid as a Lisp file has it. Its values belong to the sandbox.
type written struct {
	origin
	datum Value
	parts listGrid // if it is well formed
}

func describe(in *machine.Interp, grid Value, index int) Entry {
	from := registryOf(in).origins[grid]
	if from == nil {
		from = new(origin)
	}
	p := Entry{&puzzlefile.Entry{Line: from.line, Name: from.name}, from.file, index, &written{origin: *from, datum: grid}}
	if g, problem := examine(in, grid); problem != nil {
		p.Err = &text.Fault{Line: from.line, Message: problem.message(in)}
		if !looksLikeGrid(in, grid) && isSlippedGrid(in, grid) {
			p.Err.Message = "a parenthesis is out of place: " + p.Err.Message
		}
	} else {
		p.Puzzle, p.written.parts = g.named(in), g
	}
	return p
}

func (p Entry) origin() origin {
	if p.written != nil {
		return p.written.origin
	}
	return origin{file: p.File, line: p.Line, name: p.Name, title: p.Name}
}

// Flaw says where and why a malformed puzzle is so.
func (p Entry) Flaw() string {
	name := cmp.Or(p.Name, p.origin().member)
	if name != "" {
		name = "in " + text.Printable(name) + ", "
	}
	return fmt.Sprintf("%s:%d: %s%s", p.File, p.Err.Line, name, p.Err.Message)
}

func (p Entry) fault() *value.Fault { return value.Errorf("simple-error", "%s", p.Flaw()) }

// Title returns the puzzle's name, unless that is only the name of a variable.
func (p Entry) Title() string { return p.origin().title }

// restoreTitles names each grid that Definitions has written by the comment that it put above it.
func restoreTitles(found []Entry, file, source string) {
	lines := strings.Split(source, "\n")
	for _, p := range found {
		if p.File != file || p.Line < 2 || p.Line > len(lines) || !strings.HasPrefix(strings.ToLower(p.Name), "*grid-") {
			continue
		}
		if title, ok := strings.CutPrefix(lines[p.Line-2], ";; "); ok {
			p.Name, p.written.name, p.written.title = title, title, title
		}
	}
}

// IsGrid reports whether the puzzle is one that Definitions can write.
func (p Entry) IsGrid() bool {
	_, ok := p.Puzzle.(*flow.Puzzle)
	return ok
}
