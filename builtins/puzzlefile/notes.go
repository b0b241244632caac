package puzzlefile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/gameland"
)

// isGap reports whether line i is blank, and no row of spaces or tabs like the one beside it.
func (p *parser) isGap(i int) bool {
	text := p.at(i)
	if strings.TrimSpace(text) != "" {
		return false
	}
	if text == "" {
		return true
	}
	const reach = 100
	above, below := i, i
	for p.at(above) == text && i-above < reach {
		above--
	}
	for p.at(below) == text && below-i < reach {
		below++
	}
	return !slices.ContainsFunc([]string{p.at(above), p.at(below)}, func(other string) bool {
		if tabs := strings.Count(text, "\t"); tabs > 0 {
			return tabs == strings.Count(other, "\t")
		}
		return len(text) == utf8.RuneCountInString(other) && (gameland.IsRow(other) && !strings.Contains(other, ".") || !strings.ContainsAny(other, "._-*"))
	})
}

// isComment reports whether line i starts with a comment's mark that is not a cell.
func (p *parser) isComment(i int) bool {
	text := strings.TrimSpace(p.at(i))
	if text == "" || !strings.ContainsAny(text[:1], "#;%") && !strings.HasPrefix(text, "//") {
		return false
	}
	if text[0] == ';' {
		words := strings.TrimLeft(text, ";")
		if words == "" || words[0] != ' ' && (strings.Contains(words, ";") || !isWordy(words) && strings.Contains(strings.TrimLeft(p.at(i-1)+p.at(i+1), ";"), ";")) {
			return false
		}
	} else if len(text) > 1 && (text[1] == ' ' && isWordy(text) || isDigits(text[1:])) {
		return true
	}
	for _, other := range [...]string{p.at(i - 1), p.at(i + 1)} {
		if sameShape(text, other) && (text[0] == ';' && strings.Contains(other, ";") && !strings.HasPrefix(other, "; ") || text[0] != ';' && !isWordy(text) && !isWordy(other)) {
			return false
		}
	}
	return !isHexColor(text)
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func isHexColor(text string) bool {
	const length = len("#rrggbb")
	return len(text) >= length && text[0] == '#' && strings.Trim(text[1:length], "0123456789abcdefABCDEF") == ""
}

// withoutRemark drops a comment from the end of a line.
func withoutRemark(text string) string {
	for _, mark := range [...]string{" # ", "\t# ", " // ", "\t// "} {
		if row, remark, found := strings.Cut(text, mark); found && !strings.Contains(row, `"`) && isWordy(remark) {
			return strings.TrimRight(row, " \t")
		}
	}
	return text
}

// sameShape reports whether two lines could be rows of one grid.
func sameShape(a, b string) bool {
	a, b = withoutQuoted(a), withoutQuoted(b)
	for _, delimiter := range delimiters {
		if m, n := strings.Count(a, string(delimiter)), strings.Count(b, string(delimiter)); m > 0 && m == n {
			return true
		}
	}
	if both := a + b; strings.Contains(both, " ") && !strings.ContainsAny(both, "._-*~"+delimiters) && utf8.RuneCountInString(a) == utf8.RuneCountInString(b) {
		return true // the spaces may be cells
	}
	a, b = strings.TrimSpace(a), strings.TrimSpace(b)
	if a == "" || b == "" || strings.ContainsAny(a, delimiters) || strings.ContainsAny(b, delimiters) {
		return false
	}
	m, n := len(strings.Fields(a)), len(strings.Fields(b))
	sameLength := utf8.RuneCountInString(a) == utf8.RuneCountInString(b)
	spacesAreCells := strings.Contains(a+b, "  ") && !(table{strings.Fields(a), strings.Fields(b)}).has(isPunctuation)
	return m == n && (sameLength || m > 1 && !spacesAreCells)
}

func resemblesNeighbor(block []line, i int) bool {
	return i > 0 && sameShape(block[i].text, block[i-1].text) || i+1 < len(block) && sameShape(block[i].text, block[i+1].text)
}

// isNote reports whether a line is words that cannot be a row of the lines around it.
func isNote(block []line, i int) bool { return !resemblesNeighbor(block, i) && isWordy(block[i].text) }

// isRuler reports whether a line only divides others, as ===== or a spreadsheet's blank row does.
func isRuler(block []line, i int) bool {
	const reach = 8
	text := strings.Trim(block[i].text, " ")
	if text == "" || strings.Trim(text, text[:1]) != "" {
		return false
	}
	mark := text[:1]
	isDelimiter := strings.Contains(delimiters, mark)
	if !isDelimiter && (len(text) < 3 || !strings.Contains("=`-_*", mark)) {
		return false
	}
	hasOtherEmpty := false
	for _, l := range block[max(i-reach, 0):min(i+reach, len(block))] {
		if strings.Trim(l.text, mark+" ") == "" || isWordy(l.text) && !isDelimiter {
			continue
		}
		if !isDelimiter && strings.Contains(l.text, mark) || isDelimiter && strings.Contains(strings.Trim(l.text, mark), mark+mark) || strings.Contains(l.text, "~") {
			return false
		}
		hasOtherEmpty = hasOtherEmpty || strings.ContainsAny(l.text, ".0")
	}
	return hasOtherEmpty || !resemblesNeighbor(block, i) || mark == "=" || mark == "`"
}

// isProse reports whether lines that resemble each other are sentences, and not a grid of words.
func isProse(rows []line) bool {
	var fields, characters []string
	for _, row := range rows {
		if !isWordy(row.text) || hasBlankCell(row.text) {
			return false
		}
		fields = append(fields, fieldsOf(row.text)...)
		characters = append(characters, splitPacked(row.text)...)
	}
	if len(fields) == len(rows) {
		fields = characters
	}
	return 2*strays(fields) > len(fields)
}

// hasBlankCell reports whether a delimited line has a blank cell before one that is not, as no sentence has.
func hasBlankCell(text string) bool {
	text = strings.TrimRight(text, " "+delimiters)
	return strings.IndexAny(text, ",;") == 0 || slices.ContainsFunc([]string{",,", ";;", "\t\t"}, func(gap string) bool { return strings.Contains(text, gap) })
}

// readWithoutNotes looks for a well-formed puzzle between a few first and last lines that are foreign to it.
func (p *parser) readWithoutNotes(rows []line) (reading, bool) {
	const most, sampleRows = 5, 16
	for top := 0; top <= most && top < len(rows); top++ {
		for end := len(rows); end >= len(rows)-most && end > top; end-- {
			if top == 0 && end == len(rows) {
				continue
			}
			sample := rows[top:min(end, top+sampleRows)]
			if !areNotes(rows[:top], sample) || !areNotes(rows[end:], sample) {
				continue
			}
			if top > 0 && setsOff(rows[top], rows[top-1]) || end < len(rows) && setsOff(rows[end-1], rows[end]) {
				continue
			}
			if r := p.read(rows[top:end]); r.Err == nil {
				if top > 0 {
					p.noteTitle(rows[0])
				}
				return r, true
			}
		}
	}
	return reading{}, false
}

// areNotes reports whether lines are foreign to rows. Blank rows of a spreadsheet may lie among notes that it has padded.
func areNotes(lines, rows []line) bool {
	return !slices.ContainsFunc(lines, func(l line) bool {
		if isSpacer(l) {
			return !slices.ContainsFunc(lines, func(note line) bool { return setsOff(l, note) })
		}
		return !isForeign(l.text, rows)
	})
}

func isSpacer(l line) bool { return l.text != "" && strings.Trim(l.text, delimiters) == "" }

// setsOff reports whether l is a spreadsheet's blank row that belongs to the note beside it.
func setsOff(l, note line) bool {
	return isSpacer(l) && !isSpacer(note) && sameShape(l.text, note.text)
}

// isForeign reports whether a line has too little in common with rows to be one that has a slip in it.
func isForeign(text string, rows []line) bool {
	if isSurelyRow(text) || hasSpacesAsCells(text) && hasSpacesAsCells(strings.Join(textsOf(rows), "")) {
		return false
	}
	model := slices.MaxFunc(rows, func(a, b line) int { return len(fieldsOf(a.text)) - len(fieldsOf(b.text)) }).text
	if gameland.IsRow(model) && gameland.IsRow(text) || isSeparatedRow(text, model) {
		return false
	}
	if len(fieldsOf(model)) < 2 && !strings.ContainsAny(model, delimiters) || !sameShape(text, model) {
		cells := splitPacked(text)
		if extra := len(cells) - len(splitPacked(model)); -2 <= extra && extra <= 2 && strings.Contains(text, ".") && !isWordy(text) {
			return false
		}
		if len(fieldsOf(model)) > 1 && len(fieldsOf(text)) > 1 {
			cells = fieldsOf(text)
		}
		cells = slices.DeleteFunc(cells, isBlank)
		return 2*strays(cells) > len(cells) && (isWordy(text) || !sameShape(text, model))
	}
	// A spreadsheet pads a title to the width of the table.
	fields := fieldsOf(text)
	hasWords := slices.ContainsFunc(rows, func(l line) bool { return slices.ContainsFunc(fieldsOf(l.text), hasWord) })
	return isWordy(text) && (!hasWords || len(fields) > 1 && 2*strays(fields) > len(fields))
}

// isSeparatedRow reports whether a line is cells like those of a separated row, however many:
// it has no words, or it starts with a blank cell where blank cells are the empty ones.
func isSeparatedRow(text, model string) bool {
	fields, others := fieldsOf(text), fieldsOf(model)
	if strings.IndexAny(text, delimiters) == 0 && strings.ContainsAny(model, delimiters) {
		return len(fields) > 0 && !slices.ContainsFunc(others, isVisibleEmpty)
	}
	const longest = 2
	return len(fields) > 2 && len(others) > 2 && !slices.ContainsFunc(fields, func(field string) bool { return len(field) > longest })
}

// hasSpacesAsCells reports whether text is spaced as no sentence is, and has no other mark for an empty cell.
func hasSpacesAsCells(text string) bool {
	return (strings.Contains(text, "  ") || strings.Trim(text, " ") != text) && !strings.ContainsAny(text, "._-*:"+delimiters) &&
		!slices.ContainsFunc(strings.Fields(text), func(field string) bool { return hasWord(field) && field != strings.ToUpper(field) })
}

// noteTitle keeps the last line of words before a puzzle as its name.
func (p *parser) noteTitle(l line) {
	const longest = 60
	if text := strings.Trim(l.text, " \"=-*"+delimiters); isWordy(text) && len(text) <= longest {
		p.title = text
	}
}
