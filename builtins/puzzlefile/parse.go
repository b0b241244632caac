// Package puzzlefile finds the puzzles in a text. It knows nothing of Lisp,
// except how to tell a Lisp file from a text one.
//
// A format with a sure sign is read as that: HTML, lists, or one that a game claims. Any other
// text is cut at blank lines. Lines that are a puzzle as they stand are that puzzle; otherwise
// they are cut again, at titles, sizes and rulers, and then at a spreadsheet's blank rows.
// Package text says which lines could be rows, and those are never set aside.
package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// The limits of a file.
const (
	maxLines = 4 << 20
	maxCells = 64 << 20
)

// ErrNotText is Parse's error for a picture, an archive or the like.
var ErrNotText = errors.New("this is not a text file; save it as plain text or CSV, or name its encoding, as in --encoding utf-16le")

// Parse returns the puzzles of a text in order, malformed ones too.
// The error is for what is no text of puzzles at all.
func Parse(source string, options text.Options) ([]grid.Entry, error) {
	if strings.IndexByte(source, 0) >= 0 {
		return nil, ErrNotText
	} else if strings.Count(source, "\n") > maxLines {
		return nil, fmt.Errorf("the file has more than the limit of %d lines", maxLines)
	}
	f := &finder{lines: text.Lines(source), next: text.Block{Options: options}}
	blocks, fault := markedUp(source)
	for i := 0; i < len(blocks) && f.cells <= maxCells; i++ {
		blocks[i].Options = options
		f.keep(read(blocks[i]))
	}
	if blocks == nil {
		f.readLines()
	}
	isSound := func(e grid.Entry) bool { return e.Err == nil }
	if f.cells > maxCells {
		return f.found, fmt.Errorf("the file's puzzles have more than the limit of %d cells in all", maxCells)
	} else if blocks == nil && !f.hasClaims && !slices.ContainsFunc(f.found, isSound) {
		fault = cmp.Or(pointsIn(source, f.found), fault)
	}
	if fault != nil && (f.found == nil || slices.ContainsFunc(f.found, func(e grid.Entry) bool { return !isSound(e) })) {
		return []grid.Entry{{Line: fault.Line, Err: fault}}, nil
	}
	mayHaveSettings := (strings.Contains(source, ":") || strings.Contains(source, "=")) && !isPage(source) // whose styles have a fill
	if mayHaveSettings {
		if fault := applySettings(f.lines, f.found); fault != nil {
			return []grid.Entry{{Line: fault.Line, Err: fault}}, nil
		}
	}
	return f.found, nil
}

func isPage(source string) bool {
	return strings.Contains(source, "</") && signs().html.MatchString(source)
}

// pointsIn says what a text without a puzzle looks like, if that is coordinates.
func pointsIn(source string, found []grid.Entry) *text.Fault {
	if span := signs().points.FindStringIndex(source); span != nil {
		return &text.Fault{Line: 1 + strings.Count(source[:span[0]], "\n"), Message: "this looks like a list of points, not a grid; " + text.PairsAdvice}
	}
	if len(found) > 0 && signs().quadruples.MatchString(source) {
		found[0].Err.Message += "; if each line is a pair of points: " + text.PairsAdvice
	}
	return nil
}

var signs = sync.OnceValue(func() (s struct{ html, lists, points, quadruples, answer, setting *regexp.Regexp }) {
	s.html = regexp.MustCompile(`(?i)<table[\s>]`)
	s.lists = regexp.MustCompile(`(?m)[\[{]\s*[\[{("']|^\s*[\[{]\s*\d+,|=\s*\(\s*\(`)
	s.points = regexp.MustCompile(`\(\s*\d+\s*,\s*\d+\s*\)[^\n]{0,8}\(\s*\d+\s*,\s*\d+\s*\)|\d+,\d+[ \t]+\d+,\d+`)
	s.quadruples = regexp.MustCompile(`(?m)(^(\pL+[ ,;\t]+)?(\d+[ ,;\t]+){3}\d+ *$\n?){2,}`)
	s.answer = regexp.MustCompile(`(?i)^[#/;% ]*(solution|answer)[\s\d#]*:?\s*$`)
	s.setting = regexp.MustCompile(`(?:^|[#;%,|(]|//|/\*|<!)[\s*"-]*(type|shape|tiling|fill)[\s*]*[:=]([^#;,|)]*)`)
	return s
})

// markedUp returns the blocks of a web page or of lists. After a fault the text may still be rows, whose cells can be anything.
func markedUp(source string) ([]text.Block, *text.Fault) {
	if isPage(source) {
		return text.HTMLTables(source)
	} else if strings.ContainsAny(source, "[{(") && signs().lists.MatchString(source) {
		return text.Lists(source)
	}
	return nil, nil
}
