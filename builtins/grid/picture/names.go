package picture

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridlisp/builtins/grid/text"

	"github.com/mattn/go-runewidth"
)

const (
	widestTag  = 3  // columns
	WidestName = 24 // in a key
)

// ColumnsOf measures text as terminals do that give box-drawing characters one column.
func ColumnsOf(text string) int {
	if len(text) == 1 {
		return 1
	}
	return terminalWidths().StringWidth(text)
}

func terminalWidths() *runewidth.Condition { return &runewidth.Condition{StrictEmojiNeutral: true} }

// WidestOf returns the columns of the widest text, and 1 at least.
func WidestOf(texts []string) int {
	widest := 1
	for _, text := range texts {
		widest = max(widest, ColumnsOf(text))
	}
	return widest
}

// Readable returns names that can be seen, and that cannot steer a terminal.
func Readable(names []string) []string {
	if !slices.ContainsFunc(names, func(name string) bool { return len(name) != 1 || name[0] <= ' ' || name[0] > '~' }) {
		return names
	}
	result := make([]string, len(names))
	for i, name := range names {
		result[i] = text.Printable(name)
		if ColumnsOf(strings.TrimSpace(result[i])) == 0 {
			result[i] = strconv.QuoteToASCII(name)
		}
	}
	return result
}

// TagsOf returns what to write on each colour's endpoints. Names that are too long for that give way
// to their first letters or, where those are alike, to numbers, and then a key must explain them.
func TagsOf(names []string) (tags []string, needKey bool) {
	if WidestOf(names) <= max(widestTag, len(strconv.Itoa(len(names)))) {
		return names, false
	}
	tags = make([]string, len(names))
	for length := 1; length <= widestTag; length++ {
		seen := map[string]bool{}
		for i, name := range names {
			letters := []rune(name)
			tags[i] = string(letters[:min(length, len(letters))])
			if !unicode.IsLetter(letters[0]) || strings.ContainsFunc(tags[i], isSign) || ColumnsOf(tags[i]) > widestTag {
				break
			}
			seen[tags[i]] = true
		}
		if len(seen) == len(names) {
			return tags, true
		}
	}
	for i := range tags {
		tags[i] = strconv.Itoa(i + 1)
	}
	return tags, true
}

func isSign(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }

// Truncated cuts a text short, if it takes more than that many columns.
func Truncated(text string, columns int) string {
	return terminalWidths().Truncate(text, columns, "...")
}
