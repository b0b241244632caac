package puzzlefile

import (
	"slices"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// applySettings honours each comment that gives the rules of a Flow grid, such as "# fill: false", or returns its fault.
// Nothing says how the rows of another shape lie, nor to which of several puzzles a comment belongs.
func applySettings(lines []text.Line, found []grid.Entry) *text.Fault {
	hasGrid := slices.ContainsFunc(found, func(e grid.Entry) bool { _, ok := e.Puzzle.(*flow.Puzzle); return ok && e.Err == nil })
	for _, l := range lines {
		if !strings.ContainsAny(l.Text, ":=") || strings.HasPrefix(l.Text, text.TitleMark) {
			continue
		}
		for _, match := range signs().setting.FindAllStringSubmatch(strings.ToLower(l.Text), -1) {
			isFill, word := match[1] == "fill", strings.Trim(match[2], " \t\"'.*/->")
			isOneOf := func(words string) bool { return slices.Contains(strings.Fields(words), word) }
			noFill := isOneOf("false no off nil 0")
			differs := func(e grid.Entry) bool { p, ok := e.Puzzle.(*flow.Puzzle); return ok && p.NoFill != noFill }
			switch {
			case !hasGrid && !strings.HasPrefix(word, "hex"): // a broken puzzle has its own fault, unless that comes of its hexagons
			case !isFill && isOneOf("square rect rectangle rectangular grid flow"):
			case !isFill || !noFill && !isOneOf("true yes on t 1"):
				return text.Faultf(l, "\"%s: %s\" could change the puzzle, and rows of text are plain squares; write the grid as Lisp, or delete this if it changes nothing",
					match[1], text.Printable(word))
			case !slices.ContainsFunc(found, differs):
			case len(found) > 1:
				return text.Faultf(l, "\"fill: %s\" could be meant for one puzzle or for all; delete it, and say --fill or --no-fill", word)
			default:
				found[0].Puzzle.(*flow.Puzzle).NoFill = noFill
			}
		}
	}
	return nil
}
