package puzzlefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
)

// A finder goes through the lines of a text.
type finder struct {
	lines []text.Line
	next  text.Block  // what has been said of the puzzle to come
	sizes []text.Line // lines of numbers that wait for their rows
	loose []reading   // blocks with only blank lines between them, which may yet be one puzzle
	found []grid.Entry
	cells int // in all that was found

	hasClaims bool
}

func (f *finder) readLines() {
	for from := 0; from < len(f.lines) && f.cells <= maxCells; {
		to := from
		r, taken := reading{}, 0
		for ; to < len(f.lines) && f.lines[to].Text != ""; to++ {
			if r, taken = f.claim(to, to == from || to == from+1); taken > 0 {
				break
			}
		}
		if to > from {
			f.readRun(from, to)
		}
		if taken > 0 {
			if f.found == nil {
				f.found = make([]grid.Entry, 0, len(f.lines)/taken)
			}
			f.keepClaimed(r)
		}
		from = to + max(taken, 1)
	}
	f.endHeading()
	f.settle()
}

// claim offers the lines from i on to each game.
func (f *finder) claim(i int, isNearStart bool) (r reading, taken int) {
	if !isNearStart && text.IsSize(f.lines[i].Text) {
		return r, 0 // it could be a row of the lines above
	}
	for _, game := range Games {
		if game.Claim != nil && taken == 0 {
			r.Puzzle, taken, r.Err = game.Claim(f.lines[i:], f.next.Options)
		}
	}
	if r.Line = i + 1; taken > 1 && unicode.IsDigit(rune(f.lines[i].Text[0])) {
		r.Line++ // past its size
	}
	return r, taken
}

func (f *finder) keepClaimed(r reading) {
	f.settle()
	f.hasClaims = true
	if r.Name = f.next.Title; r.Err == nil && (f.sizes != nil || f.next.Sizes != nil) {
		shape := r.Puzzle.Shape()
		r.Err = f.block(nil).Disagreement(shape.Width, shape.Height, text.AnyPairs)
	}
	f.keep(r)
	f.next, f.sizes = text.Block{Options: f.next.Options}, nil
}

// block returns rows with what has been said of them.
func (f *finder) block(rows []text.Line) text.Block {
	b := f.next
	if b.Rows = rows; f.sizes != nil {
		b.Sizes = append(slices.Clip(b.Sizes), text.SizeOf(f.sizes))
	}
	return b
}

// readRun reads lines that have no blank one among them.
func (f *finder) readRun(from, to int) {
	lines := f.lines[from:to]
	whole, ok := f.try(lines)
	if ok {
		return
	}
	kinds := text.Classify(f.lines, from, to)
	if kinds[0] == text.Note && len(lines) > 1 {
		f.note(lines[0], false)
		lines, kinds = lines[1:], kinds[1:]
		if whole, ok = f.try(lines); ok {
			return
		}
	}
	isPlain := kinds[0] != text.Note && !slices.Contains(kinds, text.Ruler) && !slices.Contains(kinds, text.Comment)
	if isPlain && whole.Err.IsDoubt || to-from == 1 && text.IsSpacer(lines[0].Text) {
		f.add(whole)
		return
	}
	var rows []text.Line
	for i, l := range lines {
		if kinds[i] != text.Row && kinds[i] != text.Comment && rows != nil {
			f.readPart(rows)
			rows = nil
		}
		switch kinds[i] {
		case text.Note:
			f.note(l, i == 0 && len(lines) < to-from || i > 0 && kinds[i-1] == text.Note)
		case text.Comment:
			if signs().answer.MatchString(l.Text) && rows == nil {
				f.next.Title = "solution"
			}
		case text.Row, text.Heading:
			rows = append(rows, text.Line{Number: l.Number, Text: text.WithoutRemark(l.Text)})
		}
	}
	f.readPart(rows)
}

// try takes lines if they are a size, or a puzzle as they stand.
func (f *finder) try(lines []text.Line) (r reading, ok bool) {
	isNumbers := len(lines) <= 2 && text.IsSize(lines[0].Text) && text.IsSize(lines[len(lines)-1].Text)
	if isNumbers && f.next.Header != "no" && (len(lines) == 1 || read(f.block(lines)).Err != nil) {
		if len(text.SizeOf(slices.Concat(f.sizes, lines)).Numbers) > 3 {
			f.endHeading()
		}
		f.sizes = append(f.sizes, lines...)
		return r, true
	}
	if r = readSized(f.block(lines)); r.Err == nil {
		f.add(r)
	}
	return r, r.Err == nil
}

// readPart reads rows as one puzzle or, failing that, as several.
func (f *finder) readPart(rows []text.Line) {
	if !slices.ContainsFunc(rows, isFilled) {
		return
	}
	if whole, ok := f.try(rows); !ok {
		for _, r := range readStacked(f.block(rows), whole) {
			f.add(r)
		}
	}
}

func titleOf(note string) string {
	if title, ok := strings.CutPrefix(note, text.TitleMark); ok {
		return title
	}
	return strings.Trim(note, " \"=-*\t,;|")
}

// note takes the first of some lines of words as a title, and any size that they give.
func (f *finder) note(l text.Line, isLater bool) {
	const longestTitle = 200
	if !utf8.ValidString(l.Text) {
		f.settle()
		f.keep(reading{Entry: grid.Entry{Line: l.Number, Err: undecoded(l)}})
		return
	}
	if title := titleOf(l.Text); !isLater && len(title) <= longestTitle {
		f.next.Title = title
	}
	f.next.Sizes = append(f.next.Sizes, text.SizesIn(l)...)
}

// endHeading reports a size that no rows have followed.
func (f *finder) endHeading() {
	if f.sizes != nil {
		fault := text.Faultf(f.sizes[0], "%q looks like the size of a grid, but no rows follow; if it is a row, say --header no", f.sizes[0].Text)
		f.add(reading{grid.Entry{Line: fault.Line, Name: f.next.Title, Err: fault}, f.block(f.sizes)})
	}
}
