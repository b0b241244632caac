package puzzlefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
)

// A header is the numbers before a grid: its size, its width and height in either
// order, and perhaps how many pairs it has. They may take several lines.
type header struct {
	line    line // the last of them
	numbers []int
}

// headerNumbers returns the numbers of a line that could be a header, or nil.
func headerNumbers(text string) (numbers []int) {
	const longest = 80
	text = strings.TrimRight(withoutRemark(text), " \t,;")
	if len(text) > longest || hasBlankCell(text) {
		return nil
	}
	separators := " \t,;xX×"
	if strings.ContainsAny(text, delimiters) {
		separators += `"`
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	for _, field := range fields {
		n, err := strconv.Atoi(field)
		if err != nil || field[0] < '1' || len(fields) > 3 {
			return nil
		}
		numbers = append(numbers, n)
	}
	// A long number is a row of digits, and a lone one has no x beside it.
	if len(numbers) == 1 && (numbers[0] > 100 && numbers[0] != 1000 || strings.ContainsAny(text, "xX")) {
		return nil
	}
	return numbers
}

// isTerminator reports whether a line is the "0 0" that ends some collections.
func isTerminator(text string) bool { return strings.TrimSpace(text) == "0 0" }

// isHeader reports whether line i is numbers that cannot be a row of the lines around it.
func (p *parser) isHeader(i int) bool {
	text, before, after := p.at(i), p.at(i-1), p.at(i+1)
	numbers := headerNumbers(text)
	if numbers == nil && !isTerminator(text) || p.Header == NoHeader {
		return false
	}
	if sameShape(text, before) && p.header.line.number != i {
		return false
	}
	if strings.HasPrefix(after, " ") && text[0] != ' ' && strings.ContainsFunc(after, unicode.IsLetter) {
		return true
	}
	// The width and the height may have a line each.
	return !sameShape(text, after) || isDigits(text) && isDigits(after) && len(p.at(i+2)) > len(after) && headerNumbers(after) != nil
}

func (p *parser) addHeader(l line) {
	numbers := headerNumbers(l.text)
	if len(p.header.numbers) > 1 && len(numbers) != 1 || len(p.header.numbers) > 2 {
		p.dropHeader()
	}
	p.header = header{l, append(p.header.numbers, numbers...)}
}

// dropHeader reports a header that no grid has followed.
func (p *parser) dropHeader() {
	if h := p.header; h.numbers != nil {
		p.add(failure(h.line.number, "%q looks like the size of a grid, but no rows follow; if it is a row, say --header no", h.line.text))
	}
}

// check returns a reading that agrees with the header, or says how they differ.
func (h header) check(r reading) reading {
	if r.Err != nil || h.numbers == nil {
		return r
	}
	width, height, pairs := r.Grid.Width, r.Grid.Height, len(r.Grid.Names)
	has := func(n int) bool { return slices.Contains(h.numbers, n) }
	count := len(h.numbers)
	_, used := usedBounds(r.Grid.Grid)
	switch {
	case len(headerNumbers(h.line.text)) == 3 && count == 3 && (!has(pairs) || h.numbers[0]+h.numbers[1]+h.numbers[2] != width+height+pairs):
	case count == 1 && has(pairs),
		has(width) && has(height) && (width != height || count == 1 || has(pairs) || h.repeats(width) || h.isSplit()):
		r.sized = true
		return r
	case r.blankIsEmpty && count <= 2 && has(height) && h.other(height) <= max(width, largestStripped) && h.other(height) > used.X:
		return resized(r, h.other(height))
	case count == 1 && !has(width) && !has(height) && h.numbers[0]%11 != 0:
		return r // the puzzle's number in a series, and no row of a pair of digits
	}
	wrong := failure(h.line.number, "the header says %q, but the grid below it is %d wide and %d high, with %s",
		strings.TrimSpace(h.line.text), width, height, text.Counted(pairs, "colour"))
	wrong.unfinished, wrong.blankIsEmpty = height < slices.Max(h.numbers), r.blankIsEmpty
	return wrong
}

func (h header) repeats(n int) bool {
	return slices.Contains(h.numbers[slices.Index(h.numbers, n)+1:], n)
}

// isSplit reports whether the last number has a line to itself, after a count of some kind.
func (h header) isSplit() bool { return len(headerNumbers(h.line.text)) == 1 }

// other returns the dimension that is not the given one.
func (h header) other(n int) int { return h.numbers[0] + h.numbers[len(h.numbers)-1] - n }

// resized adds or removes empty columns on the right, since blanks there are easily lost or gained.
func resized(r reading, width int) reading {
	wide, err := flow.NewGrid(width, r.Grid.Height)
	if err != nil {
		return failure(r.Line, "%s", err)
	}
	for y := range wide.Height {
		copy(wide.Cells[y*width:][:width], r.Grid.Cells[y*r.Grid.Width:][:r.Grid.Width])
	}
	r.Grid.Grid, r.sized = wide, true
	return r
}
