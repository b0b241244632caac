package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Options settle what a text leaves open. The zero value lets the text decide.
type Options struct {
	Empty  string // the mark of an empty cell; a space says that every blank is a cell
	Hole   string // the mark of a cell that is not on the board, or "none"
	Header string // "yes" or "no": whether a first line that could be a size is one
}

// A Block is the lines of one puzzle, and what else the file says of it.
type Block struct {
	Rows  []Line
	Cells [][]string // the rows' cells, if markup has parted them already
	Title string
	Sizes []Size
	// IsExact says that no blank can have been lost or gained at the edges.
	IsExact bool
	// HasGaps says that blank lines lay between the rows.
	HasGaps bool
	// IsDoubleSpaced says that one lay after every row, so that none can be a row itself.
	IsDoubleSpaced bool
	Options
}

// Texts returns the rows without their numbers.
func (b Block) Texts() []string {
	texts := make([]string, len(b.Rows))
	for y, row := range b.Rows {
		texts[y] = row.Text
	}
	return texts
}

// emptyMarks are what people write for nothing, the likeliest first.
var emptyMarks = [...]string{".", "_", "-", "*", "·", "–", "—", "•", "．", "□", "⬜", "..", "-1", "0", "00"}

// IsEmptyMark reports whether a cell could be a visibly empty one.
func IsEmptyMark(cell string) bool { return slices.Contains(emptyMarks[:], cell) }

// PossibleHole returns the colour that could as well mark holes: the only mark among a few letters or numbers.
// A grid that has used up the alphabet takes to marks for its colours.
func PossibleHole(names []string) string {
	const mostColors = 26
	isMark := func(name string) bool {
		r, size := utf8.DecodeRuneInString(name)
		return !unicode.IsLetter(r) && (isDot(name) || size == len(name) && unicode.In(r, unicode.Punct, unicode.Symbol))
	}
	i := slices.IndexFunc(names, isMark)
	if i < 0 || len(names) == 1 || len(names) > mostColors || slices.ContainsFunc(names[i+1:], isMark) {
		return ""
	}
	return names[i]
}

// A Table is one way to cut a block into cells. A blank cell is "".
type Table struct {
	Cells  [][]string
	Rows   []Line
	Empty  string // the mark of its empty cells
	Layout string // how it was cut, in a few words
	// Doubt says how else these cells could be meant.
	Doubt string
}

// Tables returns each way to cut a block into cells, the likeliest first. One with more than most cells stays ragged.
func (b Block) Tables(most int) (tables []Table) {
	for _, t := range b.cuts() {
		if bare, ok := t.withoutLabels(); ok {
			labelled := b
			labelled.IsExact = true
			tables = append(tables, labelled.withEdges(bare, most)...)
		}
		tables = append(tables, b.withEdges(t, most)...)
	}
	return tables
}

func (b Block) cuts() []Table {
	rows := b.Texts()
	cut := func(layout string, split func(string) []string) Table {
		t := Table{Rows: b.Rows, Layout: layout, Cells: make([][]string, len(rows))}
		for y, row := range rows {
			t.Cells[y] = split(row)
		}
		return t
	}
	if b.Cells != nil {
		return []Table{{Rows: b.Rows, Cells: b.Cells, Layout: "as marked up"}}
	}
	plain := cut("with spaces between cells", splitSpaced)
	if delimiter := delimiterOf(rows); delimiter != 0 {
		if delimiter == '\t' && plain.has(isDot) && plain.isRectangle() { // tabs may only align the cells
			return []Table{plain}
		}
		return []Table{cut("with every row and column", func(row string) []string { return splitDelimited(row, delimiter) })}
	}
	several := len(slices.DeleteFunc(slices.Clone(plain.Cells), func(row []string) bool { return len(row) < 2 }))
	isSpaced := 2*several > len(rows) || plain.has(func(cell string) bool { return strings.HasPrefix(cell, literal) })
	if !isSpaced {
		plain = cut("without margins", func(row string) []string { return splitPacked(strings.TrimSpace(row)) })
	}
	hasSpaces := slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, " ") })
	hasDots := slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, ".") })
	isMarked := hasDots || plain.has(isDot) || plain.isRectangle() && plain.has(IsEmptyMark) || strings.TrimSpace(b.Empty) != ""
	if !hasSpaces || isMarked && b.Empty != " " || isSpaced && strings.Contains(strings.Join(rows, ""), `"`) {
		return []Table{plain}
	}
	blanks := cut("with a space for an empty cell", splitPacked)
	tables := []Table{blanks}
	if wide := blanks.withoutSpacing(); b.Empty == "" && wide.has(isBlank) {
		tables = append(tables, wide)
	}
	indent := func(row string) int { return len(row) - len(strings.TrimLeft(row, " ")) }
	hasUnevenMargin := !isSpaced && slices.ContainsFunc(rows, func(row string) bool { return indent(row) != indent(rows[0]) })
	if b.Empty == " " || hasUnevenMargin || plain.has(isBlank) || !plain.isRectangle() && blanks.isRectangle() {
		return tables
	}
	return append([]Table{plain}, tables...)
}

// withoutSpacing keeps every second or third column, if all the others are blank.
func (t Table) withoutSpacing() Table {
	for step := 2; step <= 3; step++ {
		kept, isSpaced := make([][]string, len(t.Cells)), true
		for y, row := range t.Cells {
			for cells := range slices.Chunk(row, step) {
				kept[y], isSpaced = append(kept[y], cells[0]), isSpaced && isBlankRow(cells[1:])
			}
		}
		if isSpaced {
			return Table{Cells: kept, Rows: t.Rows, Layout: "with spaces both between cells and for empty ones"}
		}
	}
	return Table{}
}

// isDot reports whether a cell is a mark for nothing that is no number, and so seldom a name.
func isDot(cell string) bool { return IsEmptyMark(cell) && cell[0] != '0' }

func isBlank(cell string) bool { return cell == "" }

func isBlankRow(row []string) bool { return strings.Join(row, "") == "" }

func (t Table) has(test func(string) bool) bool {
	return slices.ContainsFunc(t.Cells, func(row []string) bool { return slices.ContainsFunc(row, test) })
}

func (t Table) isRectangle() bool {
	return !slices.ContainsFunc(t.Cells, func(row []string) bool { return len(row) != len(t.Cells[0]) })
}

// emptyMark chooses a mark that cannot be one of a pair, or else the likeliest.
func (b Block) emptyMark(t Table) string {
	if b.Empty != "" {
		return strings.TrimSpace(b.Empty)
	}
	counts := count(slices.Concat(t.Cells...))
	delete(counts, b.Hole)
	weight := func(mark string) int {
		if counts[mark] == 1 && isDot(mark) {
			return 5 // between two cells and three
		}
		return 2 * counts[mark]
	}
	best := slices.MaxFunc(emptyMarks[:], func(a, b string) int { return weight(a) - weight(b) })
	if counts[best] == 0 || counts[best] <= 2 && t.has(isBlank) {
		return ""
	}
	return best
}
