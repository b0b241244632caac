package live

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
	"gridlisp/prelude"
)

// A textPuzzle is a puzzle as a text has it, finished or not.
type textPuzzle struct {
	title, code string
	whole       Range
	puzzle      grid.Puzzle // nil if it cannot be drawn
	fault       string      // "" if it is well formed
	cells       [][]Range   // by row; nil if the text cannot be edited through the picture
	editor      puzzleEditor
	identity    identity
	isComputed  bool // it has a comma of a backquote
}

// An identity is the same for as long as a puzzle's text and its game's definition are.
type identity struct {
	text   string
	legend *tiles.Legend
}

// cellAt returns the cell whose text is at an offset, or comes next.
func (d *textPuzzle) cellAt(offset int) (grid.Point, bool) {
	for y, row := range d.cells {
		for x, cell := range row {
			isNextTouching := x+1 < len(row) && row[x+1].From == cell.To
			if offset < cell.To || offset == cell.To && !isNextTouching {
				const mostPadding = 8
				return grid.Point{X: x, Y: y}, x+y > 0 || offset >= cell.From-mostPadding && offset > d.whole.From
			}
		}
	}
	return grid.Point{}, false
}

// A finder finds puzzles in texts. It remembers the last, since most gestures change nothing.
type finder struct {
	lisp    *machine.Interp // only reads
	source  Source
	tree    *reader.Tree
	entries []grid.Entry
	games   []binding.Game // that the visitor has defined
	game    binding.Game   // of the entries, if they are levels
	puzzles map[*reader.Node]*textPuzzle
}

func (f *finder) find(s Source) *textPuzzle {
	cursor := s.Cursor
	if s.Cursor = 0; s != f.source || f.puzzles == nil {
		f.source, f.puzzles = s, map[*reader.Node]*textPuzzle{}
		if s.IsLisp {
			f.tree = reader.Parse(s.Text[s.From:s.To])
		} else {
			f.readRows()
		}
	}
	if s.IsLisp {
		return f.inForms(f.tree.Nodes, "", cursor)
	}
	return f.inRows(cursor)
}

// rangeOf returns a node's text, without its prefixes.
func (f *finder) rangeOf(n *reader.Node) Range {
	switch base := f.source.From; {
	case n.Atom != nil:
		return Range{base + n.Atom.Pos.Offset, base + reader.End(*n.Atom)}
	case n.Close != nil:
		return Range{base + n.Open.Pos.Offset, base + reader.End(*n.Close)}
	case n.Open != nil:
		return Range{base + n.Open.Pos.Offset, f.source.To}
	}
	return Range{f.source.To, f.source.To}
}

func (f *finder) textOf(r Range) string { return f.source.Text[r.From:r.To] }

func wordOf(nodes []*reader.Node, i int) string {
	if i < len(nodes) && nodes[i].Atom != nil {
		return strings.ToLower(nodes[i].Atom.Value)
	}
	return ""
}

