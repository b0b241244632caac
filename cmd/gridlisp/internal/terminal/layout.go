package terminal

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// A view is what there is to show of an entry.
type view struct {
	prompt string
	buffer
	colored bool
}

func (v view) styled(s style) style {
	if !v.colored {
		return plain
	}
	return s
}

// A page is a view broken into rows of the screen.
type page struct {
	rows                    []*row
	cursorRow, cursorColumn int
	width                   int
}

// layOut breaks a view into rows. Lines after the first start below the end of the prompt.
func (v view) layOut(width int) page {
	p := page{rows: []*row{{}}, width: width}
	for _, r := range v.prompt {
		p.add(r, v.styled(bold))
	}
	margin := p.last().cells
	if margin > width/2 {
		margin = 0
	}
	styles := make([]style, len(v.text))
	if v.colored {
		styles = scan(v.text).styles(v.cursor)
	}
	for i, r := range v.text {
		if r != '\n' {
			p.makeRoom(cellsOf(r))
		}
		if i == v.cursor {
			p.markCursor()
		}
		if r == '\n' {
			p.rows = append(p.rows, &row{})
			p.last().add(strings.Repeat(" ", margin), plain)
		} else {
			p.add(r, styles[i])
		}
	}
	if v.cursor == len(v.text) {
		p.markCursor()
	}
	return p
}

func (p *page) last() *row { return p.rows[len(p.rows)-1] }

func (p *page) markCursor() { p.cursorRow, p.cursorColumn = len(p.rows)-1, p.last().cells }

func (p *page) makeRoom(cells int) {
	if p.last().cells+min(cells, p.width) > p.width {
		p.rows = append(p.rows, &row{})
	}
}

func (p *page) add(r rune, s style) {
	p.makeRoom(cellsOf(r))
	if r == '\t' {
		p.last().add(strings.Repeat(" ", min(tabCells, p.width)), s)
	} else {
		p.last().add(string(r), s)
	}
}

// A row is styled text that fits across the screen.
type row struct {
	text  strings.Builder
	cells int
	style style // in force at its end
}

const resetStyle = "\x1b[0m"

func (r *row) add(text string, s style) {
	if s != r.style && r.style != plain {
		r.text.WriteString(resetStyle)
	}
	if s != r.style && s != plain {
		r.text.WriteString("\x1b[" + string(s) + "m")
	}
	r.text.WriteString(text)
	r.cells, r.style = r.cells+widthOf([]rune(text)), s
}

func (r *row) String() string {
	if r.style != plain {
		return r.text.String() + resetStyle
	}
	return r.text.String()
}

func cellsOf(r rune) int {
	if r == '\t' {
		return tabCells
	}
	return runewidth.RuneWidth(r)
}

func widthOf(text []rune) (cells int) {
	for _, r := range text {
		cells += cellsOf(r)
	}
	return cells
}
