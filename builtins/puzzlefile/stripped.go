package puzzlefile

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// largestStripped is the longest side of a grid that is made up from a header and a few characters.
const largestStripped = 200

// takeStrippedGrid takes as many lines as the header says, if they are a grid whose empty cells
// are spaces, and an editor has stripped those that ended its lines, perhaps leaving nothing.
func (p *parser) takeStrippedGrid() {
	if len(p.header.numbers) != 2 || p.Empty != "" {
		return
	}
	for _, height := range p.header.numbers {
		width := p.header.other(height)
		r, ok := p.readStripped(p.next, width, height)
		end := p.next + height
		if p.at(p.next) == "" {
			if lower, fits := p.readStripped(p.next+1, width, height); fits && ok {
				r.Doubt = "the blank line below the header was read as a row of empty cells; mark empty cells with . to leave no doubt"
			} else if fits {
				r, ok, end = lower, true, end+1
			}
		}
		if ok {
			r.sized, p.next = true, end
			p.add(r)
			return
		}
	}
}

func (p *parser) readStripped(top, width, height int) (r reading, ok bool) {
	if height > len(p.lines)-top || max(width, height) > largestStripped || p.at(top+height) != "" && !p.isHeader(top+height) {
		return r, false
	}
	texts := p.lines[top : top+height]
	if slices.ContainsFunc(texts, func(row string) bool {
		return strings.HasSuffix(row, " ") || strings.ContainsAny(row, "._-*"+delimiters) || utf8.RuneCountInString(row) > width
	}) {
		return r, false
	}
	t := cut(texts, splitPacked)
	if !t.has(isBlank) {
		return r, false
	}
	rows := make([]line, height)
	for y, text := range texts {
		rows[y] = line{top + y + 1, text}
	}
	r = t.filledTo(width).read(rows, "")
	return r, r.Err == nil
}
