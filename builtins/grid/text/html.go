package text

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// HTMLTables returns a block for each table of a web page, which its caption or the heading before it names.
func HTMLTables(source string) (blocks []Block, fault *Fault) {
	var b Block
	var row []string
	var open *string // the cell or title that takes the text
	here, rowLine, depth := Line{Number: 1}, 0, 0
	endRow := func() {
		if open = nil; row != nil {
			b.addRow(rowLine, row)
		}
		row = nil
	}
	for page := html.NewTokenizer(strings.NewReader(source)); page.Next() != html.ErrorToken; {
		newlines := strings.Count(string(page.Raw()), "\n")
		switch token := page.Token(); {
		case token.Type == html.TextToken && open != nil:
			*open += token.Data
		case token.Type == html.StartTagToken && token.Data == "table":
			if depth++; depth > 1 {
				return nil, Faultf(here, "a table inside a table cannot be read as a grid")
			}
		case token.Type == html.EndTagToken && token.Data == "table":
			if endRow(); b.Rows != nil {
				blocks = append(blocks, b.titled(b.Title, b.Rows[0].Number))
			}
			b, depth = Block{}, 0
		case token.Data == "tr":
			endRow()
		case token.Type == html.TextToken || !slices.Contains([]string{"td", "th", "caption", "h1", "h2", "h3", "h4"}, token.Data):
		case token.Type == html.EndTagToken:
			open = nil
		case token.Data[0] != 't':
			b.Title, open = "", &b.Title
		case slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return strings.HasSuffix(a.Key, "span") && a.Val != "1" }):
			return nil, Faultf(here, "a merged cell could be one cell or several; part it")
		default:
			row, rowLine = append(row, ""), here.Number
			open = &row[len(row)-1]
		}
		here.Number += newlines
	}
	if depth > 0 {
		return nil, Faultf(here, "the table is never closed, so rows may be missing")
	}
	return blocks, nil
}

// addRow adds cells whose edges are certain. Its text has a character for each, for games that read no tables.
func (b *Block) addRow(line int, cells []string) {
	var row strings.Builder
	for i, cell := range cells {
		cells[i] = withoutZeroFraction(strings.TrimSpace(cell))
		row.WriteString(cmp.Or(cells[i], " "))
	}
	b.Rows, b.Cells, b.IsExact = append(b.Rows, Line{line, row.String()}), append(b.Cells, cells), true
}

func (b Block) titled(title string, line int) Block {
	b.Title = strings.Join(strings.Fields(title), " ")
	b.Sizes = append(slices.Clip(b.Sizes), SizesIn(Line{line, b.Title})...)
	return b
}
