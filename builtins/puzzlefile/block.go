package puzzlefile

import (
	"slices"
	"strings"
)

// A divider reports whether line i of a block lies between puzzles.
type divider func(block []line, i int) bool

func (d divider) parts(block []line) bool {
	for i := range block {
		if d(block, i) {
			return true
		}
	}
	return false
}

var allDividers = [...]divider{isNote, isRuler}

// readBlock reads lines as one puzzle or, failing that, parts them by each kind of divider
// in turn. If they are the last lines taken, the puzzle may go on after a gap.
func (p *parser) readBlock(block []line, dividers []divider, last bool) {
	if len(block) == 0 {
		return
	}
	r := p.read(block)
	for len(dividers) > 0 && r.Err != nil && !dividers[0].parts(block) {
		dividers = dividers[1:]
	}
	if r.Err != nil && len(dividers) < len(allDividers) {
		if trimmed, ok := p.readWithoutNotes(block); ok {
			r = trimmed
		}
	}
	switch {
	case r.Err == nil:
		p.add(r)
	case len(dividers) > 0:
		start := 0
		for i, l := range block {
			if dividers[0](block, i) {
				p.readBlock(block[start:i], dividers[1:], false)
				p.noteTitle(l)
				start = i + 1
			}
		}
		p.readBlock(block[start:], dividers[1:], last)
	case p.readStacked(block):
	case isProse(block):
		p.noteTitle(block[len(block)-1])
	case last:
		p.add(p.readAcrossGaps(block, r))
	default:
		p.add(r)
	}
}

// readStacked adds the puzzles of a spreadsheet that parts them by blank rows, if all are well formed.
// Their own rows may be blank too, so each ends at the first blank row that leaves it whole.
func (p *parser) readStacked(block []line) bool {
	const mostRows = 200
	var found []reading
	start := 0
	for end := 1; end <= len(block) && end-start <= mostRows; end++ {
		if isSpacer(block[start]) {
			start = end
		} else if !isSpacer(block[end-1]) && (end == len(block) || isSpacer(block[end])) {
			if r := p.read(block[start:end]); r.Err == nil {
				found, start = append(found, r), end
			}
		}
	}
	if len(found) < 2 || start < len(block) {
		return false
	}
	for _, r := range found {
		p.add(r)
	}
	return true
}

// readAcrossGaps joins blocks to an unfinished reading if that completes it, as
// when a text is double-spaced, or an editor has stripped a row of spaces.
func (p *parser) readAcrossGaps(rows []line, first reading) reading {
	const mostBlocks = 64
	resume, r := p.next, first
	for blocks := 0; r.unfinished && resume >= p.joined; blocks++ {
		if blocks == mostBlocks {
			p.joined = p.next
			break
		}
		for ; p.next < len(p.lines) && p.isGap(p.next); p.next++ {
			if first.blankIsEmpty && !strings.ContainsAny(rows[0].text, delimiters) {
				rows = append(rows, line{p.next + 1, ""})
			}
		}
		if p.next == len(p.lines) || p.isHeader(p.next) {
			break
		}
		rows = append(rows, p.takeBlock()...)
		if r = p.read(rows); r.Err == nil {
			return r
		}
	}
	p.next = resume
	return first
}

// read reads lines as one puzzle, whose first line may yet be a header.
func (p *parser) read(rows []line) reading {
	if m, ok := askGames(rows); ok {
		return m
	}
	all := readGrid(rows, p.Empty, p.header)
	numbers := headerNumbers(rows[0].text)
	if numbers == nil || len(rows) == 1 || p.Header == NoHeader || len(p.header.numbers) > 1 {
		return all
	}
	rest := readGrid(rows[1:], p.Empty, header{rows[0], numbers})
	switch {
	case p.Header == HasHeader:
		return rest
	case rest.Err != nil || !rest.sized:
		return all
	case all.Err == nil && slices.ContainsFunc(rest.Grid.Names, isDigits) && (!rest.blankIsEmpty || len(rows[0].text) >= len(rows[1].text)):
		return failure(rows[0].number, "%q could be the grid's size or its first row; say which with --header yes or --header no", rows[0].text)
	}
	return rest
}
