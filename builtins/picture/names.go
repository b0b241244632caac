package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"gridlisp/builtins/puzzlefile"
)

const (
	widestTag  = 3  // columns
	widestName = 24 // in a key
)

// columnsOf measures text as terminals do that give box-drawing characters one column.
func columnsOf(text string) int {
	if len(text) == 1 {
		return 1
	}
	return (&runewidth.Condition{StrictEmojiNeutral: true}).StringWidth(text)
}

func widestOf(texts []string) int {
	widest := 1
	for _, text := range texts {
		widest = max(widest, columnsOf(text))
	}
	return widest
}

// readable returns names that can be seen, and that cannot steer a terminal.
func readable(names []string) []string {
	if !slices.ContainsFunc(names, func(name string) bool { return len(name) != 1 || name[0] <= ' ' || name[0] > '~' }) {
		return names
	}
	result := make([]string, len(names))
	for i, name := range names {
		result[i] = puzzlefile.Printable(name)
		if columnsOf(strings.TrimSpace(result[i])) == 0 {
			result[i] = strconv.QuoteToASCII(name)
		}
	}
	return result
}

// tagsOf returns what to write on each colour's endpoints. Names that are too long for that give way
// to their first letters or, where those are alike, to numbers, and then a key must explain them.
func tagsOf(names []string) (tags []string, needKey bool) {
	if widestOf(names) <= max(widestTag, len(strconv.Itoa(len(names)))) {
		return names, false
	}
	tags = make([]string, len(names))
	for length := 1; length <= widestTag; length++ {
		seen := map[string]bool{}
		for i, name := range names {
			letters := []rune(name)
			tags[i] = string(letters[:min(length, len(letters))])
			if !unicode.IsLetter(letters[0]) || strings.ContainsFunc(tags[i], isSign) || columnsOf(tags[i]) > widestTag {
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

func shortened(name string) string { return runewidth.Truncate(name, widestName, "...") }

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