// inForms returns the puzzle around the cursor or, failing that, the first in the outermost form around it.
func (f *finder) inForms(nodes []*reader.Node, title string, cursor int) *textPuzzle {
	for _, n := range nodes {
		if r := f.rangeOf(n); cursor != Anywhere && (cursor < r.From || cursor > r.To) {
			continue
		}
		if f.puzzles[n] == nil && isGrid(n) {
			f.puzzles[n] = f.readGrid(n, cmp.Or(title, "Flow grid"))
		} else if f.puzzles[n] == nil && strings.HasPrefix(wordOf([]*reader.Node{n}, 0), `"`) {
			f.puzzles[n] = f.readString(n, nodes, title)
		}
		head, name := wordOf(n.Items, 0), title
		if strings.HasPrefix(head, "def") {
			name = wordOf(n.Items, 1)
		}
		found := f.puzzles[n]
		if found == nil {
			found = f.inForms(n.Items, name, cursor)
		}
		if found == nil && cursor != Anywhere && strings.HasPrefix(head, "def") {
			found = f.inForms(n.Items, name, Anywhere)
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// isGrid knows a specifier and a matrix by their parentheses.
func isGrid(n *reader.Node) bool {
	if len(n.Items) < 2 || len(n.Items) > 2 && !strings.HasPrefix(wordOf(n.Items, 2), ":") {
		return false
	}
	specifier, rows := n.Items[0].Items, n.Items[1].Items
	return (len(specifier) == 1 || len(specifier) == 2) && specifier[0].Atom != nil && len(n.Items[1].Prefixes) == 0 &&
		len(rows) > 0 && len(rows[0].Items) > 0 && wordOf(rows[0].Items, 0) != "lambda"
}

func hasComma(n *reader.Node) bool {
	isComma := func(prefix lexer.Token) bool { return strings.HasPrefix(prefix.Value, ",") }
	return slices.ContainsFunc(n.Prefixes, isComma) || slices.ContainsFunc(n.Items, hasComma)
}

func (f *finder) readGrid(n *reader.Node, title string) *textPuzzle {
	d := &textPuzzle{title: title, whole: f.rangeOf(n)}
	d.code, d.identity.text = "'"+f.textOf(d.whole), f.textOf(d.whole)
	if d.isComputed = hasComma(n); d.isComputed {
		return d
	}
	if f.lisp == nil {
		f.lisp = prelude.New(machine.Config{Restricted: true, MaxMemory: 1 << 30})
		f.lisp.Variable("*read-eval*").Binding = value.Nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	err := f.lisp.Run(ctx, func() {
		form, _, _ := syntax.NewReader(f.lisp, "", f.textOf(d.whole)).Next()
		g, fault := lispdata.Diagnose(f.lisp, form)
		if d.fault = fault; g.Cells != nil {
			puzzle := g.Named(f.lisp)
			d.puzzle = puzzle
			if list := f.listOf(n, puzzle); list != nil {
				d.editor, d.cells = list, list.cells
			}
		}
	})
	if failure, ok := err.(*machine.Error); ok {
		d.fault = failure.Message
	} else if err != nil {
		d.fault = "the grid is too large to draw here"
	}
	return d
}

// readString takes a string for a level if it is given to PARSE-LEVEL, and for a map if it is given to PARSE-BOARD or is one beyond doubt.
func (f *finder) readString(n *reader.Node, call []*reader.Node, title string) *textPuzzle {
	d := &textPuzzle{whole: f.rangeOf(n)}
	d.identity.text = f.textOf(d.whole)
	inside, isClosed := strings.CutSuffix(n.Atom.Value[1:], `"`)
	rows := strings.Split(strings.Trim(strings.NewReplacer(`\\`, `\`, `\`, "").Replace(inside), "\n"), "\n")
	if !isClosed || len(rows)*len(inside) > 100*grid.MaxCells {
		return nil
	}
	if wordOf(call, 0) == "parse-level" {
		f.readLevel(d, wordOf(call, 1), strings.Join(rows, "\n"))
	} else if m, err := gameland.Parse(rows); wordOf(call, 0) != "parse-board" && (err != nil || len(rows) == 1) {
		return nil
	} else if d.title, d.code = "GameLand map", "(parse-board "+d.identity.text+")"; err != nil {
		d.fault = err.Error()
	} else {
		d.puzzle = m
	}
	d.title = cmp.Or(title, d.title)
	if !strings.Contains(inside, `\`) {
		d.takeRows(rows, d.whole.From+1+len(inside)-len(strings.TrimLeft(inside, "\n")), `\"`)
	}
	return d
}

func (f *finder) readLevel(d *textPuzzle, name, rows string) {
	d.title, d.code = "Level of "+name, "(parse-level '"+name+" "+d.identity.text+")"
	i := slices.IndexFunc(f.games, func(g binding.Game) bool { return g.Name == name })
	if i < 0 {
		d.fault = "Run the file that defines the game " + name + " to see this level."
	} else if level, fault := f.games[i].Parse(f.games[i].Lines(rows)); fault != nil {
		d.fault = fault.Message
	} else {
		d.puzzle, d.identity.legend = f.games[i].Puzzle(level), f.games[i].Legend
	}
}
