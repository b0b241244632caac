package text

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind is what a line is for.
type Kind int

// The kinds of line.
const (
	Row Kind = iota
	Comment
	Note    // words, such as a title
	Ruler   // parts two puzzles
	Heading // starts a puzzle, and may be its size
)

const longestNote = 1000

// TitleMark starts a line that is a title, whatever else it looks like.
const TitleMark = "Title: "

// Classify tells the kinds of lines[from:to], none of which is blank. A line is a Row
// if it could be one, even with a slip in it, so that the slip is reported.
func Classify(lines []Line, from, to int) []Kind {
	rows, kinds := profileOf(lines[max(from-2, 0):min(to+2, len(lines))]), make([]Kind, to-from)
	for i := from; i < to; i++ {
		line, above, below := WithoutRemark(lines[i].Text), nearest(lines, i, -1), nearest(lines, i, 1)
		isWords := isWordy(line) && !rows.couldBeRow(line, above, false) && !rows.couldBeRow(line, below, true)
		isOnlyWords := !strings.ContainsAny(above, "0123456789") && strings.ContainsFunc(above, unicode.IsLetter)
		followsLike := i > from && kinds[i-from-1] != Note && Alike(line, above) && !isOnlyWords
		isSerialNumber := i == from && isNumbering(line) && len(below) > len(line)+1 && !Alike(line, below)
		switch kind := &kinds[i-from]; {
		case strings.HasPrefix(strings.TrimSpace(line), "```"): // Markdown's fence, which may name a language
			*kind = Ruler
		case isMarked(line) && (isWords || isBareComment(line, above, below)):
			*kind = Comment
		case isWords, strings.HasPrefix(line, TitleMark), isSerialNumber:
			*kind = Note
		case rows.isRuler(line, above, below), strings.TrimSpace(line) == "0 0" && i == to-1 && !followsLike:
			*kind = Ruler
		case IsSize(line) && !followsLike && (i == from || i < to-1 || kinds[i-from-1] != Row):
			*kind = Heading
		}
	}
	return kinds
}

// nearest looks past one blank line, since a file may be double-spaced.
func nearest(lines []Line, i, step int) string {
	if text := at(lines, i+step); text != "" {
		return text
	}
	return at(lines, i+2*step)
}

func fieldsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(delimiters, r) })
}

func count(cells []string) map[string]int {
	counts := map[string]int{}
	for _, cell := range cells {
		counts[cell]++
	}
	return counts
}

// countUnpaired counts the cells that are neither empty nor one of a pair.
func countUnpaired(cells []string, counts map[string]int) (n int) {
	for _, cell := range cells {
		if counts[cell] != 2 && cell != "" && !IsEmptyMark(cell) {
			n++
		}
	}
	return n
}

func hasLower(text string) bool { return strings.ContainsFunc(text, unicode.IsLower) }

// firstWord returns where three letters in a row start, or two ideographs, or else -1.
func firstWord(text string) int {
	for letters := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if utf8.RuneCountInString(letters) >= 3 || len(letters) >= len("数字") {
			return strings.Index(text, letters)
		}
	}
	return -1
}

func hasBlankCell(line string) bool {
	return strings.Contains(line, ",,") || strings.Contains(line, ";;") || strings.Contains(line, "\t\t")
}

// isWordy reports whether a line has a word, and is not a row whose pairs are whole but for a slip.
func isWordy(line string) bool {
	const unpairedBySlip = 2
	isFramed := strings.Count(line, "|") > 1
	line = strings.Trim(line, " "+delimiters)
	if decoration, words, ok := strings.Cut(line, " "); ok && len(decoration) > 1 && strings.Trim(decoration, "=-*") == "" {
		line = strings.TrimSuffix(words, " "+decoration)
	}
	if len(line) > longestNote || isFramed || firstWord(line) < 0 || hasBlankCell(line) || strings.Contains(line, "~") {
		return false
	}
	cells, characters := fieldsOf(line), splitPacked(line)
	isNumbered := len(cells) == 2 && IsSize(cells[1])
	if len(cells) == 1 {
		if cells = characters; !hasLower(line) && strings.ContainsAny(line, ".+") {
			return false
		}
	}
	marks := len(cells) - len(slices.DeleteFunc(slices.Clone(cells), IsEmptyMark))
	counts := count(characters)
	unpaired := countUnpaired(slices.Collect(maps.Keys(counts)), counts)
	isSparse, isMostlyUnpaired := 3*marks > len(cells), 2*countUnpaired(cells, count(cells)) > len(cells)-marks
	return isNumbered || !isSparse && isMostlyUnpaired && unpaired > unpairedBySlip
}

// A lineProfile is what some lines are made of.
type lineProfile struct {
	fields                       map[string]int
	characters                   map[rune]bool // of the lines that are surely rows
	hasLower, hasUpper, hasWords bool          // likewise
}

