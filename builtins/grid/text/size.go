package text

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Size is something that a file says of a puzzle's size.
type Size struct {
	Line           // where it says so, and in what words
	Numbers []int  // a side; a width and a height in either order; or either of those with a count of pairs
	Measure string // what a lone number is, unless it is both sides: "width", "height" or "pairs"
}

// AnyPairs stands for the count of pairs in a game that has none.
const AnyPairs = -1

func (s Size) fits(width, height, pairs int) bool {
	are := func(numbers ...int) bool {
		return slices.Equal(slices.Sorted(slices.Values(s.Numbers)), slices.Sorted(slices.Values(numbers)))
	}
	if s.Measure != "" {
		return pairs == AnyPairs && s.Measure == "pairs" || are(map[string]int{"width": width, "height": height, "pairs": pairs}[s.Measure])
	}
	isProduct := strings.ContainsAny(s.Text, "xX×")
	givesOneSide := are(width) || are(width, pairs) && !isProduct
	return are(width, height) || are(width, height, pairs) || width == height && givesOneSide
}

// Disagreement returns the fault of a puzzle that is not as large as its block says, or nil.
func (b Block) Disagreement(width, height, pairs int) *Fault {
	for _, s := range b.Sizes {
		if s.fits(width, height, pairs) {
			continue
		}
		given, actual := "size", fmt.Sprintf("are %d wide and %d high", width, height)
		couldCountPairs := pairs != AnyPairs && s.fits(width, height, s.Numbers[len(s.Numbers)-1])
		if couldCountPairs && len(s.Numbers) != 2 {
			given, actual = "count of pairs", "have "+Counted(pairs, "pair")
		} else if couldCountPairs {
			actual += ", with " + Counted(pairs, "pair")
		}
		return Faultf(s.Line, "the %s is given as %q, but the rows %s; mend one of them, or put # before a line that is only a note",
			given, strings.Trim(s.Text, " "+delimiters), actual)
	}
	return nil
}

// IsSize reports whether a line is nothing but numbers that could be a size.
func IsSize(line string) bool { return numbersOf(line) != nil }

func numbersOf(line string) (numbers []int) {
	const longest, largestSide = 80, 100 // a longer number is a row of digits
	if strings.ContainsAny(line, ",;\t") {
		line = strings.ReplaceAll(line, `"`, "")
	}
	line = strings.TrimRight(line, " ,;\t")
	if len(line) > longest || strings.IndexAny(line, ",;xX") == 0 || hasBlankCell(line) {
		return nil
	}
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" ,;\txX×", r) }) {
		n, err := strconv.Atoi(field)
		if err != nil || field[0] < '1' || len(numbers) == 3 {
			return nil
		}
		numbers = append(numbers, n)
	}
	if len(numbers) == 1 && (numbers[0] > largestSide || strings.ContainsAny(line, "xX")) {
		return nil
	}
	return numbers
}

// SizeOf joins lines that IsSize accepts, since each number may have a line of its own.
func SizeOf(lines []Line) Size {
	s := Size{Line: lines[0]}
	for i, l := range lines {
		if s.Numbers = append(s.Numbers, numbersOf(l.Text)...); i > 0 {
			s.Text += " " + l.Text
		}
	}
	return s
}

var sizePatterns = sync.OnceValues(func() (product, named *regexp.Regexp) {
	return regexp.MustCompile(`([1-9]\d{0,6}) ?[xX×] ?0*([1-9]\d{0,6})`), regexp.MustCompile(`(?i)\b([a-z]+)[\s:=,;"]+(\d{1,7})\b`)
})

// SizesIn returns what a note says of a size, as "Level 3 (5x5)" and "Width: 5" do.
func SizesIn(note Line) (sizes []Size) {
	product, named := sizePatterns()
	if all := product.FindAllStringSubmatch(note.Text, 2); len(all) == 1 {
		return []Size{{Line: note, Numbers: numbersOf(all[0][1] + " " + all[0][2])}}
	} else if all != nil {
		return nil // a range of sizes
	}
	for _, match := range named.FindAllStringSubmatch(note.Text, -1) {
		if s, ok := namedSize(note.Number, match[1], match[2]); ok && len(match[1]) > 1 {
			sizes = append(sizes, s)
		}
	}
	return sizes
}

func namedSize(line int, name, number string) (Size, bool) {
	measure, ok := map[string]string{
		"size": "", "n": "", "width": "width", "w": "width", "columns": "width", "cols": "width",
		"height": "height", "h": "height", "rows": "height", "pairs": "pairs", "colors": "pairs", "colours": "pairs",
	}[strings.ToLower(name)]
	s := Size{Line{line, fmt.Sprint(name, " ", number)}, numbersOf(number), measure}
	if n, err := strconv.Atoi(withoutZeroFraction(number)); err == nil {
		s.Numbers = []int{n}
	}
	return s, ok && s.Numbers != nil
}
