package puzzlefile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// A reading is what the games make of a block.
type reading struct {
	grid.Entry
	block text.Block
}

func read(b text.Block) reading {
	r := reading{grid.Entry{Line: b.Rows[0].Number, Name: b.Title}, b}
	if i := slices.IndexFunc(b.Rows, func(l text.Line) bool { return !utf8.ValidString(l.Text) }); i >= 0 {
		r.Err = undecoded(b.Rows[i])
	}
	for i := 0; i < len(Games) && r.Puzzle == nil && r.Err == nil; i++ {
		r.Puzzle, r.Err = Games[i].Read(b.Unframed())
	}
	return r
}

func undecoded(l text.Line) *text.Fault {
	return text.Faultf(l, "this is not UTF-8 text; save it as UTF-8, or name its encoding, as in --encoding windows-1252")
}

// readSized reads a block whose first lines may be its size.
func readSized(b text.Block) reading {
	const mostLines = 3
	whole, first := read(b), b.Rows[0]
	var sized reading
	for n := 1; b.Header != "no" && n <= mostLines && n < len(b.Rows) && text.IsSize(b.Rows[n-1].Text); n++ {
		rest := b
		rest.Rows, rest.Sizes = b.Rows[n:], append(slices.Clip(b.Sizes), text.SizeOf(b.Rows[:n]))
		if r := read(rest); n == 1 || sized.Err != nil && (r.Err == nil || !text.Alike(b.Rows[n-1].Text, b.Rows[n].Text)) {
			sized = r
		}
	}
	if sized.block.Rows == nil {
		return whole
	}
	isNumbers := func(l text.Line) bool { return strings.Trim(l.Text, "0123456789.-_*+#\",;| \t") == "" }
	isAboveLetters := len(text.SizeOf(b.Rows[:1]).Numbers) > 1 && !slices.ContainsFunc(b.Rows[1:], isNumbers)
	isLikeRow := text.Alike(first.Text, b.Rows[1].Text)
	isWholeSound := whole.Err == nil || whole.Err.IsDoubt && isLikeRow
	switch {
	case b.Header == "yes" || isAboveLetters:
		return sized
	case isWholeSound && sized.Err == nil:
		whole.Puzzle, whole.Err = nil, text.Doubtf(first, "%q could be the grid's size or its first row; say which with --header yes or --header no", first.Text)
	case !isWholeSound && (sized.Err == nil || !isLikeRow):
		return sized
	}
	return whole
}

func isFilled(l text.Line) bool { return !text.IsSpacer(l.Text) }

// readStacked parts a malformed block at a spreadsheet's blank rows, if that leaves no part malformed.
func readStacked(b text.Block, whole reading) (parts []reading) {
	rows := b.Rows
	for from, to := 0, 1; to <= len(rows) && !whole.Err.IsDoubt; to++ {
		isEnd := to == len(rows) || isFilled(rows[to-1]) && !isFilled(rows[to]) && slices.ContainsFunc(rows[to:], isFilled)
		if !isEnd {
			continue
		}
		// Only a lone blank row is surely no row of a grid, so others stay for the game to judge.
		if b.Rows = rows[from:to]; to < len(rows) && !isFilled(rows[to+1]) {
			b.Rows = rows[from : to+1]
		}
		parts, from, b = append(parts, readSized(b)), to+1, text.Block{Options: b.Options}
	}
	if len(parts) < 2 || slices.ContainsFunc(parts, func(r reading) bool { return r.Err != nil && !r.Err.IsDoubt }) {
		return []reading{whole}
	} else if i := slices.IndexFunc(parts, func(r reading) bool { return r.Err != nil }); i >= 0 {
		return parts[i : i+1]
	}
	return parts
}
