package puzzlefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	return !slices.ContainsFunc([]string{p.at(i - 1), p.at(i + 1)}, func(other string) bool {
		if tabs := strings.Count(text, "\t"); tabs > 0 {
			return tabs == strings.Count(other, "\t")
		}
		return len(text) == utf8.RuneCountInString(other) && (isMapRow(other) && !strings.Contains(other, ".") || !strings.ContainsAny(other, "._-*0"))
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
		if words == "" || words[0] != ' ' && strings.Contains(words, ";") {
			return false
		}
	} else if len(text) > 1 && text[1] == ' ' && isWordy(text) {
		return true
	}
	for _, other := range [...]string{p.at(i - 1), p.at(i + 1)} {
		if sameShape(text, other) && (text[0] == ';' && strings.Contains(other, ";") && !strings.HasPrefix(other, "; ") || text[0] != ';' && !isWordy(text) && !isWordy(other)) {
			return false
		}
	}
	return !isHexColor(text)
}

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
	a, b = strings.TrimSpace(a), strings.TrimSpace(b)
	if a == "" || b == "" || strings.ContainsAny(a, delimiters) || strings.ContainsAny(b, delimiters) {
		return false
	}
	m, n := len(strings.Fields(a)), len(strings.Fields(b))
	sameLength := utf8.RuneCountInString(a) == utf8.RuneCountInString(b)
	if m > 1 && m == n {
		spacesAreCells := strings.Contains(a+b, "  ") && !(table{strings.Fields(a), strings.Fields(b)}).has(isPunctuation)
		return sameLength || !spacesAreCells
	}
	return sameLength && (m == n || !strings.ContainsAny(a+b, "._-*~") && !(m > 1 && n > 1))
}

func fieldsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(delimiters, r) })
}

// isWordy reports whether a line has a word that it does not pair, and is not mostly empty cells.
func isWordy(text string) bool {
	const longest = 4000
	if len(text) > longest || isMapRow(text) {
		return false
	}
	fields := fieldsOf(text)
	counts := table{fields}.counts()
	empties, paired, wordy := 0, 0, false
	for _, field := range fields {
		if isVisibleEmpty(field) {
			empties++
		} else if counts[field] == 2 {
			paired++
		}
		wordy = wordy || counts[field] != 2 && hasWord(field)
	}
	return wordy && 2*paired <= len(fields) && 3*empties < len(fields)+1 && !strings.Contains(strings.TrimSuffix(text, "..."), "..")
}

// hasWord reports whether a field has letters that could be spoken: three or more,
// with a vowel, in one case after the first, and not mostly in pairs as a row's are.
func hasWord(field string) bool {
	for word := range strings.FieldsFuncSeq(field, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters, doubled := []rune(word), 0
		if len(letters) < 3 {
			continue
		}
		for i := range letters[1:] {
			if letters[i] == letters[i+1] {
				doubled += 2
			}
		}
		tail := string(letters[1:])
		isCased := tail == strings.ToLower(tail) || word == strings.ToUpper(word) && len(word) >= len(field)-2
		isSpoken := strings.ContainsAny(word, "aeiouyAEIOUY") || len(word) > len(letters)
		if isCased && isSpoken && 2*doubled < len(letters) && !isAllPairs(splitPacked(field)) {
			return true
		}
	}
	return false
}

func isAllPairs(cells []string) bool { return strays(cells) == 0 }

// strays counts the cells that are neither empty, nor bridges, nor one of a pair.
func strays(cells []string) (n int) {
	for cell, count := range (table{cells}).counts() {
		if count != 2 && !isBlank(cell) && !isVisibleEmpty(cell) {
			n += count
		}
	}
	return n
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
		if !isWordy(row.text) {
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

// readWithoutNotes looks for a well-formed puzzle between a few first and last lines that are foreign to it.
func (p *parser) readWithoutNotes(rows []line) (reading, bool) {
	const most = 5
	for top := 0; top <= most && top < len(rows); top++ {
		for end := len(rows); end >= len(rows)-most && end > top; end-- {
			if top == 0 && end == len(rows) {
				continue
			}
			notes := append(rows[:top:top], rows[end:]...)
			if slices.ContainsFunc(notes, func(l line) bool { return !isSpacer(l) && !isForeign(l.text, rows[top:end]) }) {
				continue
			}
			// A spreadsheet's blank row beside a note belongs to the note.
			if top > 0 && isSpacer(rows[top]) && !isSpacer(rows[top-1]) || end < len(rows) && isSpacer(rows[end-1]) && !isSpacer(rows[end]) {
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

func isSpacer(l line) bool { return l.text != "" && strings.Trim(l.text, delimiters) == "" }

// isForeign reports whether a line has too little in common with rows to be one that has a slip in it.
func isForeign(text string, rows []line) bool {
	model := rows[len(rows)-1].text
	if isMapRow(model) && isMapRow(text) {
		return false
	}
	if len(fieldsOf(model)) < 2 && !strings.ContainsAny(model, delimiters) || !sameShape(text, model) {
		cells := splitPacked(text)
		if len(fieldsOf(model)) > 1 && len(fieldsOf(text)) > 1 {
			cells = fieldsOf(text)
		}
		return 2*strays(cells) > len(cells) && (isWordy(text) || !sameShape(text, model))
	}
	// A spreadsheet pads a title to the width of the table.
	fields := fieldsOf(text)
	hasWords := slices.ContainsFunc(rows, func(l line) bool { return slices.ContainsFunc(fieldsOf(l.text), hasWord) })
	return isWordy(text) && (!hasWords || len(fields) > 1 && strays(fields) == len(fields))
}

// noteTitle keeps the last line of words before a puzzle as its name.
func (p *parser) noteTitle(l line) {
	const longest = 60
	if text := strings.Trim(l.text, " \"=-*"+delimiters); isWordy(text) && len(text) <= longest {
		p.title = text
	}
}
