package puzzlefile

import (
	"slices"
	"strings"
	"unicode"

	"gridlisp/builtins/gameland"
)

// longestNote is the length in bytes beyond which a line is taken for a row.
const longestNote = 1000

// isSurelyRow reports whether a line is too long for a note, or has a run of empty cells. A sentence may end in three dots.
func isSurelyRow(text string) bool {
	if strings.Contains(text, " ") {
		text = strings.TrimSuffix(text, "...")
	}
	return len(text) > longestNote || slices.ContainsFunc([]string{"..", ". .", ".,.", ".\t."}, func(run string) bool { return strings.Contains(text, run) })
}

func fieldsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(delimiters, r) })
}

// isWordy reports whether a line has a word that it does not pair, and is not mostly empty cells.
func isWordy(text string) bool {
	if isSurelyRow(text) || gameland.IsRow(text) {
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
	return wordy && 2*paired <= len(fields) && 3*empties < len(fields)+1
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
