package text

import (
	"slices"
	"strconv"
	"strings"
)

// withEdges returns a table with each edge that it may have. Blanks there are easily lost or
// gained, so they are padding if empty cells have a mark, and otherwise need a size.
func (b Block) withEdges(t Table, most int) []Table {
	const remedy = "; write the size on a line above the grid, or mark empty cells with ."
	bare := t.trimmed()
	if t.Empty = b.emptyMark(bare); t.Empty != "" && !b.IsExact {
		bare.Empty = t.Empty
		return []Table{bare}
	} else if !t.has(isBlank) && !b.HasGaps || t.Empty != "" {
		return []Table{t}
	}
	widest := len(slices.MaxFunc(t.Cells, func(a, b []string) int { return len(a) - len(b) }))
	// Only white space is stripped unseen, and then from every row.
	isSpace := !strings.ContainsAny(strings.Join(b.Texts(), ""), ",;|") && !b.IsExact
	isStripped := isSpace && !slices.ContainsFunc(t.Cells, func(row []string) bool { return len(withoutEnd(row)) < len(row) })
	switch {
	case b.HasGaps && (isSpace || !b.IsDoubleSpaced && b.Sizes == nil):
		t.Doubt = "a blank line among these rows could be a row of empty cells, or only a gap; delete it, or mark empty cells with ."
		return []Table{t.resized(widest, most)}
	case !t.isRectangle() && !isStripped:
		return []Table{t}
	case b.IsExact || b.Empty == " ":
	case b.Sizes != nil:
		return b.fittings(t, widest, isStripped, most)
	case !t.isRectangle():
		t.Doubt = "the rows differ in length, so they could end at the longest or have lost more empty cells" + remedy
	case len(bare.Cells) < len(t.Cells) || !slices.ContainsFunc(bare.Cells, func(row []string) bool { return len(row) == widest }):
		t.Doubt = "the blank row or column at the edge could be empty cells or a margin" + remedy
	}
	return []Table{t.resized(widest, most)}
}

// fittings returns a table as it is, without its margins, and with each width that a size could mean.
func (b Block) fittings(t Table, widest int, isStripped bool, most int) (tables []Table) {
	others := []Table{t.resized(widest, most), t.trimmed().resized(0, most)}
	for _, s := range b.Sizes {
		for _, width := range s.Numbers {
			couldBeHeight := widest <= len(t.Cells) && len(t.Cells) < width // of a grid that has lost blank rows
			if width <= widest || isStripped && !couldBeHeight {
				others = append(others, t.resized(width, most))
			}
		}
	}
	for _, other := range others {
		if !slices.ContainsFunc(tables, func(t Table) bool { return slices.EqualFunc(t.Cells, other.Cells, slices.Equal) }) {
			tables = append(tables, other)
		}
	}
	return tables
}

func withoutEnd(row []string) []string {
	for len(row) > 0 && isBlank(row[len(row)-1]) {
		row = row[:len(row)-1]
	}
	return row
}

// trimmed returns the table without blank rows and columns at its edges, and without the blanks that end its rows.
func (t Table) trimmed() Table {
	for len(t.Cells) > 1 && isBlankRow(t.Cells[0]) {
		t.Cells, t.Rows = t.Cells[1:], t.Rows[1:]
	}
	for last := len(t.Cells) - 1; last > 0 && isBlankRow(t.Cells[last]); last-- {
		t.Cells, t.Rows = t.Cells[:last], t.Rows[:last]
	}
	t.Cells, t.Layout = slices.Clone(t.Cells), t.Layout+" but its margins"
	margin := len(t.Cells[0])
	for _, row := range t.Cells {
		if i := slices.IndexFunc(row, func(cell string) bool { return cell != "" }); i >= 0 {
			margin = min(margin, i)
		}
	}
	for y, row := range t.Cells {
		t.Cells[y] = withoutEnd(row[min(margin, len(row)):])
	}
	return t
}

// resized adds or removes blanks on the right, to come as near to a width as it can.
func (t Table) resized(width, most int) Table {
	for _, row := range t.Cells {
		width = max(width, len(withoutEnd(row)))
	}
	if width <= most/len(t.Cells) {
		t.Cells = slices.Clone(t.Cells)
		for y, row := range t.Cells {
			t.Cells[y] = make([]string, width)
			copy(t.Cells[y], row)
		}
	}
	return t
}

// withoutLabels drops the labels of the columns and of the rows, as spreadsheets and data frames write them.
func (t Table) withoutLabels() (Table, bool) {
	if len(t.Cells) < 3 || slices.ContainsFunc(t.Cells, func(row []string) bool { return len(row) < 2 }) {
		return t, false
	}
	labels, body := t.Cells[0], slices.Clone(t.Cells[1:])
	numbers := make([]string, len(body))
	for y, row := range body {
		numbers[y], body[y] = row[0], row[1:]
	}
	if isBlank(labels[0]) {
		labels = labels[1:]
	}
	t.Cells, t.Rows, t.Layout = body, t.Rows[1:], "without the labels of its rows and columns"
	return t, len(labels) == len(body[0]) && IsSeries(labels) && IsSeries(numbers)
}

// IsSeries reports whether cells count up from the start, as 0 1 2, A B C and V1 V2 V3 do.
func IsSeries(cells []string) bool {
	if len(cells) < 2 || cells[0] == "" {
		return false
	}
	stem := cells[0][:len(cells[0])-1]
	start := cells[0][len(stem)]
	for i, cell := range cells {
		isNumber := (start == '0' || start == '1') && cell == stem+strconv.Itoa(int(start-'0')+i)
		if isLetter := strings.EqualFold(cells[0], "a") && cell == string(rune(start)+rune(i)); !isNumber && !isLetter {
			return false
		}
	}
	return true
}
