package puzzlefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlisp/builtins/grid/text"
)

// A finder goes through the lines of a text.
type finder struct {
	lines []text.Line
	next  text.Block  // what has been said of the puzzle to come
	sizes []text.Line // lines of numbers that wait for their rows
	loose []reading   // blocks with only blank lines between them, which may yet be one puzzle
	found []Entry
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
				f.found = make([]Entry, 0, len(f.lines)/taken)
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
	if f.next.Header != "no" && len(lines) <= 2 && !slices.ContainsFunc(lines, func(l text.Line) bool { return !text.IsSize(l.Text) }) &&
		(len(lines) == 1 || read(f.block(lines)).Err != nil) {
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

// readPart reads rows as one puzzle or, if each is well formed, as several between a spreadsheet's blank rows.
func (f *finder) readPart(rows []text.Line) {
	isFilled := func(l text.Line) bool { return !text.IsSpacer(l.Text) }
	if !slices.ContainsFunc(rows, isFilled) {
		return
	}
	whole, ok := f.try(rows)
	if ok {
		return
	}
	var parts []reading
	b := f.block(nil)
	for from, to := 0, 1; to <= len(rows) && !whole.Err.IsDoubt; to++ {
		// Only a lone blank row is surely no row of a grid, so others stay for the game to judge.
		if to < len(rows) && (isFilled(rows[to]) || !isFilled(rows[to-1]) || !slices.ContainsFunc(rows[to:], isFilled)) {
			continue
		}
		isLone := to+1 >= len(rows) || isFilled(rows[to+1])
		if b.Rows = rows[from:to]; !isLone {
			b.Rows = rows[from : to+1]
		}
		parts, from, b = append(parts, readSized(b)), to+1, text.Block{Options: b.Options}
	}
	if len(parts) < 2 || slices.ContainsFunc(parts, func(r reading) bool { return r.Err != nil && !r.Err.IsDoubt }) {
		parts = []reading{whole}
	} else if i := slices.IndexFunc(parts, func(r reading) bool { return r.Err != nil }); i >= 0 {
		parts = parts[i : i+1]
	}
	for _, r := range parts {
		f.add(r)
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
		f.keep(reading{Entry: Entry{Line: l.Number, Err: undecoded(l)}})
		return
	}
	if title := titleOf(l.Text); !isLater && len(title) <= longestTitle && !strings.HasPrefix(title, "sep=") {
		f.next.Title = title
	}
	f.next.Sizes = append(f.next.Sizes, text.SizesIn(l)...)
}

// endHeading reports a size that no rows have followed.
func (f *finder) endHeading() {
	if f.sizes != nil {
		fault := text.Faultf(f.sizes[0], "%q looks like the size of a grid, but no rows follow; if it is a row, say --header no", f.sizes[0].Text)
		f.add(reading{Entry{Line: fault.Line, Name: f.next.Title, Err: fault}, f.block(f.sizes)})
	}
}

func (f *finder) add(r reading) {
	if len(f.loose) > 0 {
		last := f.loose[len(f.loose)-1].block.Rows
		isDoubleGap := len(last) == 1 && r.block.Rows[0].Number > last[0].Number+2 && !strings.ContainsAny(last[0].Text, "\t")
		if r.block.Title != "" || r.block.Sizes != nil || isDoubleGap {
			f.settle()
		}
	}
	f.count(r)
	f.loose, f.next, f.sizes = append(f.loose, r), text.Block{Options: f.next.Options}, nil
}

// settle keeps the loose blocks. If one is malformed they may be the pieces of a
// grid that is double-spaced, or has lost a row of spaces, and then none is a puzzle.
func (f *finder) settle() {
	faults, isDoubleSpaced := 0, true
	var rows []text.Line
	for _, r := range f.loose {
		if rows = append(rows, r.block.Rows...); r.Err != nil {
			faults++
		}
		isDoubleSpaced = isDoubleSpaced && len(r.block.Rows) == 1
	}
	if len(f.loose) > 1 && faults > 0 {
		b := f.loose[0].block
		b.Rows, b.HasGaps = rows, true
		if joined := read(b); joined.Err == nil || joined.Err.IsDoubt || isDoubleSpaced && (faults > 1 || b.Sizes != nil) {
			f.loose = append(f.loose[:0], joined)
		}
	}
	for _, r := range f.loose {
		f.list(r)
	}
	f.loose = f.loose[:0]
}

func (f *finder) keep(r reading) {
	f.count(r)
	f.list(r)
}

func (f *finder) count(r reading) {
	if r.Puzzle != nil {
		f.cells += r.Puzzle.Shape().Width * r.Puzzle.Shape().Height
	}
}

// list leaves out the answer that some collections give after each puzzle.
func (f *finder) list(r reading) {
	if r.Name == "" || len(f.found) == 0 || !signs().answer.MatchString(r.Name) {
		f.found = append(f.found, r.Entry)
	}
}
