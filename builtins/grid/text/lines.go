package text

import (
	"strings"
	"unicode/utf8"
)

// A Line is a line of a file, with its number from 1.
type Line struct {
	Number int
	Text   string
}

// Lines parts a text into lines, and undoes what editors, spreadsheets, web pages and mail programs do to them.
// White space is left on a line of its own only if it could be a row of blank cells.
func Lines(source string) []Line {
	for _, change := range [...][2]string{
		{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\f", ""}, {"\x1a", ""},
		{"\ufeff", ""}, {"\u200b", ""}, {"\u00a0", " "}, {"\u202f", " "}, {"…", "..."},
	} {
		source = strings.ReplaceAll(source, change[0], change[1])
	}
	lines := make([]Line, 0, strings.Count(source, "\n")+1)
	for text := range strings.SplitSeq(source, "\n") {
		lines = append(lines, Line{len(lines) + 1, text})
	}
	if rest, ok := strings.CutPrefix(strings.Trim(lines[0].Text, `" `+delimiters), "sep="); ok && len(rest) <= 1 {
		lines[0].Text = "" // Excel's note of the delimiter
	}
	unquote(lines, 0)
	eachStretch(lines, func(l Line) bool { return l.Text != "" && l.Text[0] <= ' ' && strings.TrimSpace(l.Text) == "" }, func(from, to int) {
		for i := from; i < to; i++ {
			if !Alike(lines[i].Text, at(lines, from-1)) && !Alike(lines[i].Text, at(lines, to)) {
				lines[i].Text = ""
			}
		}
	})
	return lines
}

// unquote drops the > that a mail puts before each line. One or two could be cells.
func unquote(lines []Line, depth int) {
	const deepest = 10
	eachStretch(lines, func(l Line) bool { return strings.HasPrefix(l.Text, ">") }, func(from, to int) {
		if depth < deepest && (to-from > 2 || to-from == 2 && strings.HasPrefix(lines[from].Text, "> ")) {
			for i := from; i < to; i++ {
				lines[i].Text = strings.TrimPrefix(lines[i].Text[1:], " ")
			}
			unquote(lines[from:to], depth+1)
		}
	})
}

func eachStretch(lines []Line, test func(Line) bool, do func(from, to int)) {
	for from, to := 0, 0; to <= len(lines); to++ {
		if to == len(lines) || !test(lines[to]) {
			if to > from {
				do(from, to)
			}
			from = to + 1
		}
	}
}

func at(lines []Line, i int) string {
	if i < 0 || i >= len(lines) {
		return ""
	}
	return lines[i].Text
}

// Alike reports whether two lines have the layout of rows of one grid.
func Alike(a, b string) bool {
	for _, delimiter := range delimiters {
		if m, n := strings.Count(withoutQuoted(a), string(delimiter)), strings.Count(withoutQuoted(b), string(delimiter)); m+n > 0 {
			return m == n
		}
	}
	isDotted := func(row string) bool { return len(strings.Fields(row)) == 1 && strings.ContainsAny(row, "._") }
	if m, n := len(strings.Fields(a)), len(strings.Fields(b)); m != n && (isDotted(a) || isDotted(b)) || m == n && m > 1 {
		return m == n
	}
	return a != "" && utf8.RuneCountInString(a) == utf8.RuneCountInString(b)
}

// IsSpacer reports whether a line is a row of blank cells, as a spreadsheet leaves between tables.
func IsSpacer(line string) bool { return strings.Trim(line, ` ";,`+"\t") == "" }
