package puzzlefile

import (
	"errors"
	"strings"

	"gridlisp/builtins/flow/formats"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// Games lists every game. Rows go to the first that takes them.
var Games = []grid.Format{
	gameland.Format,
	formats.Flow,
}

// IsPuzzle reports whether a game claims a line as a puzzle in a format of its own.
func IsPuzzle(line string) bool {
	_, taken := (&finder{lines: text.Lines(line)}).claim(0, true)
	return taken > 0
}

// Write returns a puzzle as rows that Parse reads back, below its title if it has one.
func Write(p grid.Puzzle, title string) (string, error) {
	rows := p.Text()
	if rows == "" {
		return "", errors.New("rows of text cannot hold walls, warps, hexagons or :fill nil; write this grid as Lisp")
	} else if title == "" {
		return rows, nil
	}
	title = text.Printable(title)
	first, _, _ := strings.Cut(rows, "\n")
	lines := text.Lines(title + "\n" + first)
	isPlainWords := titleOf(title) == title && strings.Contains(title, " ") && !signs().setting.MatchString(strings.ToLower(title))
	if !isPlainWords || text.Classify(lines, 0, 2)[0] != text.Note || IsLisp("", title) {
		title = text.TitleMark + title
	}
	return title + "\n" + rows, nil
}