func profileOf(lines []Line) lineProfile {
	c := lineProfile{fields: map[string]int{}, characters: map[rune]bool{}}
	for _, l := range lines {
		for _, field := range fieldsOf(l.Text) {
			c.fields[field]++
		}
		if !isWordy(l.Text) && !isRepetition(l.Text) && !isMarked(l.Text) && !IsSize(l.Text) {
			c.hasWords = c.hasWords || firstWord(l.Text) >= 0 && len(fieldsOf(l.Text)) > 1
			for _, r := range l.Text[:min(len(l.Text), longestNote)] {
				c.characters[r], c.hasLower, c.hasUpper = true, c.hasLower || unicode.IsLower(r), c.hasUpper || unicode.IsUpper(r)
			}
		}
	}
	return c
}

// couldBeRow reports whether a line with a word could be a row like its neighbour: one that starts
// as such a row, or has the same layout and is not written as no row near it is.
func (p lineProfile) couldBeRow(line, neighbor string, isAbove bool) bool {
	if isRepetition(neighbor) && !p.characters[rune(neighbor[0])] {
		return false // it underlines the words
	} else if start := strings.TrimRight(line[:firstWord(line)], " (<-:"); !Alike(line, neighbor) {
		return len(start) > 2 && !isMarked(start) && slices.ContainsFunc(splitPacked(start), IsEmptyMark) && Alike(start, neighbor)
	}
	first, _ := utf8.DecodeRuneInString(line[firstWord(line):])
	fields, isCapitalized := fieldsOf(line), unicode.IsUpper(first) && hasLower(line)
	hasNewCase := isCapitalized && !(p.hasLower && p.hasUpper)
	if fields[0] == strings.TrimSpace(line) {
		return !isAbove || !hasNewCase
	}
	hasNewWords := !p.hasWords && (isCapitalized || isMarked(line) || len(fields) > 1)
	hasNewSpaces := strings.Contains(line, " ") && !p.characters[' ']
	isForeign := hasNewCase || hasNewWords || hasNewSpaces
	hasSpacesAsCells := p.characters[' '] && len(line) == len(neighbor) && !hasLower(line)
	hasEmptyCell := slices.ContainsFunc(fields, IsEmptyMark)
	hasKnownCells := 2*countUnpaired(fields, p.fields) < len(fields)
	isLikeItsNeighbor := !isForeign && !isWordy(neighbor)
	return hasSpacesAsCells || hasEmptyCell || hasKnownCells || isLikeItsNeighbor
}

// isNumbering reports whether a line is like Q1, No. 5 or 12.
func isNumbering(line string) bool {
	number := strings.TrimLeftFunc(line, unicode.IsLetter)
	couldBeRow := strings.ContainsAny(line, ",;\t") || strings.Count(line, ".") > 1 || strings.HasPrefix(line, ".")
	return IsSize(strings.Trim(number, " .:)")) && !IsSize(line) && !couldBeRow
}

func isRepetition(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) >= 3 && strings.Contains("=-_*#", line[:1]) && strings.Trim(line, line[:1]) == ""
}

func (p lineProfile) isRuler(line, above, below string) bool {
	isAsLong := func(other string) bool {
		return !isWordy(other) && max(len(line)-len(other), len(other)-len(line)) <= 2
	}
	if !isRepetition(line) {
		return false
	}
	mark := rune(strings.TrimSpace(line)[0])
	isCell := p.characters[mark] || mark == '#' || mark != '=' && !p.characters['.'] && !p.characters['0']
	return !isCell || !isAsLong(above) && !isAsLong(below)
}

func isMarked(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && strings.Contains("#;%", line[:1]) || strings.HasPrefix(line, "//")
}

// isBareComment reports whether a marked line without words is a comment, although its mark could be a cell.
func isBareComment(line, above, below string) bool {
	isLike := func(other string) bool {
		return !isMarked(other) && Alike(line, other) && strings.Contains(line, " ") == strings.Contains(other, " ")
	}
	line = strings.TrimSpace(line)
	rest, fields := strings.TrimLeft(line, "#;%/"), strings.Fields(line)
	isSpacedRow := line[0] == '#' && len(fields) > 2 && !slices.ContainsFunc(fields, func(field string) bool { return len(field) > 1 && !IsSize(field) })
	isNumbered := line[0] == '#' && IsSize(line[1:])
	isSetOff := strings.HasPrefix(rest, " ") || line == "#" || line[0] == '%' || line[0] == '/' || isNumbered
	return isSetOff && !isSpacedRow && !isLike(above) && !isLike(below)
}

// WithoutRemark drops a comment in words from the end of a row.
func WithoutRemark(line string) string {
	for _, mark := range [...]string{" # ", "\t# ", " // ", "\t// ", " ; ", " % "} {
		if row, remark, found := strings.Cut(line, mark); found && isWordy(remark) && !strings.ContainsAny(row, `";`) &&
			!strings.Contains(remark, mark) && !slices.ContainsFunc(strings.Fields(remark), IsEmptyMark) {
			return strings.TrimRight(row, " \t")
		}
	}
	return line
}
